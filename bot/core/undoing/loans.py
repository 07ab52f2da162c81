"""A borrower reads the notes given during the loan, so an undo neither lengthens nor revives one in silence."""

from bot.core.context import Context
from bot.model.journal import Entry
from bot.model.phrases import term

from . import undo_rights


async def check(ctx: Context, entry: Entry) -> None:
    """Once it is put back."""
    before = ctx.work.state
    for magister in ctx.magisters.values():
        if not (magister.loan and (borrower := magister.borrower(ctx.loge))):
            continue
        outlasts = magister.loan.seance_number > ctx.loge.seance_number + ctx.loge.seance_ended
        is_stretched = outlasts and ctx.loge.seance_number < before.loge.seance_number
        if is_stretched and (lending := await ctx.work.archive.entry(magister.loan.since)):
            raise undo_rights.blocked(ctx, lending)
        was = before.magisters.get(magister.id)
        is_revived = was and was.borrower(before.loge) != borrower
        if is_revived and await ctx.work.archive.has_acted(magister.id, entry.number):
            values = {"who": magister.who, "member": ctx.member(borrower), "number": str(entry.number)}
            ctx.confirm(term("confirm-loan-revived", **values))
