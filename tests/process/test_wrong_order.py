"""A host who starts before restoring, or restores from the wrong folder."""

import json

from .running import ending, one_line


async def test_the_bot_does_not_start_on_nothing_beside_its_backups(start, tmp_path):
    (backup := tmp_path / "lost.db.daily.20200101-000000-000000.bak").touch()
    assert f"ordo restore {backup}" in await one_line(await start(DATABASE_URL="sqlite:///lost.db"))
    assert not (tmp_path / "lost.db").exists()


async def test_a_restore_from_another_folder_does_not_fill_a_database_that_the_bot_has_left(start, tmp_path):
    (default := tmp_path / "data" / "ordo").mkdir(parents=True)
    (default / "last-run.json").write_text(json.dumps(["/srv/ordo.db", "/srv"]))
    (tmp_path / "some.bak").touch()
    code, said = await ending(await start("restore", "some.bak", "--yes", DATABASE_URL=""))
    assert code == 1 and "from /srv. Run this in that folder" in said and not (default / "ordo.db").exists()
