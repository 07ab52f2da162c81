import pytest
from sqlalchemy import select

from bot.db import tables


@pytest.fixture
def kept(stage):
    """The bytes of every picture in the database."""

    async def read():
        return (await stage.store.query(select(tables.pictures.c.data).order_by(tables.pictures.c.at))).scalars().all()

    return read
