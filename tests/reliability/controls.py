"""For each button, menu and form, a table brought to the point where it can be used."""

import copy
from dataclasses import dataclass

from bot.features.evolution.evolution import token
from bot.features.help.help import Topic
from bot.ui.delivery import custom_ids
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import PUBLIC_TEXTS
from ordo_rules.progression import Step

from ..stage import Player, plain, sheet_file
from ..standin import choices
from ..standin.client import Client
from ..standin.wire import Interaction

CASES = {}


@dataclass
class Control:
    """As it was drawn, so that using it again is a double click."""

    player: Player
    kind: int
    data: dict
    message: dict
    modal: dict | None = None

    def use(self, player=None):
        """Unchecked by Discord's client, so anyone can send it from anywhere."""
        player = player or self.player
        return player.stage.dc.interact(player.user, self.kind, self.data, self.message)


def button(player, label, pick=()):
    message = copy.deepcopy(player.find(label))
    written = next(each for each in choices(message) if plain(each) == label)
    return Control(player, Interaction.COMPONENT, _client(player).click(message, written, pick), message)


async def form(player, label, values):
    """Behind a button, or else the one that a command has just shown."""
    shown = (await player.press(label) if isinstance(label, str) else label).reply
    data = _client(player).submit(shown.callback["data"], values)
    return Control(player, Interaction.MODAL_SUBMIT, data, shown.source, shown.callback["data"])


def _client(player):
    return Client(player.user.place, None)


def case(*verbs):
    """The function returns one control for each verb."""

    def register(prepare):
        for position, verb in enumerate(verbs):

            async def control(*people, position=position, verb=verb):
                found = (await prepare(*people))[position]
                assert custom_ids.unwrapped(found.data)["custom_id"].split(":")[1] == verb
                return found

            CASES[verb] = control

    return register


@case("speciality", "obscur", "difficulty-form", "difficulty")
async def before_speciality(ana, ben, orator):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    return (
        button(ana, "Écoute 2R"),
        button(ana, "+1 Obscur"),
        button(orator, "Difficulté…"),
        await form(orator, "Difficulté…", {"difficulty": "1"}),
    )


@case("orator-panel")
async def before_orator_panel(ana, ben, orator):
    await ana.slash("hazard fall", metres="6", dice=[1, 1, 4])
    return [button(orator, "Orator…")]


@case("my-sheet")
async def before_my_sheet(ana, ben, orator):
    await ana.slash("loge show")
    return [button(ana, "Ma feuille")]


@case("sheet-roll", "sheet-atout", "sheet-gauge", "show-table", "sheet-evolve", "other-sheet")
async def before_sheet_roll(ana, ben, orator):
    await ana.slash("character import", file=sheet_file("Nour", evolution=9))
    await ana.slash("character show")
    return (
        button(ana, "Percevoir 5D"),
        button(ana, "Atout Papa 2R"),
        button(ana, "Obscur", ["spend-1"]),
        button(ana, "Montrer à la table"),
        button(ana, "Évoluer"),
        button(ana, "Vos autres Magisters", ["Livia"]),
    )


@case("reveal", "peek")
async def before_reveal(ana, ben, orator):
    await ana.slash("roll", aptitude="percevoir", secret=True)
    return button(ana, "Révéler"), button(ana, "Voir")


@case("refuse", "secrets")
async def before_refuse(ana, ben, orator):
    return button(orator, "Refuser"), button(orator, "Voir")


@case("confirm")
async def before_confirm(ana, ben, orator):
    await ana.slash("obscur spend", amount=6)
    return [button(ana, "Confirmer")]


@case("choose")
async def before_choose(ana, ben, orator):
    await ana.slash("obscur spend", amount=1, character="Lyvia")
    return [button(ana, "Livia")]


