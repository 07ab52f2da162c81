"""How the journal names a fight and its end. What it left behind is worked out by ``accounts.py``."""

from dataclasses import replace
from itertools import dropwhile

from bot.core.context import Context
from bot.db.play.archive import Selection
from bot.features.cast import npcs
from bot.features.combat.records.fighters import Fighter
from bot.features.combat.records.fights import FOES, FightCard
from bot.model.journal import Change, Entry
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.model.story import FIGHT_END


def story(fight: FightCard) -> list[Phrase]:
    ours = [each.who for each in fight.magisters.values()]
    return [term(FIGHT_END, number=str(fight.id), ours=ours, theirs=foes(fight), tours=fight.tour)]


def foes(fight: FightCard) -> list[Who | Phrase]:
    return _grouped([each for each in fight.npcs.values() if each.team == FOES])


async def as_told(ctx: Context, fight: FightCard, selection: Selection, until: int) -> FightCard:
    """With the reinforcements and corrected names of its first séance, as far as this reading may tell them."""

    def is_told(entry: Entry) -> bool:
        in_time = entry.number <= until and ctx.loge.seance_of(entry.number) == ctx.loge.seance_of(fight.number)
        return in_time and (selection.sight is None or selection.sight.covers(entry.venue, entry.number))

    untold = list(dropwhile(is_told, await ctx.work.archive.seating_or_naming(fight.id)))
    seats = {str(seat): each for seat, each in fight.seats.items()}
    for change in (each for entry in reversed(untold) for each in entry.changes if each[:2] == ("card", fight.id)):
        _take_back(seats, change)
    return replace(fight, seats={int(seat): each for seat, each in seats.items()})


def _take_back(seats: dict[str, Fighter], change: Change) -> None:
    match change.path, change.before:
        case ["seats", seat], None:
            seats.pop(seat, None)
        case ["seats", seat], {"who": {"name": str(name)}} if seat in seats:
            seats[seat] = replace(seats[seat], who=replace(seats[seat].who, name=name))


def _grouped(fighters: list[Fighter]) -> list[Who | Phrase]:
    """Russe × 6, Viktor."""
    groups: dict[str, list[Who]] = {}
    for each in fighters:
        groups.setdefault(each.who.name if each.cast else npcs.stem(each.who.name), []).append(each.who)
    return [
        term("npc-group", who=name, count=len(named)) if len(named) > 1 else named[0] for name, named in groups.items()
    ]
