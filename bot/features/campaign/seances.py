"""Time at the table: séances begin and end, and Magisters rest."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading.texts import MAX_PASSAGE, clean_prose
from bot.core.secrets import visibility
from bot.core.table import fights, roster, scenarios
from bot.features.cast import npcs
from bot.features.presence import parties, scenes
from bot.features.story.records import RecapCard
from bot.features.vitals import aid
from bot.features.vitals.records import aid_to
from bot.model.awaiting import Peril, dues
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.model.story import SEANCE_END, SUMMARY
from ordo_rules import health
from ordo_rules.errors import RuleError, require
from ordo_rules.vitals import Vitals


def entries_of(ctx: Context, seance: int | None) -> tuple[int, int]:
    """The first and last entry of a séance, or of the whole journal."""
    starts = (1, *ctx.loge.seance_starts, ctx.work.number)
    if seance is None:
        return starts[0], starts[-1] - 1
    require(0 <= seance <= ctx.loge.seance_number, "no-such-seance", latest=ctx.loge.seance_number)
    return starts[seance], starts[seance + 1] - 1


@change("session-start")
async def start(ctx: Context) -> None:
    """Atout uses, rolls and loans know their séance, so there is little to reset."""
    ctx.require_orator()
    previous = ctx.loge.seance_number
    ended = [term("recap-ended", seance=previous)] if previous and not ctx.loge.seance_ended else []
    scenes.end_all(ctx, asides_only=not ended)  # absences noted ahead of a séance are meant for it
    ctx.work.put(replace(ctx.loge, seance_starts=(*ctx.loge.seance_starts, ctx.work.number), seance_ended=False))
    ctx.journal.record(term("entry-seance-start", seance=previous + 1), *ended, term("seance-refreshed"))
    scenarios.begin_seance(ctx)
    ctx.open(RecapCard(id=ctx.work.number, author=ctx.user, seance=previous, opens_next=True))
    await visibility.warn_of_omissions(ctx, *entries_of(ctx, previous))


@change("session-end")
async def end(ctx: Context, summary: str | None = None) -> None:
    ctx.require_orator()
    written = ctx.written(clean_prose(summary or "", MAX_PASSAGE))
    if written and ctx.loge.seance_ended:
        for number, _ in await ctx.work.archive.milestones_with([SEANCE_END], ctx.loge.seance_start):
            raise RuleError("summary-too-late", number=str(number), text=written)
    require(not ctx.loge.seance_ended, "seance-over")
    card = RecapCard(id=ctx.work.number, author=ctx.user, seance=ctx.loge.seance_number, text=written)
    ctx.work.put(replace(ctx.loge, seance_ended=True))
    scenes.end_all(ctx)
    told = [term(SUMMARY, number=str(card.id))] if written else []
    ctx.journal.record(term("entry-seance-end", seance=card.seance), *told)
    ctx.open(card)
    await visibility.warn_of_omissions(ctx, *entries_of(ctx, card.seance))


@change("rest")
def rest(
    ctx: Context,
    days: int | None = None,
    hours: int | None = None,
    nights: int | None = None,
    character: roster.Several | None = None,
) -> None:
    """The whole Loge, or some characters. With no duration, one night."""
    ctx.require_orator()
    durations = _durations(days, hours, nights)
    living = roster.living(ctx)
    able = [each for each in living if health.can_rest(each.sheet.vitals)]
    resting = _named(ctx, character, able) if character else able
    require(resting, "in-agony" if living else "nobody-here")
    aid.close_all(ctx, resting)
    lasting = [term(f"rest-{unit}", count=count) for unit, count in durations.items() if count]
    ctx.journal.record(
        term("entry-rest", who=[each.who for each in resting] if character else term("whole-loge"), duration=lasting)
    )
    for magister in resting:
        with roster.one_of(resting, magister.who):
            vitals = health.rest(magister.sheet.vitals, **durations)
        roster.set_vitals(ctx, magister, vitals)
        ctx.journal.record(*_outlook(magister.who, vitals))
    if not character or parties.is_a_group(ctx, character):
        skipped = [each for each in living if not health.can_rest(each.sheet.vitals)]
        ctx.journal.record(*(term("rest-skipped", who=each.who) for each in skipped))
    _ask_if_busy(ctx, resting)  # last, so that no refusal follows its answer


def _named(ctx: Context, typed: roster.Several, able: list[Magister]) -> list[Magister]:
    try:
        return parties.read(ctx, typed, able, able)
    except RuleError:
        if isinstance(typed, str) and ctx.reads_secrets and (npc := npcs.called(ctx, typed)):
            raise RuleError("rest-npc", who=npc.who) from None
        raise


def _ask_if_busy(ctx: Context, resting: list[Magister]) -> None:
    """One question at most: a fight's own cards go without saying."""
    before = ctx.work.state  # the rest has closed its patients' first aid
    owing = {who.id for due in dues(before) if isinstance(due.card, Peril) for who in due.who}
    if fighting := [each.who for each in resting if fights.holds(ctx, each)]:
        ctx.confirm(term("confirm-rest-in-fight", who=fighting, count=len(fighting)))
    elif awaited := [each.who for each in resting if each.id in owing or aid_to(before, each.id)]:
        ctx.confirm(term("confirm-rest-in-peril", who=awaited))


def _durations(days: int | None, hours: int | None, nights: int | None) -> dict[str, int]:
    if days is hours is nights is None:
        nights = 1
    require(days or hours or nights, "amount-not-positive")
    return {"days": days or 0, "hours": hours or 0, "nights": nights or 0}


def _outlook(who: Who, vitals: Vitals) -> list[Phrase]:
    """What the next point of Sang takes."""
    if (hours := health.hours_to_next_point(vitals)) is not None:
        return [term("rest-next", who=who, hours=hours)]
    return [] if vitals.sang else [term("rest-needs-aid", who=who)]
