"""What a fight left behind, for its closing card and for the story, worked out from the journal as it stands."""

from dataclasses import dataclass

from bot.core.context import Context
from bot.core.undoing.past import Past
from bot.features.combat.records.fights import MAGISTERS, FightCard
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules.tours import Presence
from ordo_rules.vitals import Vitals

_LISTED = 8  # names that a phrase shows whole


@dataclass(frozen=True, slots=True)
class Account:
    outcome: Phrase
    toll: list[Phrase]  # each Magister who was hurt, then the NPCs who were, who is out, and who fled
    hurt: list[Who]  # the Magisters who lost Sang


@dataclass(frozen=True, slots=True)
class Span:
    """The entries at which a fight's seats were taken, and the one that ended it."""

    joined: dict[int, int]
    ended: int
    called_off: bool  # by an Orator, and not because a side was beaten


@dataclass(frozen=True, slots=True)
class _Course:
    """One Magister's fight."""

    who: Who
    arrived: int  # Sang
    lowest: int | None  # the least Sang that a loss left, if there was one
    final: Vitals


async def span(ctx: Context, fight: FightCard) -> Span:
    """Of one that is over."""
    joined, ended = dict.fromkeys(map(str, fight.seats), fight.number), fight.number
    called_off = False
    for entry in await ctx.work.archive.seating_or_ending(fight.id):
        for change in (each for each in entry.changes if each[:2] == ("card", fight.id)):
            if change.path == ["over"] and change.after:
                ended, called_off = entry.number, entry.action == "fight-end"
            elif change.path[:-1] == ["seats"] and change.before is None:
                joined[change.path[-1]] = entry.number
    return Span({seat: joined[str(seat)] for seat in fight.seats}, ended, called_off)


async def carried_through(ctx: Context, first: int, last: int) -> list[int]:
    """The fights that these entries played, and neither began nor ended."""
    archive = ctx.work.archive
    cards = await archive.records("card", await archive.cards_carried_over(first, last))
    fights = (each for each in cards.values() if isinstance(each, FightCard))
    return [each.number for each in fights if not each.over or (await span(ctx, each)).ended > last]


async def account(ctx: Context, fight: FightCard, past: Past) -> Account:
    """Of one that is over."""
    lasted = await span(ctx, fight)
    await past.go_back_to(fight.number - 1)
    courses = {
        seat: course
        for seat, each in fight.magisters.items()
        if (course := _course(past, each.who, lasted.joined[seat], lasted.ended))
    }
    told = [term("about", who=each.who, facts=facts) for each in courses.values() if (facts := _facts(each))]
    erased = {seat for seat, each in fight.magisters.items() if not each.who.name}
    toll = [*told, *_lists(fight)] or ([] if erased else [term("fight-unhurt")])
    hurt = [each.who for each in courses.values() if each.lowest is not None]
    return Account(_outcome(fight, courses, erased, lasted), toll, hurt)


def _course(past: Past, who: Who, first: int, last: int) -> _Course | None:
    """None for a sheet that was deleted by then."""
    arrived, final = past.standing(who.id, first - 1), past.standing(who.id, last)
    moves = ((old.vitals.sang, new.vitals.sang) for _, old, new in past.steps(who.id, first, last) if old and new)
    lowest = min((new for old, new in moves if new < old), default=None)
    return _Course(who, arrived.vitals.sang, lowest, final.vitals) if arrived and final else None


def _facts(course: _Course) -> list[object]:
    sang, state = course.final.sang, [] if course.final.conscious else [course.final.state]
    if course.lowest is not None and course.lowest < sang:
        return [term("sang-regained", lowest=course.lowest, after=sang), *state]
    moved = sang != course.arrived or course.lowest is not None
    return [term("sang-since", before=course.arrived, after=sang), *state] if sang and moved else [*state]


def _outcome(fight: FightCard, courses: dict[int, _Course], erased: set[int], lasted: Span) -> Phrase:
    """An erased Magister's gauges are gone. They had fallen if the fight ended by itself with foes still standing."""
    fit = {seat for seat, each in courses.items() if each.final.conscious}
    fit |= {seat for seat, each in fight.npcs.items() if not each.is_felled}
    standing = {fight.seats[seat].team for seat in fit if fight.turns[seat].present}
    if (lasted.called_off or not standing) and any(fight.turns[seat].present for seat in erased):
        standing.add(MAGISTERS)
    if len(standing) == 1:
        return term("fight-result-won" if MAGISTERS in standing else "fight-result-lost")
    return term("fight-result-over")


def _lists(fight: FightCard) -> list[Phrase]:
    presence = {seat: fight.turns[seat].presence for seat in fight.seats}
    hurt = (each for each in fight.npcs.values() if each.wounds and not each.is_felled)
    lists: dict[str, list[Who | Phrase]] = {
        "fight-hurt": [term("npc-hurt", who=each.who, wounds=each.wounds) for each in hurt],
        "fight-out": [
            each.who for seat, each in fight.seats.items() if each.is_felled or presence[seat] is Presence.OUT
        ],
        "fight-fled": [each.who for seat, each in fight.seats.items() if presence[seat] is Presence.FLED],
    }
    return [
        term(key, who=names[start : start + _LISTED])
        for key, names in lists.items()
        for start in range(0, len(names), _LISTED)
    ]
