"""A command that takes one of the shared text options need not clean it."""

import pytest
from discord import AppCommandOptionType
from discord.app_commands import Transformer

from bot.ui.commands import options
from tests.stage import sheet_file

TEXTS = {
    name: each
    for name, each in vars(options).items()
    if isinstance(each, Transformer) and each.type is AppCommandOptionType.string
}


async def test_every_shared_text_option_cleans():
    cleaned = {name: await each.transform(None, " Re\u0301\u200bmi \u202e\t Roux ") for name, each in TEXTS.items()}
    assert {"Name", "Remark", "Passage", "Played", "Magisters", "Rollable"} <= set(cleaned)
    assert cleaned == dict.fromkeys(TEXTS, "Rémi Roux")


async def test_a_pasted_name_is_found_whatever_it_hides(stage, ana, orator):
    await orator.slash("sang wound", amount=1, character="\u202eLi\u200bvia")
    assert (await stage.vitals("Livia")).sang == 5


@pytest.mark.parametrize(
    ("command", "given"), [("note", {"text": "Le majordome ment", "to": "\u200b"}), ("rest", {"character": "\u200b"})]
)
async def test_an_invisible_name_does_not_stand_for_everyone(ana, orator, command, given):
    result = await orator.slash(command, **given)
    assert result.refusal and not result.public


@pytest.mark.parametrize("blank", ["\u200b", "\u2060", "\u200e \u200d", "\u3164", "\xad\ufe0f"])
async def test_a_name_or_a_note_that_shows_nothing_is_refused(stage, ana, blank):
    before = await stage.stored()
    assert "Un nom est vide" in (await ana.slash("character import", file=sheet_file("Igor"), name=blank)).refusal
    assert "Cette note est vide" in (await ana.slash("note", text=blank)).refusal
    assert await stage.stored() == before


@pytest.mark.parametrize("filler", ["\u115f", "\u1160", "\u3164", "\uffa0"])
async def test_a_filler_does_not_make_a_taken_name_new(ana, ben, filler):
    taken = await ben.slash("character import", file=sheet_file("Igor"), name="Livia")
    disguised = await ben.slash("character import", file=sheet_file("Igor"), name=f"Livia{filler}")
    assert disguised.refusal == taken.refusal


async def test_a_joiner_stays_beside_what_it_joins(ana):
    assert "👩\u200d🔬" in await ana.slash("note", text="👩\u200d🔬")
