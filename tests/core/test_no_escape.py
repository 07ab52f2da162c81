"""Roundabout ways for a player to get what the rules deny."""

import re

import pytest

from tests.playing import duel
from tests.stage import sheet_file
from tests.standin import pings

WIN = [4, 4, 4, 4, 1, 1, 1, 1]


def number(result):
    return int(re.findall(r"n° (\d+)", result.text)[-1])


async def test_undoing_an_atout_s_new_name_does_not_refresh_it(ana):
    renamed = await ana.slash("atout rename", name="Papa", new_name="Père")
    await ana.slash("atout use", name="Père")
    assert (await ana.slash("undo", entry=number(renamed))).public
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal


async def test_undoing_a_character_s_new_name_refreshes_no_atout(ana):
    await ana.slash("character edit")
    await ana.fill("Identité", {"name": "Lydia"})
    renamed = await ana.press("Enregistrer")
    await ana.slash("atout use", name="Papa")
    assert (await ana.slash("undo", entry=number(renamed))).public
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal


async def test_importing_again_with_the_atout_under_another_name_does_not_refresh_it(ana):
    await ana.slash("atout use", name="Papa")
    await ana.slash("atout rename", name="Papa", new_name="Père")
    await ana.slash("character delete")
    await ana.press("Confirmer")
    await ana.slash("character import", file=sheet_file("Livia"))
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal
    assert (await ana.slash("atout use", name="Anna")).public


async def test_playing_a_new_character_does_not_keep_the_orator_from_refusing_it(stage, orator, ben, ana):
    await ana.slash("obscur spend", amount=2)
    await ben.slash("obscur spend", amount=2)
    await orator.slash("rest")
    assert "va quitter" in (await orator.press("Refuser")).refusal
    assert "refuse" in (await orator.press("Confirmer")).public
    assert "Livia" not in await orator.slash("character list")
    for entry, obscur in ((5, 4), (4, 6), (3, 6)):  # what it did since no longer stands in the way of any undo
        assert (await orator.slash("undo", entry=entry)).public
        assert (await stage.vitals("Marc")).obscur == obscur


@pytest.mark.parametrize("threat", ["damage", "agony", "fight", "fall"])
async def test_a_player_cannot_delete_a_character_to_escape_thrown_dice(ana, ben, orator, threat):
    if threat == "damage":
        await ana.slash("damage", weapon="poing", target="Marc", dice=[5])
    elif threat == "agony":
        await ben.slash("sang wound", amount=6)
    elif threat == "fall":
        await ben.slash("hazard fall", metres="3", dice=[1, 1, 1])
    else:
        await ana.slash("confront", opponent=ben, aptitude="se-battre")
        await ben.press("Riposter")
    assert "/loge show" in (await ben.slash("character delete")).refusal
    assert "Confirmer" in (await orator.slash("character delete", character="Marc")).labels


async def test_wounds_are_applied_before_the_next_exchange(ana, ben):
    reveal = await duel(ana, ben, WIN, weapon="6D", damage=[5] * 6)
    assert "Appliquer" in (await ben.press("Nouvel échange", reveal.messages[-2])).refusal
    applied = await ben.press("Appliquer")
    assert "Marc agonise" in applied and "Nouvel échange" not in applied.labels


async def test_a_firearm_is_not_silently_traded_for_fists(ana, ben, orator):
    assert "Viser" in (await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="pistolet")).refusal
    npc = await orator.slash("npc", level="fort", against="Marc", aptitude="se-battre", weapon="pistolet")
    assert "Viser" in npc.refusal


async def test_a_tie_pings_the_fighter_who_answered_first(ana, ben):
    reveal = await duel(ana, ben, [4, 1, 1, 1, 4, 1, 1, 1])
    assert "Départager" in reveal.labels
    assert pings(reveal.messages[-1]) == {ana.id, ben.id} - {reveal.reply.user.id}


async def test_a_rest_names_whose_gauge_moved_and_one_of_no_length_gives_nothing(ana, ben, orator):
    await ana.slash("obscur spend", amount=2)
    assert "au moins 1" in (await orator.slash("rest", nights=0)).refusal
    assert "Livia · Obscur 4 → 5" in await orator.slash("rest")
    assert "Livia · Obscur 4 → 5" in await ben.slash("journal show")
