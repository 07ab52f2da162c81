"""ordo export-loge and ordo import-loge, beside a running bot."""

import asyncio
import os

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from bot.core import context
from bot.core.table import roster
from bot.db import tables
from bot.features.transfers import loge_file
from bot.features.transfers.loge_file import Limits
from bot.hosting.loge_commands import export_loge, import_loge
from tests.data.campaigns import everything, exported, lines_of, newcomer
from tests.picture_files import RED, colours, picture_file
from tests.stage import sheet_file


@pytest.fixture
def ordo(stage, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", stage.url)

    async def run(command, *args, typed=None):
        return await asyncio.to_thread(CliRunner().invoke, command, list(map(str, args)), input=typed)

    return run


def where(member):
    place = member.user.place
    return "--server", place.guild.id, "--channel", place.id, "--orator", member.id


async def test_the_host_moves_a_loge_that_is_too_large_for_discord(stage, evening, ordo, tmp_path, monkeypatch):
    monkeypatch.setattr(loge_file, "IN_DISCORD", Limits(10, 10))
    loge, file = (await stage.store.query(select(tables.loges.c.id))).scalar_one(), tmp_path / "loge.jsonl.gz"
    assert (await ordo(export_loge, loge, file)).exit_code == 0
    assert file.read_bytes() == evening
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    assert "File exists" in (await ordo(export_loge, loge, file)).output

    nina = newcomer(stage)
    await nina.slash("loge settings", language="en")
    nina = nina.at(stage.dc.channel(nina.user.place.guild))
    assert "Imported Lyon" in (await ordo(import_loge, file, *where(nina), "--name", "Lyon")).output
    board = await nina.slash("loge show")
    assert "Lyon" in board and "Marc" in board


async def test_the_host_moves_a_loges_pictures_with_it(stage, ana, ordo, tmp_path):
    await ana.slash("character edit", image=picture_file(RED))
    loge, file = (await stage.store.query(select(tables.loges.c.id))).scalar_one(), tmp_path / "loge.zip"
    assert "pictures (1)" in (await ordo(export_loge, loge, file)).output
    assert (await ordo(import_loge, file, *where(nina := newcomer(stage)))).exit_code == 0
    assert colours(stage, (await nina.slash("character show", character="Livia")).message) == [RED]


async def test_a_loge_that_is_past_the_limits_of_play_opens_whole_and_only_stops_growing(
    stage, evening, ordo, tmp_path, monkeypatch
):
    monkeypatch.setattr(roster, "MAX_IN_LOGE", 1)
    monkeypatch.setattr(context, "MAX_WAITING", 1)
    (file := tmp_path / "loge.jsonl.gz").write_bytes(evening)
    assert (await ordo(import_loge, file, *where(nina := newcomer(stage)))).exit_code == 0
    assert lines_of(await exported(nina))[2:-1] == lines_of(evening)[2:]
    assert "au plus" in (await nina.slash("character import", file=sheet_file("Nour"))).refusal
    assert "attendent déjà" in (await nina.slash("ask", aptitude="agir")).refusal
    assert (await nina.slash("roll", aptitude="agir", character="Livia")).public
    assert (await nina.slash("character give", character="Livia", member=nina)).public


async def test_the_host_is_asked_before_a_channel_in_play_is_taken(stage, evening, orator, ordo, tmp_path):
    (file := tmp_path / "loge.jsonl.gz").write_bytes(evening)
    assert (await ordo(import_loge, file, *where(orator), typed="n\n")).exit_code == 1
    assert (await everything(stage)).count("Brouillon") == 1
    assert (await ordo(import_loge, file, *where(orator), typed="y\n")).exit_code == 0
    assert "Loge importée" in await orator.slash("loge show")


async def test_a_wrong_loge_or_file_is_one_clear_line(orator, ordo, tmp_path):
    missing = await ordo(export_loge, 12, file := tmp_path / "loge.jsonl.gz")
    assert (missing.exit_code, file.exists()) == (1, False)
    assert "No Loge has the number 12" in missing.output
    file.write_text("{}")
    foreign = await ordo(import_loge, file, *where(orator))
    assert foreign.exit_code == 1 and foreign.output.startswith("Error: This is not a Loge file")
