"""The Orator's NPCs: written down or remembered, recalled by name, and hidden until they appear."""

import pytest

from bot.features.cast import editing, summoning
from tests.features.combat.fighting import HIT, MISS, card
from tests.playing import refusal
from tests.standin import APP_ID, walk

PORTRAIT = "https://example.org/viktor.png"


@pytest.fixture
async def viktor(orator):
    return await orator.slash(
        "cast add", name="Viktor", level="fort", weapon="poignard", note="Ment", portrait=PORTRAIT
    )


async def test_players_learn_nothing_of_an_npc_until_it_appears_and_never_its_note(stage, ana, orator, viktor):
    async def heard():
        for path, options in (("cast list", {}), ("journal show", {}), ("damage", {"weapon": "1D", "target": "Vikk"})):
            await ana.slash(path, **options)
        asked = (("damage", "target"), ("damage", "attacker"), ("npc", "level"), ("cast edit", "name"))
        return ana.sees() + str([await ana.suggestions(path, option, "vi") for path, option in asked])

    await orator.slash("npc", level="viktor", secret=True)
    assert "Viktor" not in await heard()
    assert "Ment" in await orator.slash("cast list") and await orator.suggestions("npc", "level", "vi") == ["Viktor"]
    rolled = await orator.slash("npc", level="viktor", dice=HIT)
    assert PORTRAIT in str(list(walk(rolled.message)))
    assert "Viktor" in await ana.slash("cast list") and "Ment" not in await heard()


async def test_only_an_orator_changes_the_cast(stage, ana, viktor):
    for path, options in (("add", {"level": "fort"}), ("edit", {}), ("remove", {})):
        assert "Orator" in await refusal(stage, ana.slash(f"cast {path}", name="Viktor", **options))


async def test_its_name_alone_recalls_it_with_its_wounds_until_the_scenario_ends(stage, ana, orator, viktor):
    assert "Poignard" in await orator.slash("fight start", foes="viktor")
    await ana.press("Frapper", dice=[*HIT, *MISS, 4])
    await orator.slash("fight end")
    assert "1 blessure" in await orator.slash("npc", level="Viktor", against="Livia")
    assert "Viktor Blessures 2/6" in await ana.press("Riposter", dice=[*MISS, *HIT, 4])
    assert "Blessures 2/6" in await orator.slash("cast list")
    await orator.slash("scenario end", points=1)
    assert "Blessures 0/6" in await orator.slash("cast list")


async def test_the_orator_clears_its_wounds_in_the_open_fight_too(stage, ana, orator, viktor):
    started = await orator.slash("fight start", foes="viktor")
    await orator.slash("damage", weapon="2D", target="viktor", dice=[4, 4])
    assert "Blessures 2/6" in card(stage, started) and "Blessures 2/6" in await orator.slash("cast edit", name="viktor")
    await orator.press("Effacer ses blessures")
    assert "Blessures 0/6" in card(stage, started)


async def test_a_single_named_npc_is_remembered_and_a_group_is_not(ana, orator):
    await orator.slash("npc", level="moyen", name="Portier")
    await orator.slash("npc", level="moyen", name="Garde", count=2)
    await orator.slash("npc", level="moyen")
    await orator.slash("fight start", foes="2 Russe faible, Igor fort pelle")
    assert await orator.suggestions("cast edit", "name", "") == ["Igor", "Portier"]


async def test_several_of_one_name_are_modelled_on_it(ana, orator, viktor):
    started = await orator.slash("fight start", foes="2 Viktor")
    assert "Viktor 2 Blessures 0/6" in started and "Poignard (fort)" in started


async def test_an_edit_keeps_the_name_and_a_removal_can_be_undone(stage, ana, orator, viktor):
    await orator.slash("cast edit", name="vik")
    edited = await orator.fill("Modifier…", {"level": "faible", "sang": "10", "weapon": "knife"})
    assert "Blessures 0/10" in edited and "Couteau de cuisine" in edited and "Ment" in edited
    assert not (await orator.slash("cast remove", name="viktor")).public
    assert "vide" in await orator.slash("cast list")
    assert not (await orator.slash("undo")).public and "Blessures 0/10" in await orator.slash("cast list")


async def test_bad_entries_are_refused(stage, orator, viktor):
    for options, words in (
        ({"name": "Strong"}, "niveau"),
        ({"name": "Igor", "portrait": "http://example.org/a.png"}, "https"),
    ):
        assert words in await refusal(stage, orator.slash("cast add", level="fort", **options))


async def test_a_full_cast_refuses_an_entry_and_remembers_nobody_more(stage, ana, orator, monkeypatch):
    for module in (editing, summoning):
        assert module.MAX_CAST == 1000
        monkeypatch.setattr(module, "MAX_CAST", 11)
    for number in range(11):
        await orator.slash("cast add", name=f"Figurant {number:02}", level="faible")
    assert "11 PNJ" in await refusal(stage, orator.slash("cast add", name="Igor", level="fort"))
    assert "Igor" in (await orator.slash("fight start", foes="Igor fort")).public
    await orator.slash("cast list")
    assert "Figurant 10" in (last := await orator.press("Suivante ›")) and "Igor" not in last


@pytest.mark.parametrize("typed", ["fort", "strong", "Fort (4D)", "fo"])
async def test_a_level_is_typed_in_either_language(stage, typed):
    orator = stage.member("olga", admin=True, locale="en-US")
    assert (await orator.slash("npc", level=typed, dice=HIT)).public


async def test_an_npc_met_in_a_private_channel_is_known_only_to_those_who_see_it(stage, ana, ben, orator):
    den = stage.dc.channel(only=[ana.user, orator.user, APP_ID])
    await orator.at(den).slash("npc", level="fort", name="Indic")
    assert "Indic" in await ana.slash("cast list") and "Indic" not in await ben.slash("cast list")
    await orator.slash("npc", level="indic")
    assert "Indic" in await ben.slash("cast list")


@pytest.mark.parametrize("how", ["archived", "deleted"])
async def test_an_npc_met_in_a_private_thread_stays_known_as_long_as_its_story(stage, ana, ben, orator, how):
    den = stage.dc.thread(stage.dc.home.channel, only=[ana.user, orator.user, APP_ID])
    await orator.at(den).slash("npc", level="fort", name="Indic")
    await ana.at(den).slash("roll", aptitude="percevoir")
    await orator.at(den).slash("npc", level="fort", name="Tueur")  # nothing shows that she was still there
    stage.dc.archive(den) if how == "archived" else stage.dc.delete_channel(den)
    await stage.restart()
    for command in ("journal show", "cast list", "dossier"):
        hers, his = await ana.slash(command), await ben.slash(command)
        assert "Indic" in hers and "Tueur" not in hers and "Indic" not in his, command


async def test_an_npc_leaves_the_cast_only_once_their_fight_is_over(ana, orator):
    await orator.slash("fight start", foes="Brann fort")
    assert "prend part à un combat" in (await orator.slash("cast remove", name="Brann")).refusal
    await orator.slash("fight end")
    await orator.slash("cast remove", name="Brann")
    assert "Brann" not in await orator.slash("cast list")
