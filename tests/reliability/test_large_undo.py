"""Whatever the bot let grow can be undone, and no undo holds the write lock for long."""

import time

import pytest

from bot.db.play.writer import Writer
from bot.features.transfers import loge_file

from ..data.campaigns import bring, exported, lines_of, newcomer, packed
from ..databases import documents


async def crowded(ana, orator, size):
    """The file of a Loge with so many tired Magisters, each of another player."""
    await ana.slash("obscur spend", amount=2)
    header, *lines = lines_of(await exported(orator))
    (livia,) = (each["character"] for each in lines if "character" in each)
    last = lines[-1]["entry"]
    added = range(3, size + 2)
    others = [livia | {"id": n, "owner": n, "sheet": livia["sheet"] | {"name": f"M{n}"}} for n in added]
    records = [each for each in lines if "entry" not in each] + [{"character": each} for each in others]
    entries = [each for each in lines if "entry" in each] + [
        {"entry": last | {"number": n, "changes": []}} for n in added
    ]
    return packed([header | {"entries": size + 1}, *records, *entries])


@pytest.mark.parametrize("size", [pytest.param(1100), pytest.param(2000, marks=pytest.mark.stress)])
async def test_a_rest_of_a_crowded_loge_is_undone(stage, ana, orator, size, monkeypatch):
    monkeypatch.setattr(loge_file, "IN_DISCORD", loge_file.FOR_THE_HOST)
    nina = newcomer(stage)
    stage.dc.patience = 60
    await bring(nina, await crowded(ana, orator, size))
    before = sorted((await stage.store.query(documents("character"))).scalars())
    assert len(before) == size + 1
    assert "Obscur 4 → 5" in await nina.slash("rest")
    assert "Obscur 5 → 4" in await nina.slash("undo")
    assert sorted((await stage.store.query(documents("character"))).scalars()) == before


@pytest.mark.stress
async def test_an_old_entry_of_a_journal_of_100_000_is_undone_in_a_moment(stage, ana, orator, monkeypatch):
    """The worst case: every later entry changed another field of the same sheet, so none ends the search."""
    await ana.slash("sang wound", amount=1)
    await ana.slash("obscur spend", amount=1)
    header, *lines = lines_of(await exported(orator))
    spends = ({"entry": lines[-1]["entry"] | {"number": number}} for number in range(4, 100_001))
    nina, transact, locks = newcomer(stage), Writer._transact, []
    stage.dc.patience = 300
    await bring(nina, packed([header | {"entries": 100_000}, *lines, *spends]))
    while stage.bot.dispatcher._in_hand:
        await stage.bot.dispatcher.idle()
    await nina.slash("loge show")

    async def timed(writer, jobs):
        began = time.process_time()
        results = await transact(writer, jobs)
        locks.append(time.process_time() - began)
        return results

    monkeypatch.setattr(Writer, "_transact", timed)
    assert "Sang 5 → 6" in await nina.slash("undo", entry=2)
    assert "n° 100000" in (await nina.slash("undo", entry=3)).refusal
    assert "va quitter" in (await nina.slash("undo", entry=1)).refusal
    print("CPU under the lock, in ms:", [round(each * 1000) for each in locks])
    assert max(locks) < 0.1
