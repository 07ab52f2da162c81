"""``/orator``: what the screen shows, and the way in for someone who is no Orator."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.actions import Call, change, query
from bot.core.context import Context
from bot.core.panels import LivePanel
from bot.core.undoing import undo_rights
from bot.core.views import Notice
from bot.features.board import waiting
from bot.features.campaign import loges
from bot.features.dossier import lists
from bot.features.dossier.documents import Document
from bot.model.cards import Card
from bot.model.journal import Entry
from bot.model.phrases import Phrase

_LEFT = 25  # one menu


@dataclass(frozen=True, slots=True)
class Screen(LivePanel):
    FOLLOWS_JOURNAL = True

    notice: Phrase | None = None

    def query(self, ctx: Context) -> Call:
        return follow()


@dataclass(frozen=True, slots=True)
class HowToBecome:
    pass


class Contents(NamedTuple):
    waiting: list[Card]
    left_to_reveal: list[Document]
    undoable: Entry | None


@query("screen", button=True)
def show(ctx: Context) -> None:
    """Always in a new message, at the foot of the channel."""
    ctx.out.show_private(_own(ctx))


@query("screen-follow")
def follow(ctx: Context) -> None:
    ctx.require_orator()
    ctx.display(Screen())


@change("screen-become", button=True)
async def become_orator(ctx: Context) -> None:
    ctx.require_private_click()
    await run(ctx, loges.name_orator(ctx.actor.member))


async def contents(ctx: Context) -> Contents:
    """Read once the action is committed, so that Annuler names that action."""
    cards, left = await waiting.within_reach(ctx), await lists.left_to_reveal(ctx, _LEFT)
    return Contents(cards, left, await undo_rights.latest(ctx))


def in_seance(ctx: Context) -> bool:
    return bool(ctx.loge.seance_number) and not ctx.loge.seance_ended


def require_screen(ctx: Context) -> None:
    ctx.require_orator()
    ctx.require_private_click()


async def as_command(ctx: Context, call: Call) -> None:
    """It sees no click, so what it shows comes in new messages and leaves the screen in place."""
    click, ctx.click = ctx.click, None
    try:
        await call.run(ctx)
    finally:
        ctx.click = click


async def run(ctx: Context, call: Call) -> None:
    await as_command(ctx, call)
    if ctx.journal.confidant is not None and not ctx.out.shown:
        ctx.out.show_private(Notice())
    ctx.display(_own(ctx))


def _own(ctx: Context) -> Screen | HowToBecome:
    """An Orator may have just undone their own naming."""
    return Screen() if ctx.is_orator else HowToBecome()
