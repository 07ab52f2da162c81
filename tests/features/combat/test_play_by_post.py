"""A fight played over weeks, by people who are never there at the same time."""

import time

from tests.standin import EPHEMERAL
from tests.standin.reading import pings

WEEK = 7 * 24 * 3600


def pinged(result):
    """Only a new message notifies."""
    new = [each for each in result.messages if each is not result.reply.source]
    return {user for message in new for user in pings(message)}


async def test_a_confrontation_finishes_weeks_and_restarts_later_and_pings_whoever_is_next(
    stage, ana, ben, orator, monkeypatch
):
    async def weeks_pass(count):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + count * WEEK)
        # Private messages are lost when a Discord client closes.
        for key in [key for key, message in live.items() if message["flags"] & EPHEMERAL]:
            del live[key]
        await stage.restart()
        await orator.slash("session start")

    live = stage.dc.messages
    stage.dc.forbid_channel_routes = True  # nothing may rest on editing an older message
    assert pinged(await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="2D")) == {ben.id}
    await weeks_pass(3)
    assert pinged(await ben.press("Riposter", dice=[4, 4, 4, 1, 4, 1, 1, 1])) == {ana.id}
    await weeks_pass(1)
    await ana.press("Mes dés")
    await ana.press("+1 Obscur")
    await ana.press("Valider")
    await ben.press("Mes dés")
    revealed = await ben.press("Valider", dice=[5, 5])
    assert "Livia l'emporte" in revealed.public
    assert pinged(revealed) == {ana.id}
    assert ((await stage.vitals("Livia")).obscur, (await stage.vitals("Marc")).sang) == (5, 4)
