import asyncio

from bot.ui.following import trickle
from bot.ui.following.trickle import Trickle


async def test_tables_take_turns_and_an_item_that_waits_is_done_once(monkeypatch):
    monkeypatch.setattr(trickle, "AT_ONCE", 2)
    monkeypatch.setattr(trickle, "PAUSE", 0)
    work = Trickle((done := []).append, list)
    work.add(1, "abcde")
    assert done == ["a", "b"]
    work.add(1, "e")
    work.add(2, "xy")
    for _ in range(20):
        await asyncio.sleep(0)
    assert "".join(done) == "abexcyd"
    work.add(2, "z")
    assert done[-1] == "z"


def test_a_table_keeps_only_the_chosen_items_waiting(monkeypatch):
    monkeypatch.setattr(Trickle, "_step", lambda self: None)
    work = Trickle((done := []).append, lambda items: sorted(items)[-2:])
    for each in range(100):
        work.add(1, [each])
    work.flush()
    assert done == [98, 99]
