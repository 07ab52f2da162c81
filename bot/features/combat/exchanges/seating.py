"""One button serves whoever presses it: which of a fight's Magisters is theirs."""

from collections.abc import Collection

from bot.core.actions import Call
from bot.core.context import Context, expect
from bot.core.table import stories
from bot.core.views import Option, Pick
from bot.features.combat.records.fights import FightCard
from bot.model.loge_view import is_gone
from bot.model.phrases import term
from ordo_rules.errors import require

from . import fighters


def in_fight(ctx: Context, fight: FightCard, again: Call, among: Collection[int] | None = None) -> int | None:
    """None when the actor is first asked for whom they act, and ``again`` is then called with the answer.

    An Orator acts for anyone ``among`` these, and by default for anyone who is not out.
    """
    if seat := ctx.clicked_seat:
        expect(seat in fight.magisters)
        fighters.require_control(ctx, fight.seats[seat])
        return seat
    own = list(fighters.own(ctx, fight.magisters))
    require(own or ctx.is_orator, "not-in-the-fight")
    own = [seat for seat in own if not is_gone(ctx, fight.seats[seat].who)] or own  # a successor comes first
    wanted = fight.able(ctx) if among is None else among
    seats = [seat for seat in (fight.magisters if ctx.is_orator else own) if seat in wanted] or own[:1]
    require(seats, "nobody-to-play")
    if len(seats) == 1 and len(own) <= 1:  # with two Magisters, a double click would play both
        return seats[0]
    options = [
        Option(stories.plain(fight.seats[seat].who), again.action.verb, tuple(again.args), seat) for seat in seats
    ]
    ctx.out.show_private(Pick(ctx.click.card if ctx.click else fight.id, term("pick-character"), options))
    return None
