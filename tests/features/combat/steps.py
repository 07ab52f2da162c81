from ordo_rules.aptitudes import Aptitude
from ordo_rules.npcs import MAX_NPCS
from tests.features.sheets.naming import finish
from tests.playing import duel
from tests.steps.controls import button, case, form
from tests.steps.moves import APTITUDES, LEVELS, WEAPONS

TYPED = {"weapon": ["", *WEAPONS], "unlisted": ["", "", "2D 1R", "?"]}
FOR_ONESELF = {"join"}
FINISHING = ("stand", "go-on", "apply", "strike", "yield")
RARE = {"pledge", "strike", "weapon-form", "npcs", "npc-form", "blow-force", "blow-form", "blow-weapon"}
UNTRIED = {
    "go-on": "tests/reliability/controls/test_rights.py",  # it takes a death in mid-exchange
    "tiebreak": "tests/features/combat/test_confrontations.py",  # it takes a rare throw
    **dict.fromkeys(("without", "answer-as", "blow-target"), "tests/features/combat/test_melees.py"),
}


async def tour(t):
    for scene in (_duel, _joining, _brawl, _before_only):
        t.play.forget()
        await scene(t)
    await t.play.slash(t.ana, "damage", weapon="20D 10R" if t.large else "pistolet", target="Marc")


async def _duel(t):
    play, ana, ben = t.play, t.ana, t.ben
    await play.slash(ana, "confront", opponent=ben, aptitude="se-battre", obscur=30)
    await play.press(t.cleo, "Rejoindre")
    await play.press(t.cleo, "Avec Marc")
    await play.press(ben, "Riposter")
    await play.press(t.orator, "Orator…")
    await play.fill(t.orator, "Difficulté…", {"team-1": "3"})
    await play.press(ana, "Mes dés")
    await play.press(ana, "Prendre Marc pour cible")
    await play.press(ana, "Sans dégâts")
    await play.fill(ana, "Autre arme…", {"weapon": "Pied"})
    for user in (ben, t.cleo, ana):
        await play.press(user, "Mes dés")
        struck = await play.press(user, "Valider")
    await play.dc.until(lambda: len(struck.followups) > 1)
    if play.find(t.orator, "Appliquer"):
        await play.press(t.orator, "Appliquer")
    await play.press(ana, "Nouvel échange")
    await play.press(ben, "Ne pas riposter")
    play.forget()
    await play.slash(t.cleo, "confront", opponent=ben, aptitude="viser", obscur=1)
    await play.press(ben, "Ne pas riposter")
    await play.press(t.cleo, "Mes dés")
    await play.press(t.cleo, "Valider")
    await play.fill(t.cleo, "Dégâts", {"unlisted": "1D"})
    play.forget()
    await play.slash(ana, "confront", opponent=ben, aptitude="agir", difficulty=4, cover=5)
    await play.press(t.orator, "Orator…")
    await play.fill(t.orator, "Difficulté…", {"team-1": "5"})
    await play.press(ben, "Relever le défi")
    await play.press(ana, "Départager")
    await play.slash(t.orator, "character import", file=t.sheet("Passant"))
    await play.slash(t.orator, "confront", opponent=ben, aptitude="se-battre")
    await play.press(ben, "Riposter")
    await play.press(ben, "Valider")
    await play.slash(t.orator, "character delete")
    await play.press(t.orator, "Confirmer")
    await play.press(t.orator, "Mes dés")
    await play.press(t.orator, "Valider")


async def _joining(t):
    play, orator, first = t.play, t.orator, t.play.dc.user("dora", place=t.ana.place)
    await play.slash(first, "character import", file=t.sheet("Dora"))
    await play.slash(orator, "character import", file=t.sheet("Doublure"))
    await play.slash(first, "confront", opponent=orator, aptitude="agir")
    await play.press(orator, "Relever le défi")
    await play.press(orator, "Doublure")
    await play.slash(orator, "npc", case="(against)", level="faible", against="Doublure", aptitude="agir")
    await play.press(first, "Rejoindre")
    await play.press(first, "Quitter la confrontation")
    await play.press(first, "Rejoindre")
    await play.press(first, "Continuer sans attendre")


async def _brawl(t):
    play, count = t.play, MAX_NPCS if t.large else 3
    await play.slash(t.ana, "confront", opponent=t.orator, aptitude="se-battre")
    await play.press(t.orator, "Orator…")
    await play.fill(t.orator, "PNJ…", {"level": "fort", "count": str(count)})
    play.forget()
    await play.slash(t.orator, "npc", case="(against)", level="trop-puissant", against="Marc", count=count)
    await play.press(t.ben, "Riposter")


async def _before_only(t):
    await t.play.slash(t.orator, "loge settings", obscur_after_throw=False)
    await t.play.slash(t.ana, "confront", opponent=t.ben, aptitude=Aptitude.VISER.value)
    await t.play.press(t.ben, "Engager 1 Obscur")


def moves(d):
    opposed = {"aptitude": d.one(APTITUDES[:5]), "weapon": d.maybe(*WEAPONS)}
    npcs = {"level": d.one([*LEVELS, "Viktor"]), "against": d.maybe(*d.names, chance=0.8), "count": d.maybe(2, 4)}
    struck = ", ".join(d.one([*d.names, "Viktor", "Russe 1"]) for _ in range(d.one([1, 1, 2])))
    blow = {"weapon": d.one(WEAPONS), "target": d.maybe(struck, chance=0.9), "full_force": d.maybe(True)}
    return {
        "confront": (6, False, d.bought | opposed | {"opponent": d.one(d.people), "cover": d.maybe(2, 5, chance=0.1)}),
        "npc": (3, True, opposed | npcs | sides(d)),
        "damage": (2, False, blow),
    }


def sides(d):
    return {"surprise": d.maybe("foes", "magisters", chance=0.2), "cover": d.maybe(2, 5, chance=0.15)}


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
    await duel(ana, ben, [5, 5, 1, 1, 1, 1], "viser")
    return await form(ana, "Dégâts", {"weapon": "Taser"}), button(ana, "Dégâts")


@case("blow-force", "blow-target", "blow-form", "blow-weapon")
async def before_blow(ana, ben, orator):
    eve = await ana.stage.player("eve", "Nora")
    await ana.slash("confront", opponent=ben, aptitude="se battre")
    await eve.press("Rejoindre")
    await eve.press("Avec Marc")
    await ben.press("Riposter")
    await ana.press("Mes dés")
    return (
        button(ana, "Sans dégâts"),
        button(ana, "Prendre Nora pour cible"),
        button(ana, "Autre arme…"),
        await form(ana, "Autre arme…", {"weapon": "Pelle"}),
    )


@case("tiebreak", "again")
async def before_tiebreak(ana, ben, orator):
    await _exchange(ana, ben, [1] * 8)
    await ana.press("Valider")
    return button(ana, "Départager"), button(ana, "Nouvel échange")


@case("without", "leave")
async def before_without(ana, ben, orator):
    await orator.slash("npc", level="fort", against="Livia")
    await ben.press("Rejoindre")
    return button(ben, "Continuer sans attendre"), button(ben, "Quitter la confrontation")


@case("answer-as")
async def before_answer_as(ana, ben, orator):
    await orator.slash("character create", random=True, name="Nora")
    await finish(orator)
    await ana.slash("confront", opponent=orator, aptitude="se-battre")
    await orator.press("Riposter")
    return [button(orator, "Nora")]


@case("apply")
async def before_apply(ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[5, 5])
    return [button(ana, "Appliquer")]
