"""Changes that a player or an Orator makes to Obscur and Sang by hand."""

from bot.game.shared import roster, stories
from bot.game.shared.actions import change
from bot.game.shared.attempts import paid
from bot.game.shared.context import Context
from bot.game.shared.texts import clean_note
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import health, obscur
from ordo_rules.vitals import Vitals

from . import agony


@change("obscur-spend")
def spend(ctx: Context, amount: int, reason: str | None = None, character: str | None = None) -> None:
    magister, why = roster.acting(ctx, character), _why(ctx, reason)
    vitals = paid(ctx, magister, obscur.spend(magister.sheet.vitals, amount))
    _set(ctx, magister, vitals, *why)


@change("obscur-gain")
def gain(ctx: Context, amount: int, character: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    _set(ctx, magister, obscur.gain(magister.sheet.vitals, amount))


@change("obscur-regain")
def regain(ctx: Context, amount: int, character: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    _set(ctx, magister, paid(ctx, magister, obscur.regain(magister.sheet.vitals, amount)))


@change("obscur-sacrifice")
def sacrifice(ctx: Context, character: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    _set(ctx, magister, obscur.sacrifice(magister.sheet.vitals))


@change("sang-heal")
def heal(ctx: Context, amount: int, character: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    _set(ctx, magister, health.heal(magister.sheet.vitals, amount, by_orator=ctx.is_orator))


@change("sang-ritual")
def ritual(ctx: Context, amount: int, character: str | None = None, reason: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    _set(ctx, magister, health.ritual(magister.sheet.vitals, amount), *_why(ctx, reason))


@change("sang-wound")
def wound(ctx: Context, amount: int, character: str | None = None) -> None:
    magister = roster.acting(ctx, character)
    magister.sheet.vitals.require_alive()
    if health.is_fatal(magister.sheet.vitals, amount):
        roster.require_owner(ctx, magister)  # ruling: only dice kill a borrowed Magister
        agony.require_no_aid(ctx, magister.who)
        ctx.confirm(term("confirm-death", who=magister.who))
    inflict(ctx, magister, amount, UndoBy.AUTHOR)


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


def _why(ctx: Context, reason: str | None) -> list[Phrase]:
    written = ctx.written(clean_note(reason))
    return [term("note", text=written)] if written else []


def _set(ctx: Context, magister: Magister, vitals: Vitals, *more: Phrase) -> None:
    roster.set_vitals(ctx, magister, vitals)
    ctx.journal.record(
        term(f"entry-{ctx.journal.verb}", who=magister.who), *more, *_news(magister, vitals), undo_by=UndoBy.AUTHOR
    )


def _news(magister: Magister, after: Vitals) -> list[Phrase]:
    """What the new gauges mean for play, when that has changed."""
    before = magister.sheet.vitals
    news = [term(f"now-{after.state.value}", who=magister.who)] if after.state is not before.state else []
    if after.penalty != before.penalty:
        news += stories.wound_penalty(after)
    return news
