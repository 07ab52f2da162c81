"""What Discord may send, by its documentation, that discord.py alone handles badly."""

import asyncio
import gzip

import pytest

from ..data.campaigns import bring, exported, newcomer
from ..standin import fake
from ..standin.world import CATEGORY, TEXT, VOICE, Place

STAGE, FORUM = 13, 15


@pytest.fixture
def bare(monkeypatch):
    """A channel that the bot cannot view arrives with only what Discord promises."""
    payload, promised = Place.payload, ("id", "type", "position", "parent_id", "guild_id")

    def promised_only(place):
        whole = payload(place)
        return {key: whole[key] for key in promised} if whole.get("name") == "___hidden___" else whole

    monkeypatch.setattr(Place, "payload", promised_only)


@pytest.mark.parametrize("kind", [VOICE, STAGE, TEXT, FORUM, CATEGORY])
async def test_a_hidden_channel_with_only_the_promised_keys_stops_nothing(stage, dc, ana, ben, bare, kind):
    hidden = dc._create(dc._world.add_place("hidden", dc.home, kind=kind), only=[ana.user])
    dc.overwrite(hidden, ben.user, deny=1 << 10)
    assert (await ana.slash("roll", aptitude="agir")).public
    assert stage.bot.get_channel(int(hidden.id))
    await stage.restart()
    assert (await ana.slash("roll", aptitude="agir")).public
    assert stage.bot.get_channel(int(hidden.id))


async def test_such_a_channel_keeps_its_secrets(stage, dc, ana, ben, bare):
    await ana.at(dc.channel(only=[ana.user], voice=True)).slash("note", text="Le médaillon")
    assert "médaillon" in await ana.slash("journal show") and "médaillon" not in await ben.slash("journal show")


async def test_a_refused_card_is_logged_with_its_command_and_fields_and_nobodys_text(
    stage, dc, ana, caplog, monkeypatch
):
    route, fault = dc._rest._route, {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "Livia is too long"}]}
    refusal = 400, {"code": 50035, "message": "Invalid Form Body", "errors": {"components": {"0": {"content": fault}}}}
    rolled = await ana.slash("roll", aptitude="percevoir/4", dice=[1] * 5)
    for acting, named in (
        (ana.slash("roll", aptitude="agir"), "/roll"),
        (ana.press("+1 Obscur", rolled.message), "obscur"),
    ):
        answers = [refusal]
        monkeypatch.setattr(dc._rest, "_route", lambda *call, left=answers: left.pop() if left else route(*call))
        caplog.clear()
        dc.patience, acting = 0, asyncio.create_task(acting)
        assert await dc.until(lambda: caplog.text)
        acting.cancel()
        assert (
            f"{named}: HTTPException, HTTP 400, code 50035 (components.0.content: BASE_TYPE_BAD_LENGTH)" in caplog.text
        )
        assert "Livia" not in caplog.text
        await stage.bot.dispatcher.idle()


async def test_a_loge_file_may_be_as_large_as_the_interaction_allows(stage, orator, ana, monkeypatch):
    content = gzip.compress(gzip.decompress(await exported(orator)), 0) + bytes(11 << 20)  # gzip allows padding
    assert "10 Mio" in (await bring(newcomer(stage), content)).refusal
    monkeypatch.setattr(fake, "FILE_LIMIT", 20 << 20)
    stage.dc.patience = 60
    assert (await bring(newcomer(stage), content)).public
