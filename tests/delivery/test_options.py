"""Anyone can read a command's options on its first reply, if that is public."""

import pytest

from ..stage import sheet_file
from ..standin import EPHEMERAL


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("note", {"text": "Le majordome ment"}),
        ("note", {"text": "4821"}),
        ("note", {"text": "percevoir"}),
        ("roll", {"aptitude": "percevoir", "note": "la cave"}),
        ("roll", {"aptitude": "percevoir #la cave"}),
        ("roll", {"aptitude": "percevoir #4821"}),
        ("roll", {"aptitude": "percevoir/2 note:12"}),
        ("roll", {"aptitude": "percevoir", "character": "Livia"}),
        ("roll", {"aptitude": "percevoir character:Livia"}),
        ("obscur spend", {"amount": 1, "reason": "un pacte"}),
        ("sang wound", {"amount": 1, "character": "Livia"}),
        ("session end", {"summary": "Tout a brûlé"}),
        ("loge settings", {"bond": "Un serment"}),
        ("npc", {"level": "fort", "name": "Viktor"}),
    ],
)
async def test_words_and_names_are_answered_in_private_and_only_the_result_stays(stage, command, options):
    orator = stage.member("orator", admin=True)
    await orator.slash("character import", file=sheet_file())
    await orator.slash("session start")
    result = await orator.slash(command, **options)
    assert result.public
    assert not result.reply.shows_options
    assert not [each for each in result.messages if each["flags"] & EPHEMERAL and "options" in str(each)]


async def test_so_is_a_member(stage):
    orator = stage.member("orator", admin=True)
    result = await orator.slash("loge orator", member=stage.member("bob"))
    assert result.public and not result.reply.shows_options


@pytest.mark.parametrize(
    "aptitude",
    ["percevoir", "Savoir-faire/4", "percevoir difficulty:2", "4D 2R", "4d2r", "se battre 2", "Percevoir 5D", "écoute"],
)
async def test_a_plain_roll_takes_one_call(stage, aptitude):
    alice = await stage.player("alice", "Livia")
    before = len(stage.dc.calls)
    result = await alice.slash("roll", aptitude=aptitude)
    assert result.public and result.reply.shows_options
    assert len(stage.dc.calls) == before + 1
