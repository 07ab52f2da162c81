"""/loge delete."""

import copy

from bot.db.removal import staging
from tests.data.campaigns import everything
from tests.databases import contents


async def test_a_loge_is_deleted_once_confirmed_with_its_journal(stage, evening, orator, ana):
    assert "irréversible" in (await orator.slash("loge delete")).refusal
    assert "Livia" in await everything(stage)
    question = copy.deepcopy(orator.find("Confirmer"))
    assert "a supprimé" in (await orator.press("Confirmer")).public
    left = await contents(stage.url)
    assert [name for name, rows in left.items() if rows] == ["servers"] and len(left["servers"]) == 1
    assert (await orator.slash("undo")).refusal
    assert "n'existe pas" in (await ana.press_stale("Points")).refusal
    await stage.player("cleo", "Livia")
    assert "n'existe pas" in (await orator.press("Confirmer", question)).refusal
    assert await stage.sheet("Livia")


async def test_only_that_loge_goes_and_its_channel_returns_to_the_default_one(stage, orator, ana):
    there = orator.at(stage.dc.channel())
    await there.slash("loge create", name="Lyon")
    await stage.player("ben", "Marc", place=there.user.place)
    await there.slash("loge delete")
    await there.press("Confirmer")
    assert "Livia" in await there.slash("loge show")
    assert "Marc" not in await everything(stage)


async def test_a_player_or_a_former_orator_deletes_nothing(stage, orator, ana):
    assert "Orator" in (await ana.slash("loge delete")).refusal
    await orator.slash("loge delete")
    await orator.slash("loge orator", member=ana)
    assert "Orator" in (await orator.press("Confirmer")).refusal
    await ana.slash("loge delete")
    await ana.press("Annuler")
    assert "Livia" in await ana.slash("loge show")


async def test_a_purge_that_a_crash_cut_short_is_finished_later(stage, orator, ana, monkeypatch):
    async def crashed(_store):
        pass

    await orator.slash("loge delete")
    with monkeypatch.context() as patch:
        patch.setattr(staging, "purge", crashed)
        await orator.press("Confirmer")
    assert "Livia" not in await orator.slash("loge show")
    assert "Livia" in await everything(stage)
    await staging.purge(stage.store)
    assert "Livia" not in await everything(stage)
