"""Keep each Loge's live board current, in the background, so that it never slows or breaks a command."""

import asyncio
import logging

import discord

from bot.db.store import Address
from bot.game.campaign import board
from bot.game.shared import visibility
from bot.game.shared.context import Actor, Context
from bot.game.shared.play import Game, Request
from bot.model.cards import Click
from bot.model.loge import Posted
from bot.model.people import Member
from ordo_rules.errors import RuleError

from .answer import edit
from .composing import compose

log = logging.getLogger(__name__)

DELAY = 1.5  # seconds; a flurry of actions makes one edit, well within Discord's rate limit
_BACK_OFF = 600  # seconds; Discord bans an address that keeps being refused


class LiveBoards:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._tasks: dict[Posted, asyncio.Task[None]] = {}
        self._outdated: set[Posted] = set()

    def notice(self, ctx: Context) -> None:
        """A board that stops being the live one is drawn once more, so that it no longer claims to be."""
        if not visibility.is_noticeable(ctx):
            return
        clicked = ctx.clicked_message
        for posted in filter(None, {ctx.work.state.loge.board, ctx.loge.board} - {clicked}):
            self._outdated.add(posted)
            if posted not in self._tasks:
                address = Address(ctx.work.server.id, loge=ctx.loge.id)
                self._tasks[posted] = asyncio.create_task(self._follow(address, posted))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _follow(self, address: Address, posted: Posted) -> None:
        try:
            while posted in self._outdated:
                await asyncio.sleep(DELAY)
                self._outdated.discard(posted)
                # As nobody in particular: the board is public.
                ctx = await self._game.play(Request(address, Actor(Member(0, "")), Click(message=posted)), board.show())
                post = compose(ctx).update
                error = await edit(self._client, posted, post) if post else None
                if isinstance(error, discord.Forbidden | discord.NotFound):
                    await asyncio.sleep(_BACK_OFF)
        except RuleError:
            pass  # the Loge was deleted
        except Exception:
            log.exception("A live board could not be updated")
        finally:
            del self._tasks[posted]
            self._outdated.discard(posted)
