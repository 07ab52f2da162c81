"""An exchange offers another for as long as its NPC stands, wherever that changes."""

from tests.standin import labels


async def test_an_exchange_follows_its_npc_out_of_the_fight_and_back(ana, orator):
    await orator.slash("cast add", name="Viktor", level="faible")
    await orator.slash("npc", level="viktor", against="livia")
    exchange = (await ana.press("Riposter", dice=[1, 1, 4, 4, 4, 4, 1])).messages[-1]
    assert "Nouvel échange" in labels(exchange)
    await orator.slash("damage", weapon="2D", target="viktor", dice=[4, 4])
    assert "Nouvel échange" not in labels(exchange)
    await orator.slash("undo")
    assert "Nouvel échange" in labels(exchange)
