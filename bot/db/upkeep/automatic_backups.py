"""The backups that the bot takes by itself: when one is due, and when each goes.

Their names are all that is known of them: ``<database>.<occasion>.<time in UTC>.bak``. No other file is ever removed.
"""

import re
import time
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from bot.db.engine import reading, transaction
from bot.db.removal import removals

from . import backups
from .inspection import fingerprint, is_whole, unreadable_in

DAILY, DAMAGED = "daily", "damaged"
EXPIRY_DAYS = 7


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    at: float  # a little before the instant that it holds
    occasion: str
    file: Path

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.at)


def listed(url: str | URL) -> list[Backup]:
    """Oldest first, those of migrations and restores included."""
    database = backups.namesake(url)
    name = re.compile(rf"{re.escape(database.name)}\.({DAILY}|{DAMAGED}|before-\w+)\.(\d{{8}}-\d{{6}}-\d{{6}})\.bak")
    return sorted(
        Backup(datetime.strptime(found[2], backups.STAMP).replace(tzinfo=UTC).timestamp(), found[1], file)
        for file in database.parent.glob("*.bak")
        if (found := name.fullmatch(file.name))
    )


def latest(url: str | URL, *occasions: str) -> Backup | None:
    """One that a wrong clock dated in the future must not pass for the latest until then."""
    return max((each for each in listed(url) if each.occasion in occasions and each.at <= time.time()), default=None)


async def is_due(url: str | URL, *, again_today: bool = False) -> bool:
    """After an erasure or a deletion, and if something has changed: once a day, or ``again_today``."""
    last = latest(url, DAILY, DAMAGED)
    async with transaction(url) as connection:
        if await removals.latest(connection.execute, time.time()) > (last.at if last else 0):
            return True
        if last and not again_today and last.day == date.fromtimestamp(time.time()):
            return False
        now = await fingerprint(connection)
    if last is None:
        return any(now)
    try:
        async with reading(last.file) as connection:
            return now != await fingerprint(connection)
    except DBAPIError:
        return True


async def take(url: str | URL, kept: int) -> Path | None:
    """None if the copy fails a restore's checks. It is then kept apart, and pushes no sound backup out."""
    file, apart = backups.safety_file(url, DAILY), backups.safety_file(url, DAMAGED)
    async with backups.copy_of(url, file.parent) as copy:
        async with reading(copy) as connection:
            sound = await is_whole(connection) and not await unreadable_in(connection)
        for each in listed(url):
            if each.occasion == DAMAGED:
                each.file.unlink(missing_ok=True)
        copy.replace(file if sound else apart)
    daily = [each for each in listed(url) if each.occasion == DAILY]
    for each in _least_needed_first(daily, file)[: max(len(daily) - kept, 0)]:
        each.file.unlink(missing_ok=True)
    return file if sound else None


def _least_needed_first(daily: list[Backup], newest: Path) -> list[Backup]:
    """A day's last one holds its evening. Its earlier ones go first, so that a busy day pushes no other day out."""
    last_of_day = {each.day: each for each in daily}
    return sorted((each for each in daily if each.file != newest), key=lambda each: each is last_of_day[each.day])


async def expire(url: str | URL) -> list[Path]:
    """Remove the backups that hold what was erased or deleted over seven days ago."""
    async with transaction(url) as connection:
        removed_at = await removals.latest(connection.execute, time.time() - EXPIRY_DAYS * 86400)
    expired = [each.file for each in listed(url) if each.at < removed_at]
    for file in expired:
        file.unlink(missing_ok=True)
    return expired
