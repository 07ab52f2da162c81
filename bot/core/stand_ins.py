"""A manager who stands in for the Orator becomes one by acting as one, so that their secrets stay theirs."""

from dataclasses import replace

from bot.model.loge import MAX_ORATORS
from bot.model.phrases import term

from .context import Context
from .views import Note


def name_if_due(ctx: Context) -> None:
    """Once the action's entry and reply are made: undoing the action does not take the name back."""
    loge, entry = ctx.loge, ctx.work.entry
    stands_in = ctx.is_orator and ctx.user not in loge.orators and len(loge.orators) < MAX_ORATORS
    if not (stands_in and entry and entry.story and _is_due(ctx)) or ctx.work.moved or not ctx.work.server.id:
        return
    keepers = tuple(each for each in loge.keepers if each != ctx.user)
    ctx.work.put(replace(loge, orators=(*loge.orators, ctx.user), keepers=keepers))
    ctx.out.announced = Note(term("entry-orator-added", member=ctx.actor.member), (term("stand-in-named"),))


def _is_due(ctx: Context) -> bool:
    if ctx.loge.orators:  # then this is a manager whose secrets the Loge already held
        return True
    return ctx.journal.verb == "session-start" or (ctx.journal.confidant == ctx.user and not ctx.owns_a_magister)
