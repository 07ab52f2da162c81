"""A Loge of 100,000 entries is imported, exported, erased from and deleted, while another table plays."""

import asyncio
import gzip
import io
import time

import orjson
import psutil
import pytest

from bot.db.store import Store

from .campaigns import lengthened, newcomer

ENTRIES = 100_000
pytestmark = pytest.mark.stress


async def test_other_tables_play_on_whatever_is_done_to_a_long_journal(stage, evening, ana, monkeypatch):
    with gzip.open(content := io.BytesIO(), "wb", 6) as file:
        file.writelines(orjson.dumps(line) + b"\n" for line in lengthened(evening, ENTRIES))
    nina, bystander = newcomer(stage), await stage.player("bob", "Bob", place=stage.dc.guild())
    transact, locks, process = Store._transact, [], psutil.Process()

    async def timed(store, jobs):
        began = time.perf_counter()
        results = await transact(store, jobs)
        locks.append(time.perf_counter() - began)
        return results

    async def meanwhile(what, acting):
        began, memory, waits = time.perf_counter(), [process.memory_info().rss], []
        locks.clear()
        task = asyncio.ensure_future(acting)
        while not task.done() or stage.bot.dispatcher._in_hand:
            sent = time.perf_counter()
            assert "Bob" in (await stage.dc.slash(bystander.user, "roll", aptitude="agir")).text
            waits.append(time.perf_counter() - sent)
            memory.append(process.memory_info().rss)
            await asyncio.sleep(0.1)
        grown, p99 = (max(memory) - memory[0]) >> 20, sorted(waits)[len(waits) * 99 // 100]
        print(
            f"{what}: {time.perf_counter() - began:.1f} s, +{grown} MiB, longest lock {max(locks) * 1000:.0f} ms, "
            f"other table p99 {p99 * 1000:.0f} ms and worst {max(waits) * 1000:.0f} ms"
        )
        assert max(waits) < 1.5
        assert grown < 100
        return task

    monkeypatch.setattr(Store, "_transact", timed)
    dc = stage.dc
    dc.patience = 300
    await meanwhile("import", dc.slash(nina.user, "loge import", file=("loge.jsonl.gz", content.getvalue())))
    assert f"{ENTRIES + 1}" in nina.sees()
    export = await meanwhile("export", dc.slash(nina.user, "loge export"))
    (made,) = export.result().files.values()
    with gzip.open(io.BytesIO(made)) as file:
        assert orjson.loads(file.readline())["entries"] == ENTRIES + 1
    own = await meanwhile("privacy export", dc.slash(ana.user, "privacy export"))
    assert own.result().files
    await ana.slash("privacy erase")
    await meanwhile("erase", dc.click(ana.user, ana.find("Confirmer"), "Confirmer"))
    assert "effacées" in ana.sees()
    await nina.slash("loge delete")
    await meanwhile("delete", dc.click(nina.user, nina.find("Confirmer"), "Confirmer"))
    assert "a supprimé" in nina.sees()
