"""The story's part of the tour: notes, recaps, the book, a roll asked in secret, and the reserve."""

from typing import TYPE_CHECKING

from bot.core.reading.texts import MAX_PASSAGE
from tests.standin import walk

if TYPE_CHECKING:
    from .tour import Tour


async def take(t: "Tour") -> None:
    """``large``: 60 more notes, all at their longest."""
    play, ana, orator = t.play, t.ana, t.orator
    clue = "Le registre cite Odessa. " * (MAX_PASSAGE // 25 if t.large else 1)
    for _ in range(60 if t.large else 1):
        await play.slash(ana, "note", text=clue)
    await play.fill(ana, "Corriger…", {"text": "Le registre cite Riga."})
    await play.press(ana, "Retirer")
    await play.slash(orator, "note", case="(secret)", text=clue, to="Livia", secret=True)
    await play.slash(orator, "journal show", case="(secrets)", only="secrets")
    await _pick_last(t, "Ouvrir pour révéler…")
    await play.press(orator, "Révéler")
    await play.press(ana, "Voir")
    await play.fill(orator, "Révéler à…", {"readers": ["table"]})
    await play.slash(orator, "ask", case="(some)", aptitude="écoute/2", who="Livia", note="la cave", secret=True)
    for label in ("Orator…", "Clore", "Révéler"):
        await play.press(orator, label)
    await play.slash(orator, "character import", case="(reserve)", file=t.sheet("Rita"), reserve=True)
    await play.slash(orator, "character offer", character="Rita")
    newcomer = play.dc.user("dora", place=ana.place)
    await play.press(newcomer, "Voir")
    await play.press(newcomer, "Prendre")
    await play.slash(orator, "npc", case="(ten)", level="fort", count=10)
    await play.slash(orator, "journal show", case="(a long entry)")
    await _pick_last(t, "Lire en entier…")
    await play.slash(ana, "journal show", case="(story)", only="story")
    await play.slash(orator, "journal export", case="(pdf)", format="pdf")
    await play.slash(orator, "session start", case="(previously)")


async def _pick_last(t: "Tour", label: str) -> None:
    menu = next(each for each in walk(t.play.find(t.orator, label) or {}) if each.get("placeholder") == label)
    await t.play.press(t.orator, label, menu["options"][-1]["value"])
