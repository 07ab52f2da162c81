"""Stored documents change only by a step, and one that cannot be read stays out of the way."""

import copy

import pytest
from sqlalchemy import func, update

from bot.db import tables
from bot.db.play import loading
from bot.db.upkeep.backups import back_up
from bot.db.upkeep.unreadable import unreadable
from bot.model.storing import documents
from tests.databases import restore

from ..stage import sheet_file
from . import pins


def test_no_stored_field_is_renamed_or_dropped_without_an_upgrade():
    assert sorted(pins.pinned() - pins.declared()) == [], pins.__doc__


def test_every_stored_field_is_pinned():
    assert sorted(pins.declared() - pins.pinned()) == [], "run: python -m tests.data.pins"


def test_a_key_that_no_field_takes_is_an_error_and_not_a_default():
    with pytest.raises(ValueError, match="scenario_count"):
        documents.load("loge", {"id": 1, "scenario_count": 3})


async def damage(stage, table, old, new, **which):
    await stage.stop()
    async with stage.store.engine.begin() as connection:
        await connection.execute(update(table).filter_by(**which).values(data=func.replace(table.c.data, old, new)))
    await stage.store.engine.dispose()
    await stage.start()


@pytest.mark.parametrize("edit", [('"sang":6', '"sang":9'), ('"sheet"', '"feuille"')], ids=["a rule", "a key"])
async def test_a_damaged_sheet_stops_only_what_uses_it(stage, orator, ana, ben, edit):
    await damage(stage, tables.records, *edit, key="livia")
    for refused in (ana.slash("roll", aptitude="agir"), orator.slash("character show", character="Livia")):
        assert "ordo doctor" in (await refused).refusal
    assert "s'appelle déjà" in (await ben.slash("character import", file=sheet_file("Livia"))).refusal
    assert (await ben.slash("roll", aptitude="agir")).public
    assert (await ana.slash("roll", aptitude="4D")).public
    assert (await orator.slash("rest")).public
    (found,) = [str(each) async for each in unreadable(stage.store.query)]
    assert found.startswith("character 1 (livia) of Loge ")


async def test_a_damaged_loge_keeps_its_channel_and_the_others_play(stage, orator, ana):
    await ana.slash("roll", aptitude="agir")
    lyon = orator.at(stage.dc.channel())
    await lyon.slash("loge create", name="Lyon")
    await damage(stage, tables.loges, '"name":"Lyon"', '"name":"Lyon","motto":1')
    assert "ordo doctor" in (await lyon.slash("roll", aptitude="4D")).refusal
    assert (await ana.slash("roll", aptitude="agir")).public


async def test_an_action_loads_its_own_loge_however_large_and_no_other(stage, orator, ana, monkeypatch):
    lyon = orator.at(stage.dc.channel())
    await lyon.slash("loge create", name="Lyon")
    for number in range(loading.PAGE + 1):
        if not number % 20:
            player = stage.member(f"player{number}", place=lyon.user.place)
        await player.slash("character import", file=sheet_file(f"Lyonnais {number}"))
    await stage.restart()
    loaded, read = [], loading.read_record
    monkeypatch.setattr(loading, "read_record", lambda kind, data: loaded.append(kind) or read(kind, data))
    assert (await ana.slash("roll", aptitude="agir")).public
    assert loaded.count("character") == 1
    assert f"Lyonnais {loading.PAGE}" in (await player.slash("roll", aptitude="agir")).public
    assert loaded.count("character") == loading.PAGE + 2


async def test_a_button_posted_before_a_restore_is_refused(stage, ana, ben, tmp_path):
    await ana.slash("roll", aptitude="percevoir/4", dice=[1] * 5)
    kept = copy.deepcopy(ana.find("Écoute 2R"))
    await back_up(stage.url, backup := tmp_path / "older.bak")
    await ana.slash("hazard fire", size="incendie", dice=[5] * 4)
    lost = copy.deepcopy(ana.find("Appliquer"))
    await restore(backup, stage.url)
    assert "sauvegarde" in (await ana.press("Appliquer", lost)).refusal
    stage.dc.advance(5)
    await ana.slash("hazard fire", size="torche", dice=[5])
    assert "sauvegarde" in (await ana.press("Appliquer", lost)).refusal
    assert (await stage.vitals("Livia")).sang == 6
    assert (await ana.press("Écoute 2R", kept, dice=[5, 5])).public
