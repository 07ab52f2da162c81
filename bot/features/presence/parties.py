"""Whom a requested roll or a fight is for: those whom ``who`` names, or else those who are here."""

from dataclasses import dataclass

from bot.core.context import Context
from bot.core.reading import everyone
from bot.core.secrets import places
from bot.core.table import roster
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require

from . import scenes


@dataclass(frozen=True, slots=True)
class Party:
    called: list[Magister]
    left_out: tuple[int, ...]
    with_them: list[Magister]  # the same, and the unconscious whom no name left out


@dataclass(frozen=True, slots=True)
class TakenAside:
    """Tells the Orator what the rest of the table is about to notice."""

    who: list[Who]


def called(ctx: Context, who: roster.Several | None, usual: list[Magister]) -> Party:
    """``usual`` are those of the table who come unasked.

    The unconscious are called only by name, and are not said to be left out.
    """
    present = scenes.here(ctx, usual)
    if who and not is_a_group(ctx, who):
        able = found = roster.several(ctx, who)
    else:
        found = read(ctx, who, scenes.let_in(ctx, usual), present) if who else present
        able = _conscious(found)
        require(able or not who, "nobody-called")
        if not able and _conscious(usual):
            raise _nobody_present(ctx)
        if able and not who and scenes.is_unknown(ctx):
            question = "confirm-private-thread-on-button" if ctx.click else "confirm-private-thread"
            ctx.confirm(term(question, who=[each.who for each in able]))
    return Party(able, tuple(each.id for each in _conscious(scenes.others(scenes.led(ctx), able))), found)


def read(ctx: Context, typed: roster.Several, whole: list[Magister], present: list[Magister]) -> list[Magister]:
    """``tous`` is the whole table, and ``tous sauf Marc`` brings nobody who was not present."""
    if isinstance(typed, roster.Picked) or not is_a_group(ctx, typed):
        return roster.several(ctx, typed)
    excepted = everyone.but(typed)
    return scenes.others(present, roster.several(ctx, excepted)) if excepted else whole


def conclude(ctx: Context, party: Party, *, named: bool) -> None:
    """In an aside, ``who`` also says who is here. Call it once the action has told its story and shown its card."""
    if not named:  # one of an aside may since have been lent or given to someone outside it
        scenes.warn_of_shut_out(ctx, party.called)
    elif places.is_aside(ctx) and gather(ctx, party.with_them):
        ctx.journal.record(term("entry-scene", who=[each.who for each in party.with_them]))


def gather(ctx: Context, wanted: list[Magister]) -> bool:
    """As ``scenes.settle``, and the Orator is told whom an aside takes from the table."""
    if places.is_aside(ctx) and (newcomers := scenes.others(wanted, scenes.taken_here(ctx))):
        ctx.out.show_private(TakenAside([each.who for each in newcomers]))
    scenes.warn_of_shut_out(ctx, wanted)
    return scenes.settle(ctx, scenes.ids(wanted))


def is_a_group(ctx: Context, typed: roster.Several) -> bool:
    """A Magister's own name comes first."""
    return isinstance(typed, str) and everyone.but(typed) is not None and not roster.is_taken(ctx, typed)


def _nobody_present(ctx: Context) -> RuleError:
    if own := _conscious(scenes.others(scenes.here(ctx), scenes.led(ctx))):
        return RuleError("only-own-present", who=own[0].who)
    return RuleError("nobody-present")


def _conscious(magisters: list[Magister]) -> list[Magister]:
    return [each for each in magisters if each.sheet.vitals.conscious]
