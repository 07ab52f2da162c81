"""Filled databases as releases left them, with the buttons that were still posted."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.databases import put_in_place

from ..databases import contents

FOLDER = Path(__file__).parent / "releases"
FIRST = FOLDER / "0001.json.gz"


def read(file):
    return json.loads(gzip.decompress(file.read_bytes()))


async def fill(url, file=FIRST, server_id=None):
    """Load a kept database, through the migrations, and return what ``url`` then holds."""
    with TemporaryDirectory() as folder:
        old = Path(folder, "old.db")
        with closing(sqlite3.connect(old)) as connection:
            connection.execute("PRAGMA synchronous=OFF")
            connection.executescript("\n".join(read(file)["dump"]))
            if server_id:
                connection.executescript(f"UPDATE servers SET id={server_id}; UPDATE loges SET server_id={server_id}")
        await put_in_place(old, url)
    return await contents(url)