@case("riposte", "yield", "cancel", "conditions")
async def before_riposte(ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    await orator.press("Orator…")
    return (
        button(ben, "Riposter"),
        button(ben, "Ne pas riposter"),
        button(orator, "Annuler"),
        await form(orator, "Difficulté…", {"team-0": "3"}),
    )


@case("pledge")
async def before_pledge(ana, ben, orator):
    await orator.slash("loge settings", obscur_after_throw=False)
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    return [button(ben, "Engager 2 Obscur")]


@case("join", "npc-form", "npcs")
async def before_join(ana, ben, orator):
    await orator.slash("npc", level="fort", against="Livia")
    await orator.press("Orator…")
    return button(ben, "Rejoindre"), button(orator, "PNJ…"), await form(orator, "PNJ…", {"count": "2"})


async def _exchange(ana, ben, dice):
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    await ben.press("Riposter", dice=dice)
    await ben.press("Valider")
    await ana.press("Mes dés")


@case("settle")
async def before_settle(ana, ben, orator):
    await _exchange(ana, ben, [5, 5, 5, 1, 5, 1, 1, 1])
    return [button(ana, "Valider")]


@case("go-on")
async def before_go_on(ana, ben, orator):
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    await ben.press("Riposter")
    await ben.press("Valider")
    await orator.slash("character delete", character="Livia")
    await orator.press("Confirmer")
    await ben.press("Mes dés")
    return [button(ben, "Valider")]


@case("strike", "weapon-form")
async def before_strike(ana, ben, orator):
    await _exchange(ana, ben, [5, 5, 5, 1, 5, 1, 1, 1])
    await ana.press("Valider")
    return button(ana, "Dégâts"), button(ana, "Autre arme…")


@case("tiebreak", "again")
async def before_tiebreak(ana, ben, orator):
    await _exchange(ana, ben, [1] * 8)
    await ana.press("Valider")
    return button(ana, "Départager"), button(ana, "Nouvel échange")


@case("waiting")
async def with_a_card_in_an_aside(ana, ben, orator):
    aside = ana.stage.dc.thread(ana.user.place, only=[ana.user, orator.user])
    await orator.at(aside).slash("ask", aptitude="agir")
    await orator.slash("loge show")
    return [button(orator, "Reprendre une carte", ["3"])]


@case("apply", "live", "reopen")
async def before_apply(ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[5, 5])
    await orator.slash("loge show")
    reopen = button(ana, "Reposter une carte en attente", ["3"])
    return button(ana, "Appliquer"), button(orator, "Garder en direct"), reopen


@case("endure")
async def before_endure(ana, ben, orator):
    await ana.slash("sang wound", amount=6)
    return [button(ana, "Endurer/4")]


@case("longer")
async def before_longer(ana, ben, orator):
    await ana.slash("hazard asphyxia", dice=[5, 5, 5])
    return [button(ana, "10 s de plus")]


@case("answer")
async def before_answer(ana, ben, orator):
    await orator.slash("ask", aptitude="percevoir")
    return [button(ana, "Lancer")]


@case("award", "adjust-form", "adjust")
async def before_award(ana, ben, orator):
    await orator.slash("scenario end", points=15)
    await orator.press("Orator…")
    adjust = await form(orator, "Ajuster…", {"character": "Livia", "points": "20"})
    return button(ana, "Points"), button(orator, "Ajuster…"), adjust


@case("raise", "learn-form", "learn")
async def before_raise(ana, ben, orator):
    await orator.slash("scenario end", points=100)
    await ana.press("Points")
    await ana.slash("evolve")
    return (
        button(ana, "Acheter un niveau", [token(Step(Aptitude.FORCER, 3))]),
        button(ana, "Nouvelle Spécialité…"),
        await form(ana, "Nouvelle Spécialité…", {"name": "Saut"}),
    )


@case("paste-form", "paste")
async def before_paste(ana, ben, orator):
    await ana.slash("character create")
    paste = await form(ana, "Coller une feuille", {"sheet": "Nour, Agir 4"})
    return button(ana, "Coller une feuille"), paste


@case("tidy-form", "tidy", "speciality-aptitude")
async def after_paste(ana, ben, orator):
    await ana.slash("character create")
    await ana.fill("Coller une feuille", {"sheet": "Nom : Nour\nGagne-pain : libraire\nSpés : Poker 1R"})
    return button(ana, "Ranger…"), await form(ana, "Ranger…", {"place": "occupation"}), button(ana, "Viser")


@case("finish", "random", "section", "fill")
async def before_finish(ana, ben, orator):
    await ana.slash("character create", name="Nour", random=True)
    fill = await form(ana, "Identité", {"name": "Zoé"})
    return button(ana, "Terminer"), button(ana, "Au hasard"), button(ana, "Identité"), fill


@case("sheet")
async def before_sheet(ana, ben, orator):
    await ana.slash("character import", file=sheet_file("Nour", **dict.fromkeys(PUBLIC_TEXTS, "x" * 1000)))
    await ana.slash("character show")
    return [button(ana, "Suivante ›")]


@case("journal-page")
async def before_journal_page(ana, ben, orator):
    for _ in range(12):
        await ana.slash("roll", aptitude="1D")
    await ana.slash("journal show")
    return [button(ana, "‹ Plus ancien")]


@case("board", "characters")
async def before_board(ana, ben, orator):
    for number in range(35):
        await (orator if number < 25 else ben).slash("character import", file=sheet_file(f"{number:*<60}"))
    await ana.slash("loge show")
    board = button(ana, "Suivante ›")
    await ana.slash("character list")
    return board, button(ana, "Suivante ›")


@case("erase")
async def before_erase(ana, ben, orator):
    await ana.slash("privacy erase")
    return [button(ana, "Confirmer")]


@case("help")
async def before_help(ana, ben, orator):
    await ana.slash("help")
    return [button(ana, "Autres sujets", [list(Topic)[1].value])]
