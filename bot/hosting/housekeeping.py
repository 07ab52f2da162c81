"""What the running bot does unasked: finish the removals that were cut short, take backups, and let old ones go."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.db.engine import sqlite_file
from bot.db.play.store import Store
from bot.db.removal import removals, staging, unused_pictures
from bot.db.upkeep import automatic_backups
from bot.db.upkeep.backups import namesake
from bot.db.upkeep.folders import file_lock, sweep
from bot.features.privacy import erasure

from .errors import HostError, storage_explained

log = logging.getLogger(__name__)

PAUSE = 15.0  # seconds between two looks
_LONG_PAUSE = 600.0  # after a fault, and for what is seldom needed
_POSTGRES_PAUSE = 3600.0  # a provider may charge for a database that is never left idle
_GRACE = 0.5
_REST = 10  # times as long as the work took: a large database is not copied back to back


class Housekeeping:
    def __init__(
        self, store: Store, url: str, backups_kept: int, redraw: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """``redraw`` takes up the messages that still show what was erased or taken back."""
        self._redraw = redraw
        self._store, self._url, self._kept = store, url, backups_kept
        self._stop = asyncio.Event()
        self._scrubbed = 0.0  # the latest removal since which the log was emptied
        self._seances_saved: int | None = None  # none at a start: the last stop may have had no time for a backup

    async def __aenter__(self) -> None:
        """Each duty starts at once, and neither waits for another nor fails with it."""
        often, seldom = (PAUSE, _LONG_PAUSE) if sqlite_file(self._url) else (_POSTGRES_PAUSE, _POSTGRES_PAUSE)
        self._tasks = [
            asyncio.create_task(_repeat(aim, duty, pause, self._stop))
            for aim, duty, pause in (
                ("take a backup", self.back_up, often),
                ("remove old backups", self.expire, often),
                ("finish a deletion", self.finish_deletions, often),
                ("finish an erasure", self.finish_erasures, seldom),
                ("remove unused pictures", partial(unused_pictures.release_everywhere, self._store), seldom),
            )
        ]

    async def __aexit__(self, *_: object) -> None:
        """A quick look may end. Longer work is dropped, and is still due at the next start."""
        self._stop.set()
        await asyncio.wait(self._tasks, timeout=_GRACE)
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def back_up(self) -> None:
        """Each day, and again at a start and after a séance."""
        ended = self._store.seances_ended
        await self._back_up(again_today=ended != self._seances_saved)
        self._seances_saved = ended

    async def back_up_at_stop(self, seconds: float) -> None:
        try:
            with storage_explained():
                if not await _within(seconds, self._back_up(again_today=True)):
                    log.warning("There was no time for a last backup. The next start takes it.")
        except HostError as error:
            log.error("Could not take a last backup. %s", error.message)

    async def _back_up(self, *, again_today: bool) -> None:
        file, is_due = sqlite_file(self._url), partial(automatic_backups.is_due, self._url, again_today=again_today)
        if not (file and self._kept and await is_due()):
            return
        with file_lock(file.with_name(f"{file.name}.backup-lock")) as ours:  # of several processes, one takes it
            if not (ours and await is_due()):
                return
            if taken := await automatic_backups.take(self._url, self._kept):
                log.info("Backed up to %s.", taken)
            else:
                log.error("Today's backup holds damaged data, and is kept apart. Run `ordo doctor`.")

    async def expire(self) -> None:
        sweep(namesake(self._url).parent)
        for file in await automatic_backups.expire(self._url):
            log.info("Removed %s, which held data that has since been erased or deleted.", file)

    async def finish_deletions(self) -> None:
        await staging.purge(self._store)
        if (removed_at := await removals.latest(self._store.query)) != self._scrubbed:
            await removals.empty_log(self._url)
            self._scrubbed = removed_at

    async def finish_erasures(self) -> None:
        for user in await removals.owed_erasures(self._store):
            await erasure.erase(self._store, user)
            log.info("Finished an erasure that had been cut short.")
        if self._redraw:
            await self._redraw()


async def _within(seconds: float, work: Awaitable[None]) -> bool:
    try:
        await asyncio.wait_for(work, seconds)
    except TimeoutError:
        return False
    return True


async def _repeat(aim: str, duty: Callable[[], Awaitable[None]], pause: float, stop: asyncio.Event) -> None:
    while not stop.is_set():
        began, wait = time.monotonic(), _LONG_PAUSE
        try:
            with storage_explained():
                await duty()
            wait = max(pause, min(_REST * (time.monotonic() - began), wait))
        except HostError as error:
            log.error("Could not %s, and will try again. %s", aim, error.message)
        except Exception:
            log.exception("Could not %s, and will try again.", aim)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
