"""What play asks of SQLite costs the same however long the history: no query reads a whole table."""

import re
import sqlite3
from contextlib import closing

from sqlalchemy import Engine, event

from bot.db.engine import sqlite_file
from tests.stage import Stage


async def test_no_query_of_ordinary_play_scans_a_table(dc, sqlite_url):
    statements = {}

    def note(_connection, _cursor, statement, parameters, _context, many):
        statements[statement] = parameters[0] if many else parameters

    stage = Stage(dc, sqlite_url)
    await stage.start()
    event.listen(Engine, "before_cursor_execute", note)
    try:
        ana, orator = await stage.player("ana", "Livia"), stage.member("olga", admin=True)
        await ana.slash("roll", aptitude="percevoir", difficulty=2)
        await ana.press("+1 Obscur")
        await ana.slash("atout use", name="Papa")
        await ana.slash("obscur spend", amount=1)
        await ana.slash("undo")
        await ana.slash("character create")
        await ana.slash("journal show", character="Livia")
        await ana.slash("note", text="Un indice")
        await ana.press("Retirer")
        for only in ("story", "secrets"):
            await ana.slash("journal show", only=only)
        await ana.slash("stats", seance=0)
        for path in ("undo", "loge show", "journal show", "session end", "session start", "character list"):
            await orator.slash(path)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
        await stage.stop()
    with closing(sqlite3.connect(sqlite_file(sqlite_url))) as db:
        plans = [
            row[3] for sql, values in statements.items() for row in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)
        ]
    assert len(plans) > 20
    scans = {step for step in plans if re.match(r"SCAN (?!CONSTANT ROW|\(subquery)", step)}
    assert scans <= {"SCAN messages USING INDEX ix_messages_loge_id_owed"}  # at a start; it holds only what is owed
    for column in ("milestone", "secret_card"):
        asked = [sql for sql in statements if f"journal.{column} >" in sql]
        assert asked
        with closing(sqlite3.connect(sqlite_file(sqlite_url))) as db:
            for sql in asked:
                assert f"number_{column}" in str(db.execute(f"EXPLAIN QUERY PLAN {sql}", statements[sql]).fetchall())
    # Knowing the Loge is not enough where a Loge has 100,000 rows: cards are found by id, or among the pending ones.
    assert [
        step for step in plans if step.startswith("SEARCH records") and step.endswith(("(loge_id=?)", "kind=?)"))
    ] == []
