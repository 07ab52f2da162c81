"""``/fight start``, ``show`` and ``end``."""

from dataclasses import dataclass, replace

from bot.core import pending
from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale
from bot.core.views import CardView, Note
from bot.features.combat.records.fights import FOES, FightCard
from bot.features.presence import parties, scenes
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules.checks import IMPOSSIBLE
from ordo_rules.errors import RuleError, require
from ordo_rules.tours import Surprise

from . import current, engaging, flow, telling

MAX_WHO = 1000  # characters


@dataclass(frozen=True, slots=True)
class StartForm:
    who: str
    surprise: Surprise | None
    cover: int
    source: int


@change("fight-start")
def start(
    ctx: Context,
    foes: str | None = None,
    who: str | None = None,
    surprise: Surprise | None = None,
    cover: int | None = None,
    source: int = 0,
) -> None:
    """``cover`` is the difficulty of hitting the foes, and ``source`` the item that they were prepared in."""
    ctx.require_orator()
    require(not current.here(ctx), "fight-open")
    if not foes:
        if who or not any(each.sheet.vitals.conscious for each in _at_the_table(ctx)):  # or else the form can say who
            _party(ctx, who)
        ctx.out.show_private(StartForm(who or "", surprise, cover or 1, source))
        return
    party = _party(ctx, who)
    fight = FightCard(
        id=ctx.work.new_id(FightCard), author=ctx.user, place=ctx.actor.place, surprise=surprise, source=source
    )
    fight = engaging.with_magisters(
        replace(fight, left_out=party.left_out), party.called, surprised=surprise is Surprise.MAGISTERS
    )
    fight = engaging.with_npcs(ctx, fight, foes, FOES, surprised=surprise is Surprise.FOES, cover=cover or 1)
    require(fight.npcs, "foe-unread", typed=foes[:1])
    ours = [each.who for each in fight.magisters.values()]
    ctx.journal.record(term("entry-fight-start", theirs=telling.foes(fight)), term("fight-joined-by", ours=ours))
    fight = engaging.spread(ctx, fight)
    if surprise is Surprise.MAGISTERS:  # the first tour is thrown at once, and the card opens the second
        ctx.out.show(Note(term("entry-fight-start", theirs=telling.foes(fight)), (term("surprise-magisters"),)))
    else:
        ctx.open(fight)
    flow.advance(fight, ctx)
    parties.conclude(ctx, party, named=bool(who))


@change("fight-open", button=True)
def start_from_form(ctx: Context, source: int = 0, *, form: Form) -> None:
    surprise = next((each for each in Surprise if each.value == form.get("surprise")), None)
    cover = next((each for each in range(1, IMPOSSIBLE + 1) if str(each) == form.get("cover")), None)
    require(form.get("foes", "").strip(), "foe-unread", typed="")
    start(form["foes"], form.get("who", "").strip() or None, surprise, cover, source).run_now(ctx)


@query("fight-show")
def show(ctx: Context) -> None:
    ctx.out.show(CardView(_here(ctx).id))


@change("fight-end", button=True)
def end(ctx: Context) -> None:
    ctx.require_orator()
    flow.end(ctx, current.clicked(ctx) if ctx.click else _here(ctx))


@pending.drop.register
def drop_fight(card: FightCard, ctx: Context) -> None:
    """It has no Annuler: it ends."""
    raise Stale


def _here(ctx: Context) -> FightCard:
    if fight := current.here(ctx):
        return fight
    raise RuleError("no-fight-here")


def _party(ctx: Context, who: str | None) -> parties.Party:
    party = parties.called(ctx, who, _at_the_table(ctx))
    require(any(each.sheet.vitals.conscious for each in party.called), "fight-needs-magisters")
    return party


def _at_the_table(ctx: Context) -> list[Magister]:
    """No sheet that an Orator plays fights unasked, unless it is a player's."""
    orators = {ctx.user, *ctx.loge.orators}
    return [each for each in scenes.led(ctx) if not {each.owner, each.player(ctx.loge)} <= orators]
