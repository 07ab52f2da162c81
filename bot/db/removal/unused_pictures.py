"""Removing the pictures that no record and no journal entry names, a few at a time."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import pictures, tables
from bot.db.pictures import Pictures, Stock
from bot.db.play.store import Store

_AT_ONCE = 2  # SQLite overwrites each byte


async def release(store: Store, server: int, abandoned: Collection[str] = ()) -> None:
    """Those that have waited in vain, and any ``abandoned`` that still waits."""

    def unused(stock: Stock) -> list[str]:
        return sorted(stock.unwanted | stock.waiting.intersection(abandoned))

    async def remove(files: list[str], connection: AsyncConnection) -> None:
        kept = pictures.of(connection, server)
        await kept.remove(set(files).intersection(unused(await kept.stock())))

    found = unused(await Pictures(store.query, server).stock())
    for start in range(0, len(found), _AT_ONCE):
        await store.rewrite(server, partial(remove, found[start : start + _AT_ONCE]))


async def release_at_once(store: Store, server: int) -> None:
    """After an erasure or a deletion, nothing tells a recent picture of theirs from one that waits for its action."""
    await release(store, server, await Pictures(store.query, server).sizes())


async def release_everywhere(store: Store) -> None:
    for server in (await store.query(select(tables.pictures.c.server_id).distinct())).scalars().all():
        await release(store, server)
