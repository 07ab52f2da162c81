"""Several Loges, several servers, their Orators, and people who leave."""

import discord
import pytest

from tests.stage import sheet_file
from tests.standin.permissions import EVERYONE


@pytest.fixture
async def night(stage):
    """The Orator of the Loge Nuit, who manages channels but not the server."""
    rights = EVERYONE | discord.Permissions(manage_channels=True).value
    nina = stage.member("nina", place=stage.dc.channel(name="nuit"), perms=rights)
    assert "Nuit" in (await nina.slash("loge create", name="Nuit")).public
    return nina


async def loge_of(player):
    return (await player.slash("loge show")).text.splitlines()[0].removeprefix("### ")


async def test_an_ordinary_member_neither_creates_nor_binds_a_loge(ana, night):
    assert "Gérer" in (await ana.slash("loge create", name="Jour")).refusal
    assert "Orator" in (await ana.slash("loge bind", loge="Nuit")).refusal
    assert "déjà" in (await night.slash("loge create", name="NUIT")).refusal


async def test_each_loge_has_its_own_characters_orators_language_and_journal(stage, ana, orator, night):
    there = ana.at(night.user.place)
    assert "/magister" in (await there.slash("roll", aptitude="agir")).refusal
    await there.slash("character import", file=sheet_file("Livia", obscur=3))
    await night.slash("loge settings", language="en")
    assert "Obscur 3 → 2" in await there.slash("obscur spend", amount=1)
    assert "Obscur 6/6" in await ana.slash("loge show")
    assert "Obscur 3" not in await ana.slash("journal show")
    assert "Seul un Orator" in (await night.at(ana.user.place).slash("session start")).refusal
    assert "Only an Orator" in (await orator.at(night.user.place).slash("session start")).refusal


async def test_field_report_thread_versus_channel_state(stage, ana, night):
    there = ana.at(night.user.place)
    await there.slash("character import", file=sheet_file("Nora"))
    await there.slash("atout use", name="Papa")
    in_thread = ana.at(stage.dc.thread(night.user.place))
    assert "Nora" in (await in_thread.slash("roll", aptitude="agir")).public
    assert "déjà servi" in (await in_thread.slash("atout use", name="Papa")).refusal
    alone = ana.at(stage.dc.dm(ana.user))
    assert "/roll 4D 2R" in await alone.slash("roll", aptitude="agir")


async def test_taking_a_channel_already_played_in_asks_first_and_loses_nothing(ana, orator):
    assert "Confirmer" in (await orator.slash("loge create", name="Jour")).labels
    assert await loge_of(ana) == "Loge principale"
    assert "Jour" in (await orator.press("Confirmer")).public
    assert await loge_of(ana) == "Jour"
    await orator.slash("loge bind", loge="Loge principale")
    assert "Livia" in (await ana.slash("roll", aptitude="agir")).public


async def test_an_orator_binds_another_channel_and_can_undo_it(stage, night):
    annex = stage.dc.channel()
    await night.slash("loge bind", channel=annex)
    assert await loge_of(night.at(annex)) == "Nuit"
    assert "déjà" in (await night.slash("loge bind", channel=annex)).refusal
    await night.slash("undo")
    assert await loge_of(night.at(annex)) == "Loge principale"


async def test_an_orator_with_no_other_right_cannot_take_another_tables_channel(stage, ana, night):
    ben = stage.member("ben", place=night.user.place)
    await night.slash("loge orator", member=ben)
    assert "Gérer les salons" in (await ben.slash("loge bind", channel=ana.user.place)).refusal


async def test_a_card_stays_with_its_loge_when_its_channel_changes_hands(stage, ana, night):
    await ana.slash("roll", aptitude="agir/3")
    await night.slash("loge bind", channel=ana.user.place)
    await night.press("Confirmer")
    await ana.press("+1 Obscur")
    assert (await stage.vitals("Livia")).obscur == 5


@pytest.mark.parametrize("name", ["Loge principale", "Main Loge"])
async def test_no_loge_takes_the_default_ones_name_in_any_language(orator, name):
    assert "déjà" in (await orator.slash("loge create", name=name)).refusal


async def test_servers_never_see_each_other(stage, ana, orator):
    await ana.slash("obscur spend", amount=1)
    await orator.slash("loge orator", member=ana)
    abroad = stage.dc.guild()
    guest, host = ana.at(abroad), orator.at(abroad, admin=True)
    for path in ("character list", "loge show", "journal show", "character show", "undo"):
        assert "Livia" not in await guest.slash(path)
    assert not await host.suggestions("journal show", "character", "")
    assert (await host.slash("undo", entry=2)).refusal
    assert (await guest.slash("session start")).refusal
    await guest.slash("character import", file=sheet_file("Livia"))
    assert "Obscur 6 → 3" in await guest.slash("obscur spend", amount=3)
    assert "Obscur 5/6" in await ana.slash("character show")


async def test_a_manager_stands_in_only_while_there_is_no_orator(ana, ben, orator):
    assert (await ben.slash("loge orator", member=ben)).refusal
    assert "ana devient" in (await orator.slash("loge orator", member=ana)).public
    assert (await orator.slash("session start")).refusal
    assert (await orator.slash("character show", character="Marc")).refusal
    assert (await ana.slash("loge orator", member=ben)).public
    assert (await ben.slash("loge orator", member=ana, remove=True)).public
    assert (await ana.slash("session start")).refusal
    await orator.slash("loge orator", member=ben, remove=True)
    assert (await orator.slash("session start")).public


async def test_field_report_gm_or_player_leaves(stage, ana, ben, orator):
    gone, heir = stage.member("gus"), stage.member("hana")
    await orator.slash("loge orator", member=gone)
    await gone.slash("npc", level="faible", against="Marc", name="Garde")
    for leaver in (gone, ben):
        del stage.dc.home.members[leaver.id]
    await orator.slash("loge orator", member=heir)
    assert (await heir.slash("loge orator", member=gone, remove=True)).public
    await heir.press("Riposter", dice=[4, 4, 1, 1, 1, 1])
    assert "Garde l'emporte" in (await heir.press("Valider", dice=[5])).public
    await heir.slash("character give", member=ana, character="Marc")
    assert "Sang 5/6" in await ana.slash("character show", character="Marc")
