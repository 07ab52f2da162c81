"""A real process, stopped under load."""

import asyncio
import itertools
import random
import signal
import sqlite3
from collections import Counter
from contextlib import closing

import psutil
import pytest
from sqlalchemy import select

from bot.db import tables
from bot.db.engine import sqlite_file
from bot.db.play.store import Store
from bot.db.rows import read_record

from ..databases import documents
from ..stage import plain, sheet_file
from .trials import locked

OBSCUR = 9999


async def seated(dc, place, name):
    user = dc.user(name, place=place)
    await dc.slash(user, "character import", file=sheet_file(name, obscur=OBSCUR, obscur_max=OBSCUR))
    return user


def is_result(body):
    """Any message but "thinking". No action here can be refused."""
    return bool(body and (body.get("data") or body).get("components"))


async def assert_whole(url, acknowledged):
    """Each action costs 1 Obscur, so a sheet, its entries and its cards must all tell the same count."""
    if file := sqlite_file(url):
        with closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert not database.execute("PRAGMA foreign_key_check").fetchall()
    async with Store(url) as store:
        log, held = tables.journal.c, tables.records.c
        entries = (await store.query(select(log.key, log.actor_id, log.action, log.loge_id, log.number))).all()
        sheets = [read_record("character", data) for (data,) in await store.query(documents("character"))]
        cards = await store.query(select(held.loge_id, held.id).where(held.data.contains('"kind":"roll"')))
    assert acknowledged <= {each.key for each in entries}
    spent = Counter(each.actor_id for each in entries if each.action != "import")
    assert Counter({each.owner: OBSCUR - each.sheet.vitals.obscur for each in sheets}) == spent
    assert set(map(tuple, cards)) == {(each.loge_id, each.number) for each in entries if each.action == "roll"}
    return spent.total()


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.stress)])
async def test_a_kill_under_load_loses_nothing_acknowledged_and_leaves_nothing_half_done(
    dc, launch, database_url, kills
):
    chance, places = random.Random(5), [dc.guild() for _ in range(4)]
    await launch()
    players = [await seated(dc, place, f"P{number}") for place in places for number in range(4)]
    actions = [("obscur spend", {"amount": 1}), ("roll", {"aptitude": "agir", "difficulty": 3, "obscur": 1})]
    answered = asyncio.Event()

    async def play(user):
        for command, options in itertools.cycle(actions):
            await dc.slash(user, command, **options)
            answered.set()

    for _ in range(kills):
        answered.clear()
        load = [asyncio.create_task(play(user)) for user in players]
        await asyncio.wait_for(answered.wait(), 10)
        await asyncio.sleep(chance.uniform(0, 0.15))
        psutil.Process(dc.pid()).kill()
        for task in load:
            task.cancel()
        await asyncio.gather(*load, return_exceptions=True)
        await dc.kill()
        await launch()  # the bot is the first to open what the kill left

    told = [call for call in dc.calls if call.path.startswith(("interactions", "webhooks")) and is_result(call.body)]
    acknowledged = {int(call.path.split("/")[2]) for call in told}
    assert len(acknowledged) >= len(players) + kills
    stored = await assert_whole(database_url, acknowledged)
    assert "Traceback" not in dc.log
    print(f"{kills} kills: {len(acknowledged) - len(players)} acknowledged, {stored} stored")


async def test_sigterm_finishes_the_commands_in_hand_and_turns_new_ones_away(dc, launch, database_url):
    await launch()
    ana, process = await seated(dc, dc.home, "Livia"), psutil.Process(dc.pid())
    dc.patience = 0
    async with locked(database_url):
        in_hand = await asyncio.gather(*(dc.slash(ana, "obscur spend", amount=1) for _ in range(10)))
        assert not any(reply.text for reply in in_hand)
        process.send_signal(signal.SIGTERM)
        async with asyncio.timeout(5):
            while "redémarre" not in (await dc.slash(ana, "help")).text:
                pass
        assert "n'a pas compté" in plain((await dc.slash(ana, "obscur spend", amount=1)).text)
    assert await dc.until(lambda: not process.is_running(), 10)
    assert all("→" in reply.text for reply in in_hand)
    assert await assert_whole(database_url, {int(reply.id) for reply in in_hand}) == 10
    assert "Traceback" not in dc.log
