"""The tour's steps for fights and the cast. When it is large: 12 Magisters, 24 NPCs, and a cast of 200."""

from typing import TYPE_CHECKING, Any

from bot.model.cast import MAX_CAST
from ordo_rules.tours import MAX_MAGISTERS, MAX_NPCS
from tests.standin import User, walk

if TYPE_CHECKING:
    from .tour import Tour

_TRIES = 60  # of a step that needs the dice to fall a certain way


async def take(t: "Tour") -> None:
    """Three fresh Magisters play. The Orator plays the others, who make up the numbers."""
    players = [t.play.dc.user(f"fighter{number}", place=t.ana.place) for number in range(3)]
    names = [f"Lutteur {number:02}" for number in range(MAX_MAGISTERS if t.large else 3)]
    for number, name in enumerate(names):
        await t.play.slash(players[number] if number < 3 else t.orator, "character import", file=t.sheet(name))
    await _cast(t)
    await _choices(t, players, names)
    await _orders(t, players, names)
    await _together(t, players, names)
    await _confrontation(t, players, names)


async def _cast(t: "Tour") -> None:
    play, orator = t.play, t.orator
    for number in range(MAX_CAST - 1 if t.large else 11):
        await play.slash(orator, "cast add", name=f"Figurant {number}", level="moyen", note="é" * 200)
    await play.slash(orator, "cast remove", name="Figurant 1")
    await play.slash(orator, "cast add", name="Viktor", level="fort", weapon="poing", sang=99)
    await play.slash(orator, "cast list")
    await play.press(orator, "Suivante ›")
    await play.slash(orator, "damage", case="(NPC)", weapon="20D 10R", target="Viktor", attacker="Figurant 2")
    await play.slash(orator, "cast edit", name="Viktor")
    await play.press(orator, "Effacer ses blessures")
    await play.fill(orator, "Modifier…", {"note": "Ment"})


async def _start(t: "Tour", names: list[str], room: int = 0) -> None:
    count = (MAX_NPCS if t.large else 7) - 1 - room
    await t.play.slash(t.orator, "fight start", foes=f"{count} Russe fort, Viktor", who=", ".join(names))


async def _choices(t: "Tour", players: list[User], names: list[str]) -> None:
    play, (first, second, late) = t.play, players
    await play.slash(first, "sang wound", amount=1)
    await _start(t, [name for name in names if name != names[2]])
    await play.press(late, "Rejoindre")
    await play.press(late, "Se mettre en retrait")
    await play.fill(first, "Changer d’arme…", {"weapon": "Pelle"})
    await _pick(t, first, "Aider un ami…", "fighter")
    await _pick(t, first, "Choisir sa cible…", "target")
    await play.fill(first, "Engager de l’Obscur…", {"points": "20"})
    await play.press(first, "Frapper")
    await play.fill(second, "Donner les premiers soins…", {})
    await play.fill(late, "Lancer un sort…", {"points": "1"})
    await play.slash(first, "fight show")
    await play.slash(t.orator, "fight end")


async def _orders(t: "Tour", players: list[User], names: list[str]) -> None:
    play, orator, (first, _, third) = t.play, t.orator, players
    await play.slash(orator, "rest", days=60)
    await _start(t, names, room=1)
    await _order(t, "Renforts…", {"foes": "Garde moyen"})
    await _order(t, "Qui affronte qui…", {"ours": names[0], "theirs": "Garde"})
    await _order(t, "Niveau ou arme…", {"fighters": "Garde", "level": "fort"})
    await _order(t, "Couvert ou difficulté…", {"fighters": "Russe 3", "cover": "2"})
    await _order(t, "Sortir ou ramener…", {"out": "Russe 1"})
    await _order(t, "Ignorer le surnombre")
    await play.fill(first, "Fuir…", {})
    await play.slash(third, "sang wound", amount=6)
    await _order(t, "Frapper à terre…", {"attacker": "Russe 2", "victim": names[2]})
    await play.press(third, "Endurer/4")
    await _order(t, "Tout lancer")
    await _order(t, "Clore le tour")
    await _order(t, "Terminer le combat")


async def _together(t: "Tour", players: list[User], names: list[str]) -> None:
    """Two who cannot hit, and have Obscur to spare, are waited for."""
    play, orator, (first, second, _) = t.play, t.orator, players
    for _ in range(_TRIES):
        play.forget()
        await play.slash(orator, "rest", days=60, character=names[0])
        await play.slash(orator, "rest", days=60, character=names[1])
        form = await play.slash(orator, "fight start", case="(form)", who=", ".join(names[:2]), cover=4)
        await play.submit(orator, form, {"foes": "Viktor"})
        await play.press(first, "Frapper")
        await play.press(second, "Frapper")
        if play.find(first, "Mes dés") and play.find(first, "Valider"):
            break
        await play.slash(orator, "fight end")
    await play.slash(first, "fight show")
    await play.press(first, "Mes dés")
    await play.press(orator, "Valider")
    await _order(t, "Clore le tour")
    await play.press(first, "Frapper")
    await play.press(first, "Continuer sans attendre")
    await play.slash(orator, "fight end")
    await play.slash(orator, "fight start", case="(unsure)", foes="3 zombies, Igor fort", who=names[1])
    await play.press(orator, "Faible (2D)")
    await play.press(orator, "Igor · fort")
    await play.press(orator, "Annuler")
    await play.slash(orator, "fight start", case="(one)", foes="Viktor", who=names[1])
    away = orator.at(play.dc.thread(orator.place))  # from where the fight cannot end by itself
    await play.slash(away, "character delete", character=names[1])
    await play.press(away, "Confirmer")
    await play.press(orator, "Terminer le combat")


async def _confrontation(t: "Tour", players: list[User], names: list[str]) -> None:
    play, orator, first = t.play, t.orator, players[0]
    await play.slash(orator, "character import", file=t.sheet("Doublure"))
    await play.slash(first, "confront", opponent=orator, aptitude="agir")
    await play.press(orator, "Relever le défi")
    await play.press(orator, "Doublure")
    await play.slash(orator, "npc", case="(against)", level="faible", against="Doublure", aptitude="agir")
    await play.press(first, "Rejoindre")
    await play.press(first, "Quitter la confrontation")
    await play.press(first, "Rejoindre")
    await play.press(first, "Continuer sans attendre")


async def _order(t: "Tour", label: str, values: dict[str, Any] | None = None) -> None:
    await t.play.press(t.orator, "Orator…")
    await (t.play.press(t.orator, label) if values is None else t.play.fill(t.orator, label, values))


async def _pick(t: "Tour", user: User, label: str, field: str) -> None:
    """The last option of the form's one menu."""
    form = await t.play.press(user, label)
    menu = next(each for each in walk(form.callback["data"]) if "options" in each)
    await t.play.submit(user, form, {field: menu["options"][-1]["value"]})
