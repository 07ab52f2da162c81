"""How the Magisters stood as a séance ended, for its recap and its entry."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bot.core.context import Context
from bot.core.table import stories
from bot.core.undoing.past import Past
from bot.model.people import Text
from bot.model.phrases import Phrase, decode, term
from ordo_rules.names import fold
from ordo_rules.vitals import FULL_SANG

_LISTED = 15


async def at(ctx: Context, past: Past, ending: int) -> list[Phrase]:
    """Nothing for the dead, nor for a Magister who was whole and had called on no Atout."""
    await past.go_back_to(ending)
    called, found = await _called(ctx, ctx.loge.start_before(ending), ending), []
    for who, vitals in sorted(past.everyone(ending).values(), key=lambda each: fold(each.who.name)):
        atouts = [term("seance-atouts", names=names)] if (names := called.get(who.id)) else []
        if not vitals.dead and (atouts or vitals.sang != FULL_SANG or vitals.obscur != vitals.obscur_max):
            found.append(term("about", who=who, facts=[*stories.condition(vitals), *atouts]))
    return found[:_LISTED]


async def _called(ctx: Context, first: int, last: int) -> dict[int, list[Text]]:
    """By Magister, the Atouts that served. Even in secret: the board lists those that are left."""
    called: defaultdict[int, list[Text]] = defaultdict(list)
    async for entry in ctx.work.archive.changing("use", first, last):
        spent = any(each[:3] == ("use", entry.number, []) for each in entry.changes)
        if spent and (name := next(_atouts_named(entry.story), None)):
            called[name.of or 0].insert(0, name)
    return called


def _atouts_named(value: Any) -> Iterator[Text]:
    match value:
        case {"term": "atout-subject", "name": dict(name)} if isinstance(text := decode(name), Text):
            yield text
        case dict() | list():
            for each in value.values() if isinstance(value, dict) else value:
                yield from _atouts_named(each)
