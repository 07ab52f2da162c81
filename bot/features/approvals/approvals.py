"""Changes that need the Orator's agreement. They stand at once, on a public card that an Orator can refuse."""

from dataclasses import dataclass

from bot.core.actions import change, query
from bot.core.context import Context, Stale
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.core.undoing import undo
from bot.core.undoing.undo_stories import REFUSED
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase
from ordo_rules.errors import require

from .records import ApprovalCard


@dataclass(frozen=True, slots=True)
class Secrets:
    magister: Magister
    fields: tuple[str, ...]


def submit(
    ctx: Context,
    magister: Magister,
    story: list[Phrase],
    secrets: tuple[str, ...] = (),
    undo_by: UndoBy = UndoBy.ORATOR,
) -> None:
    ctx.journal.record(*story, undo_by=undo_by)
    ctx.open(ApprovalCard(id=ctx.work.number, author=ctx.user, who=magister.who, story=story, secrets=secrets))


@change("refuse", button=True)
async def refuse(ctx: Context) -> None:
    ctx.require_orator()
    card = ctx.clicked(ApprovalCard)
    entry = await ctx.work.archive.entry(card.id)
    if entry is None:
        raise Stale
    await undo.revert(ctx, entry, REFUSED)


@query("secrets", button=True)
def see_secrets(ctx: Context) -> None:
    card = ctx.clicked(ApprovalCard)
    magister = roster.present(ctx, card.who.id)
    require(visibility.sees_secrets(ctx, magister), "secret-fields", who=magister.who)
    ctx.out.show_private(Secrets(magister, card.secrets))
