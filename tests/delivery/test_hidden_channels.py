"""Discord does not tell the bot who may do what in a channel that the bot cannot view."""

from ..standin import APP_ID
from ..standin.permissions import MANAGE_CHANNELS, VIEW


async def test_its_story_is_read_from_inside_and_from_elsewhere_once_the_bot_is_let_in(stage, ana, ben, orator):
    den = stage.dc.channel(only=[ana.user, orator.user])
    await orator.at(den).slash("roll", aptitude="4D", note="zqden")
    assert "zqden" in await ana.at(den).slash("journal show")
    assert "zqden" not in await ana.slash("journal show")
    stage.dc.overwrite(den, APP_ID, allow=VIEW)
    assert "zqden" in await ana.slash("journal show")
    assert "zqden" not in await ben.slash("journal show")


async def test_whoever_manages_it_can_bind_it_from_another_channel(stage, ana, ben):
    den = stage.dc.channel(only=[ben.user])
    stage.dc.overwrite(den, ana.user, allow=VIEW | MANAGE_CHANNELS)
    stage.dc.overwrite(own := stage.dc.channel(), ana.user, allow=MANAGE_CHANNELS)
    stage.dc.overwrite(other := stage.dc.channel(only=[]), ana.user, allow=VIEW)
    await ana.at(own).slash("loge create", name="Lyon")
    assert (await ana.at(own).slash("loge bind", channel=other)).refusal
    assert (await ana.at(own).slash("loge bind", channel=den)).public
    assert "Lyon" in await ben.at(den).slash("loge show")


async def test_a_channel_can_be_named_on_a_server_without_the_bot_user(stage, orator):
    server = stage.dc.guild(bot=False)
    olga, annex = orator.at(server, admin=True), stage.dc.channel(server)
    await olga.slash("loge create", name="Lyon")
    assert (await olga.slash("loge bind", channel=annex)).public
    assert "Lyon" in await olga.at(annex).slash("loge show")
