"""A database with a long past, made by playing one Loge and copying its rows."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bot.core.context import Actor
from bot.core.play import Game, Request
from bot.db import tables
from bot.db.play.store import Address, Store
from bot.db.upkeep.migrate import migrate
from bot.features.rolls import rolls
from bot.features.sheets import characters, sheet_file
from bot.features.vitals import gauges
from bot.model.people import Member

from .harness import sqlite_url
from .load import HERE

ENTRIES = 100  # in the Loge that is played
_PLAYERS = 4
_RISING_TALLY = "json_array(" + ", ".join(f"json_extract(tally, '$[{face}]') + 2 * shift" for face in range(6)) + ")"


async def build(file: Path, servers: Sequence[int], long_entries: int) -> None:
    """Each server gets a Loge of 100 entries, and the first one a Loge of ``long_entries``."""
    await migrate(sqlite_url(file))
    await _play(file, servers[0])
    with closing(sqlite3.connect(file)) as db, db:
        (played,) = db.execute("SELECT id FROM loges").fetchone()
        db.execute("CREATE TEMP TABLE copies (loge, server, shift)")
        db.executemany("INSERT INTO copies VALUES (?, ?, 0)", enumerate(servers[1:], 1))
        db.execute("INSERT INTO servers (id, revision) SELECT server, 1 FROM copies")
        db.execute(
            "INSERT INTO loges (id, server_id, version, stamp, data) "
            "SELECT loge, server, version, stamp, json_set(data, '$.id', loge) FROM copies, loges",
        )
        _copy(db, played, "records", "AND kind = 'character'")
        _copy(db, played, "people")
        shifts = range(ENTRIES, long_entries, ENTRIES)
        db.executemany("INSERT INTO copies VALUES (?, 0, ?)", [(played, shift) for shift in shifts])
        _copy(
            db,
            played,
            "records",
            f"AND kind = 'card' AND id <= {ENTRIES}",
            id="id + shift",
            data="json_set(data, '$.id', id + shift)",
        )
        _copy(
            db,
            played,
            "journal",
            f"AND number <= {ENTRIES}",
            number="number + shift",
            tally=_RISING_TALLY,
            key="-1000 * copies.rowid - number",
        )


async def _play(file: Path, server: int) -> None:
    sheet = sheet_file.read((HERE / "sheet.json").read_bytes())
    async with Store(sqlite_url(file)) as store:
        for number in range(ENTRIES):
            player, turn = number % _PLAYERS, number // _PLAYERS
            if not turn:
                call = characters.import_sheet(replace(sheet, name=f"Ancien {player}"))
            else:
                call = {3: gauges.spend(1), 0: gauges.gain(1)}.get(turn % 8) or rolls.roll("percevoir", 2)
            await Game(store).play(Request(Address(server), Actor(Member(player + 1, f"ancien {player}"))), call)


def _copy(db: sqlite3.Connection, played: int, table: str, only: str = "", **changed: str) -> None:
    columns = [({"loge_id": "loge"} | changed).get(each, each) for each in tables.metadata.tables[table].c.keys()]  # noqa: SIM118
    names = ", ".join(tables.metadata.tables[table].c.keys())
    db.execute(
        f"INSERT INTO {table} ({names}) SELECT {', '.join(columns)} "
        f"FROM copies CROSS JOIN {table} WHERE loge_id = ? {only}",
        [played],
    )
