"""Time at the table: séances begin and end, and Magisters rest."""

from bisect import bisect_right
from dataclasses import replace

from bot.game import atout_uses, roster, telling
from bot.game.actions import change
from bot.game.table import Table
from bot.model.journal import tally_between
from bot.model.loge import Loge
from bot.model.phrases import term
from ordo_rules import health
from ordo_rules.dice import SUCCESS
from ordo_rules.errors import require

_SUMMARY = {
    "rolls": ("roll", "npc", "answer", "aid", "endure"),
    "exchanges": ("exchange",),
    "wounds": ("apply", "sang-wound"),
    "atouts": ("atout-use",),
}
_LISTED = 15  # characters in a summary


def seance_of(loge: Loge, entry: int) -> int:
    return bisect_right(loge.seances, entry)


def entries_of(table: Table, seance: int | None) -> tuple[int, int]:
    """The first and last entry of a séance, or of the whole journal."""
    starts = (1, *table.loge.seances, table.number)
    if seance is None:
        return starts[0], starts[-1] - 1
    require(0 <= seance <= table.loge.seance, "no-such-seance", latest=table.loge.seance)
    return starts[seance], starts[seance + 1] - 1


@change("session-start")
def start(table: Table) -> None:
    """Atout uses, rolls and loans know their séance, so there is nothing to reset."""
    table.require_orator()
    table.put(replace(table.loge, seances=(*table.loge.seances, table.number), adjourned=False))
    table.record(term("entry-seance-start", seance=table.loge.seance), term("seance-refreshed"))


@change("session-end")
async def end(table: Table) -> None:
    table.require_orator()
    require(not table.loge.adjourned, "seance-over")
    began = table.loge.seance_start
    done = await table.archive.public_actions(began)
    counts = {what: sum(done.get(verb, 0) for verb in verbs) for what, verbs in _SUMMARY.items()}
    thrown = tally_between(await table.archive.tally(began), table.state.tally)
    table.put(replace(table.loge, adjourned=True))
    table.record(
        term("entry-seance-end", seance=table.loge.seance),
        term("seance-counts", **counts),
        term("seance-dice", dice=sum(thrown), successes=sum(thrown[SUCCESS - 1 :])),
    )
    for magister in roster.living(table)[:_LISTED]:
        called = [each.name for each in magister.sheet.atouts if atout_uses.is_used(table, magister, each)]
        facts = telling.condition(magister.sheet.vitals)
        if called:
            facts.append(term("seance-atouts", names=called))
        table.record(term("about", who=magister.who, facts=facts))


@change("rest")
def rest(
    table: Table,
    days: int | None = None,
    hours: int | None = None,
    nights: int | None = None,
    character: str | None = None,
) -> None:
    """The whole Loge, or one character. With no duration, one night."""
    table.require_orator()
    if days is hours is nights is None:
        nights = 1
    days, hours, nights = days or 0, hours or 0, nights or 0
    require(days or hours or nights, "amount-not-positive")
    living = roster.living(table)
    able = [each for each in living if health.can_rest(each.sheet.vitals)]
    resting = [roster.named(table, character)] if character else able
    require(resting, "in-agony" if living else "nobody-here")
    durations = {"days": days, "hours": hours, "nights": nights}
    lasting = [term(f"rest-{unit}", count=count) for unit, count in durations.items() if count]
    table.record(term("entry-rest", who=resting[0].who if character else term("whole-loge"), duration=lasting))
    for magister in resting:
        vitals = health.rest(magister.sheet.vitals, days=days, hours=hours, nights=nights)
        table.set_vitals(magister, vitals)
        hours_left = health.hours_to_next_point(vitals)
        if hours_left is not None:
            table.record(term("rest-next", who=magister.who, hours=hours_left))
        elif not vitals.sang:
            table.record(term("rest-needs-aid", who=magister.who))
    if not character:
        table.record(*(term("rest-skipped", who=each.who) for each in living if each not in able))
