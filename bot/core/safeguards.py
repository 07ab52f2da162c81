"""What the write path asks before any action, whichever use case it comes from."""

from bot.model.magister import Magister
from bot.model.phrases import Phrase, term

from .context import Context


def ask_before_removal(ctx: Context) -> None:
    """No character leaves a Loge on a single tap. A use case may have asked a question of its own."""
    for key, before in ctx.work.originals.items():
        if key[0] == "character" and isinstance(before, Magister) and ctx.work.get(*key) is None and ctx.agreed is None:
            ctx.confirm(removal(before))


def waive(ctx: Context, magister: Magister) -> None:
    """For a character who has only just arrived: the tap is the answer."""
    ctx.agreed = ctx.agreed or removal(magister)


def removal(magister: Magister) -> Phrase:
    return term("confirm-removal", who=magister.who)
