"""Rights are those on the channel concerned, and Manage Server can always recover a Loge."""

import discord
import pytest

from tests.standin.permissions import MANAGE_CHANNELS


@pytest.fixture
async def eve(stage):
    """She manages her own channel only, where she has created a Loge."""
    eve = stage.member("eve", place=stage.dc.channel(name="eve"))
    stage.dc.overwrite(eve.user.place, eve.user, allow=MANAGE_CHANNELS)
    assert (await eve.slash("loge create", name="Mienne")).public
    return eve


@pytest.mark.parametrize("played", [False, True])
async def test_managing_one_channel_takes_no_other(stage, eve, played):
    campaign = stage.dc.channel(name="campagne")
    if played:
        await stage.player("ana", "Livia", place=campaign)
    (file,) = (await eve.slash("loge export")).files.items()
    assert "Gérer les salons" in (await eve.slash("loge bind", channel=campaign)).refusal
    for there in (eve.at(campaign), eve.at(stage.dc.thread(campaign))):
        assert "Gérer les salons" in (await there.slash("loge bind")).refusal
        assert "Gérer les salons" in (await there.slash("loge create", name="Autre")).refusal
        assert "Gérer les salons" in (await there.slash("loge import", file=file, name="Autre")).refusal
    stage.dc.overwrite(campaign, eve.user, allow=MANAGE_CHANNELS)
    bound = await eve.slash("loge bind", channel=campaign)
    assert "Confirmer" in bound.labels if played else "Mienne" in bound.public


async def test_a_right_that_is_lost_before_confirming_no_longer_counts(stage, eve, ana):
    stage.dc.overwrite(ana.user.place, eve.user, allow=MANAGE_CHANNELS)
    await eve.slash("loge bind", channel=ana.user.place)
    stage.dc.overwrite(ana.user.place, eve.user)
    assert "Gérer les salons" in (await eve.press("Confirmer")).refusal


async def test_a_category_takes_the_right_on_it_and_on_each_of_its_channels(stage, eve):
    category = stage.dc.category()
    inside = stage.dc.channel(category=category)
    assert (await eve.slash("loge bind", channel=category)).refusal
    stage.dc.overwrite(category, eve.user, allow=MANAGE_CHANNELS)
    assert (await eve.slash("loge bind", channel=category)).refusal
    stage.dc.overwrite(inside, eve.user, allow=MANAGE_CHANNELS)
    assert "Mienne" in (await eve.slash("loge bind", channel=category)).public


async def test_manage_server_recovers_a_loge_whose_channel_and_orator_are_gone(stage, eve):
    ana = await stage.player("ana", "Livia", place=eve.user.place)
    stage.dc.delete_channel(eve.user.place)
    del stage.dc.home.members[eve.id]
    role = stage.dc.role("staff", perms=discord.Permissions(manage_guild=True).value)
    office = stage.dc.channel(only=[role])
    manager = stage.member("mia", place=office, roles=[role])
    assert "/loge orator" in (await manager.slash("loge bind", loge="Mienne")).public
    assert "/loge orator" in (await manager.slash("loge export")).refusal
    assert (await manager.slash("loge orator", member=manager)).public
    assert (await manager.slash("loge export")).files
    await manager.slash("loge bind", channel=stage.dc.home.channel)
    page = await ana.at(stage.dc.home).slash("journal show")
    assert page.text.count("mia") >= 2, "the table reads what she did unseen"
    await manager.slash("loge delete")
    assert "Mienne" in (await manager.press("Confirmer")).public
