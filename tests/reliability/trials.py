"""What the trials share."""

import asyncio
from contextlib import asynccontextmanager

from sqlalchemy import select, update

from bot.db import tables
from bot.db.engine import open_engine
from bot.db.rows import read_entry

from ..stage import Result

SECRETS = ("trahi sa mère", "les murs", "consigne")  # from Livia's Objectif, Imago and Ancora


@asynccontextmanager
async def locked(url):
    """Another program holds the write lock: on SQLite's file, or on every server's row in PostgreSQL."""
    engine = open_engine(url)
    try:
        async with engine.connect() as connection:
            await connection.execute(update(tables.servers).values(left_at=None))
            yield
    finally:
        await engine.dispose()


async def journal(store, action=None):
    rows = await store.query(select(tables.journal).order_by(tables.journal.c.number))
    return [read_entry(row) for row in rows if action in (None, row.action)]


async def together(stage, calls):
    """Send the stand-in's calls at the same moment, and wait for all that the bot does about them."""
    replies = await asyncio.gather(*calls)
    await stage.bot.dispatcher.idle()
    assert all(reply.callback for reply in replies)
    return [Result(reply, stage.dc.messages) for reply in replies]
