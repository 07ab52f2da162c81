"""Changes that a player or an Orator makes to Obscur and Sang by hand."""

from collections.abc import Callable
from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading.texts import clean_note
from bot.core.table import roster, stories
from bot.core.table.attempts import paid
from bot.features.cast import npcs, targets
from bot.model.cast import Npc
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import health, obscur
from ordo_rules.errors import require
from ordo_rules.vitals import Vitals

from . import agony


@change("obscur-spend")
def spend(ctx: Context, amount: int, reason: str | None = None, character: str | None = None) -> None:
    """No point at all declares a routine or an Imago, which then needs its words."""
    if amount:
        _change(ctx, character, lambda each: paid(ctx, each, obscur.spend(each.sheet.vitals, amount)), reason)
    else:
        require(clean_note(reason), "routine-needs-words")
        ctx.journal.verb = "routine"
        _change(ctx, character, lambda each: obscur.free_routine(each.sheet.vitals), reason)


@change("obscur-gain")
def gain(ctx: Context, amount: int, character: str | None = None) -> None:
    _change(ctx, character, lambda each: obscur.gain(each.sheet.vitals, amount))


@change("obscur-regain")
def regain(ctx: Context, amount: int, character: str | None = None) -> None:
    _change(ctx, character, lambda each: paid(ctx, each, obscur.regain(each.sheet.vitals, amount)))


@change("obscur-sacrifice")
def sacrifice(ctx: Context, character: str | None = None) -> None:
    _change(ctx, character, lambda each: obscur.sacrifice(each.sheet.vitals))


@change("sang-ritual")
def ritual(ctx: Context, amount: int, character: str | None = None, reason: str | None = None) -> None:
    _change(ctx, character, lambda each: health.ritual(each.sheet.vitals, amount), reason)


@change("sang-heal")
def heal(ctx: Context, amount: int, character: str | None = None) -> None:
    named = _named(ctx, character)
    for each in named:
        with roster.one_of(named, each.who):
            if isinstance(each, Npc):
                _heal_npc(ctx, each, amount)
            else:
                _set(ctx, each, health.heal(each.sheet.vitals, amount, by_orator=ctx.is_orator))
    _keep_offstage(ctx, named)


@change("sang-wound")
def wound(ctx: Context, amount: int, character: roster.Several | None = None) -> None:
    named = _named(ctx, character)
    for each in named:
        if isinstance(each, Magister):
            with roster.one_of(named, each.who):
                _allow_wound(ctx, each, amount)
    for each in named:
        if isinstance(each, Npc):
            _wound_npc(ctx, each, amount)
        else:
            inflict(ctx, each, amount, UndoBy.AUTHOR)
    _keep_offstage(ctx, named)


def inflict(ctx: Context, magister: Magister, wounds: int, undo_by: UndoBy = UndoBy.ORATOR) -> None:
    """Every wound comes through here. Sang 0 opens the agony card."""
    vitals = health.wound(magister.sheet.vitals, wounds, ctx.dice)
    if vitals.dead:
        agony.require_no_aid(ctx, magister.who)
    roster.set_vitals(ctx, magister, vitals)
    ctx.journal.record(
        term("entry-wounded", who=magister.who, wounds=wounds), *_news(magister, vitals), undo_by=undo_by
    )
    if vitals.agony:
        agony.post_card(ctx, magister.id)


def _change(ctx: Context, typed: str | None, rule: Callable[[Magister], Vitals], reason: str | None = None) -> None:
    named, why = roster.acting_together(ctx, typed), ctx.written(clean_note(reason))
    for each in named:
        with roster.one_of(named, each.who):
            _set(ctx, each, rule(each), *[term("note", text=why)] if why and each is named[-1] else [])


def _set(ctx: Context, magister: Magister, vitals: Vitals, *more: Phrase) -> None:
    roster.set_vitals(ctx, magister, vitals)
    ctx.journal.record(
        term(f"entry-{ctx.journal.verb}", who=magister.who), *more, *_news(magister, vitals), undo_by=UndoBy.AUTHOR
    )


def _allow_wound(ctx: Context, magister: Magister, amount: int) -> None:
    magister.sheet.vitals.require_alive()
    if health.is_fatal(magister.sheet.vitals, amount):
        roster.require_owner(ctx, magister)  # ruling: only dice kill a borrowed Magister
        agony.require_no_aid(ctx, magister.who)
        ctx.confirm(term("confirm-death", who=magister.who))


def _wound_npc(ctx: Context, npc: Npc, amount: int) -> None:
    after = replace(npc, wounds=npc.wounds + amount)
    npcs.set_wounds(ctx, npc, after.wounds)
    ctx.journal.record(term("entry-wounded", who=npc.who, wounds=amount))
    if npc.wounds:
        ctx.journal.record(term("npc-wounds-now", wounds=after.wounds))
    if after.is_out and not npc.is_out:
        ctx.journal.record(term("now-out", who=npc.who))


def _heal_npc(ctx: Context, npc: Npc, amount: int) -> None:
    require(npc.wounds, "npc-unhurt", who=npc.who)
    after = replace(npc, wounds=max(npc.wounds - amount, 0))
    npcs.set_wounds(ctx, npc, after.wounds)
    ctx.journal.record(term("entry-sang-heal", who=npc.who), term("npc-wounds-now", wounds=after.wounds))
    if npc.is_out and not after.is_out:
        ctx.journal.record(term("npc-up-again", who=npc.who))


def _named(ctx: Context, typed: roster.Several | None) -> list[targets.Target]:
    named = targets.played(ctx, typed)
    if len(targets.unknown_here(ctx, named)) < len(named):
        targets.allow_naming(ctx, named)
    return named


def _keep_offstage(ctx: Context, named: list[targets.Target]) -> None:
    """What befalls only NPCs whom this place does not know stays between Orators. Beside anyone else, they appear."""
    unknown = targets.unknown_here(ctx, named)
    if len(unknown) == len(named):
        ctx.journal.record(secret_of=ctx.user)
        return
    for each in unknown:
        npcs.appear(ctx, each)


def _news(magister: Magister, after: Vitals) -> list[Phrase]:
    """What the new gauges mean for play, when that has changed."""
    before = magister.sheet.vitals
    news = stories.survival(magister.who, before, after)
    news += [term(f"now-{after.state.value}", who=magister.who)] if after.state is not before.state else []
    if after.penalty != before.penalty:
        news += stories.wound_penalty(after)
    return news
