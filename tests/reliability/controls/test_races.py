"""Whatever arrives at once, or twice, counts exactly once."""

import asyncio

import pytest

from bot.core.actions import ACTIONS
from bot.model.journal import Audience
from bot.ui.delivery import answer
from tests.reliability.trials import journal, locked, together
from tests.stage import reads
from tests.standin import walk
from tests.steps.controls import button
from tests.steps.found import CASES, DRAFTING, REPEATABLE

WRITING = [verb for verb, action in ACTIONS.items() if action.button and action.writes and verb not in REPEATABLE]


@pytest.mark.parametrize("verb", WRITING)
async def test_five_simultaneous_clicks_count_once(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    stored, earlier = await stage.stored(), len(await journal(stage.store))
    await together(stage, [control.use() for _ in range(5)])
    entries = (await journal(stage.store))[earlier:]
    assert len([entry for entry in entries if entry.changes]) == (verb not in DRAFTING), "see tests/steps/README.md"
    assert len([entry for entry in entries if entry.audience is Audience.EVERYONE]) <= 1
    assert (await stage.stored())[:-1] != stored[:-1]


async def test_five_simultaneous_erasures_leave_the_others_playing(stage, ana, ben, orator):
    control = await CASES["erase"](ana, ben, orator)
    await together(stage, [control.use() for _ in range(5)])
    assert "Livia" not in await ben.slash("character list")
    assert "6 → 5" in (await ben.slash("obscur spend", amount=1)).public


async def test_fifty_simultaneous_changes_to_one_character_each_count(stage):
    ana = await stage.player("ana", "Livia", obscur=60, obscur_max=60)
    results = await together(stage, [stage.dc.slash(ana.user, "obscur spend", amount=1) for _ in range(50)])
    assert (await stage.vitals("Livia")).obscur == 10
    assert len(await journal(stage.store, "obscur-spend")) == 50
    for left in range(10, 60):
        assert sum(f"Obscur {left + 1} → {left}" in each.public for each in results) == 1


async def test_two_players_answering_one_card_at_once_both_count(stage, ana, ben, orator):
    await orator.slash("scenario end", points=15)
    await together(stage, [button(each, "Points").use() for each in (ana, ben)])
    assert [(await stage.sheet(name)).evolution for name in ("Livia", "Marc")] == [15, 15]


async def test_field_report_double_spend_of_the_last_obscur(stage):
    ana = await stage.player("ana", "Livia", obscur=1)
    card = await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    buy = button(ana, "+1 Obscur")
    questions = await together(stage, [buy.use(), buy.use()])
    await together(stage, [stage.dc.click(ana.user, each.message, "Confirmer") for each in questions])
    assert (await stage.vitals("Livia")).obscur == 0
    assert "1/3" in reads(card.message)


async def test_field_report_double_spend_of_the_last_reroll(stage, ana):
    card = await ana.slash("roll", aptitude="se battre", difficulty=2, dice=[1] * 4)
    reroll = button(ana, "Mains nues 1R")
    stage.dice.script.extend([5, 5])
    await together(stage, [reroll.use(), reroll.use()])
    assert "1/2" in reads(card.message)
    assert list(stage.dice.script) == [5]


async def test_field_report_double_spend_of_an_atout(stage, ana):
    results = await together(stage, [stage.dc.slash(ana.user, "atout use", name="papa") for _ in range(2)])
    refused, played = sorted(results, key=lambda each: each.public)
    assert "déjà servi" in refused.refusal
    assert "Papa" in played.public


async def test_field_report_double_spend_of_damage(stage, ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[5, 5])
    await together(stage, [button(each, "Appliquer").use() for each in (ana, orator)])
    assert (await stage.vitals("Livia")).sang == 4


async def test_field_report_double_spend_of_evolution_points(stage, orator):
    ana = await stage.player("ana", "Livia", evolution=15)
    shop = await ana.slash("evolve")
    (menu,) = (each for each in walk(shop.message) if "options" in each)
    dearest = [each["value"] for each in menu["options"] if "15" in each["label"]][:2]
    assert len(dearest) == 2
    await together(stage, [button(ana, "Acheter un niveau", [each]).use() for each in dearest])
    assert (await stage.sheet("Livia")).evolution == 0
    assert len(await journal(stage.store, "raise")) == 1


async def redeliver(stage, reply):
    """Deliver an interaction again. The gateway keeps its order, so the bot has it once the next one is answered."""
    stage.dc.resend(reply)
    await stage.dc.autocomplete(reply.user, "roll", "aptitude", "")
    await stage.bot.dispatcher.idle()


async def test_an_interaction_redelivered_while_it_runs_counts_once(stage, ana, monkeypatch):
    monkeypatch.setattr(answer, "PATIENCE", 0)
    stage.dc.patience = 0
    async with locked(stage.url):
        reply = await stage.dc.slash(ana.user, "obscur spend", amount=1)
        stage.dc.resend(reply)
        await asyncio.sleep(0.05)
    await stage.bot.dispatcher.idle()
    assert (await stage.vitals("Livia")).obscur == 5
    assert ana.sees().count("6 → 5") == 1


@pytest.mark.parametrize("slow", [False, True], ids=["quick", "deferred"])
@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
async def test_an_interaction_redelivered_later_counts_once_and_keeps_its_answer(
    stage, ana, monkeypatch, restart, slow
):
    spent = await ana.slash("obscur spend", amount=1)
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[1] * 5)
    bought = await ana.press("+1 Obscur")
    before, shown = await stage.stored(), [reads(each.message) for each in (spent, bought)]
    if restart:
        await stage.restart()
    if slow:
        monkeypatch.setattr(answer, "PATIENCE", 0)
    for each in (spent, bought):
        await redeliver(stage, each.reply)
    assert await stage.stored() == before
    assert reads(stage.dc.messages[spent.message["id"]]) == shown[0]
    assert "1/3" in reads(stage.dc.messages[bought.message["id"]])
    assert ana.sees().count("6 → 5") == 1


async def test_a_refused_command_does_not_count_when_redelivered(stage, ana):
    refused = await ana.slash("obscur gain", amount=1)
    assert refused.refusal
    await ana.slash("obscur spend", amount=2)
    await redeliver(stage, refused.reply)
    assert (await stage.vitals("Livia")).obscur == 4
