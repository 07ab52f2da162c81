"""Several names in one option make one action."""

import pytest

from tests.playing import refusal


async def gauges(stage, name):
    return [getattr(await stage.vitals(each), name) for each in ("Livia", "Marc")]


@pytest.mark.parametrize(
    "typed", ["Livia, Marc", "livia et marc", "Livia and Marc", "Livia Marc", "<@{ana}> <@{ben}>", "Marc,Liv,Livia"]
)
async def test_both_gain_and_one_undo_takes_it_back(stage, ana, ben, orator, typed):
    typed = typed.format(ana=ana.id, ben=ben.id)
    await orator.slash("obscur spend", amount=2, character=typed)
    told = (await orator.slash("obscur gain", amount=1, character=typed)).public
    assert "Livia · Obscur 4 → 5" in told
    assert "Marc · Obscur 4 → 5" in told
    await orator.slash("undo")
    assert await gauges(stage, "obscur") == [4, 4]


async def test_a_refusal_for_one_changes_nothing_and_says_for_whom(stage, ana, ben, orator):
    await ana.slash("obscur spend", amount=1)
    assert "Marc · " in await refusal(stage, orator.slash("obscur gain", amount=1, character="Livia, Marc"))


@pytest.mark.parametrize(("path", "options"), [("obscur spend", {"amount": 1}), ("hazard asphyxia", {})])
async def test_a_player_cannot_slip_another_s_magister_into_the_list(stage, ana, ben, path, options):
    assert "Marc" in await refusal(stage, ana.slash(path, character="Livia, Marc", **options))


async def test_each_last_point_is_confirmed(stage, ana, ben, orator):
    assert "Livia" in await orator.slash("obscur spend", amount=6, character="Livia, Marc")
    assert "Marc" in (await orator.press("Confirmer")).refusal
    assert await gauges(stage, "obscur") == [6, 6]
    await orator.press("Confirmer")
    assert await gauges(stage, "obscur") == [0, 0]


async def test_each_has_an_agony_of_their_own(stage, ana, ben, orator):
    fallen = await orator.slash("sang wound", amount=6, character="Livia, Marc")
    assert await gauges(stage, "sang") == [0, 0]
    assert sum("Endurer" in label for label in fallen.labels) == 2, fallen


async def test_a_hazard_gives_each_a_card(stage, ana, ben, orator):
    burnt = await orator.slash("hazard fire", size="torche", character="Livia, Marc", dice=[4, 4])
    livia, marc = burnt.messages
    await ben.press("Appliquer", marc)
    assert await gauges(stage, "sang") == [6, 5]
    await ana.press("Appliquer", livia)
    assert await gauges(stage, "sang") == [5, 5]


async def test_one_npc_attacks_both_and_a_group_is_sent_to_a_fight(stage, ana, ben, orator):
    assert "/fight start" in await refusal(stage, orator.slash("npc", level="fort", count=2, against="Livia, Marc"))
    await orator.slash("npc", level="fort", name="Boris", against="Livia et Marc")
    await ana.press("Riposter")
    exchange = (await ben.press("Riposter")).public
    assert all(f"{name} · " in exchange for name in ("Boris", "Livia", "Marc"))


async def test_some_rest_and_the_others_do_not(stage, ana, ben, orator):
    await stage.player("cleo", "Nour")
    await orator.slash("obscur spend", amount=2, character="Livia, Marc, Nour")
    await orator.slash("rest", character="Livia, Marc")
    assert min(await gauges(stage, "obscur")) > (await stage.vitals("Nour")).obscur


async def test_two_names_are_not_taken_for_the_one_that_joins_them(stage, ana, ben, orator):
    await stage.player("cleo", "Jean-Marc")
    await stage.player("dan", "Jean Roy")
    for typed, meant in {"Jean Roy, Marc": "Jean Roy, Marc", "jean marc": "Jean-Marc"}.items():
        asked = await orator.slash("ask", aptitude="agir", who=typed)
        assert all(each in asked.public for each in meant.split(", "))
    assert (await orator.slash("ask", aptitude="agir", who="Jean, Marc")).refusal
    await stage.player("eve", "Jean")
    for typed in ("Jean, Marc", "Livia, Jean, Marc"):
        assert "Marc, Jean <@" in (await orator.slash("ask", aptitude="agir", who=typed)).public
    assert (await orator.slash("ask", aptitude="agir", who="Livia Jean Marc")).refusal
