"""Release 0.2.0 answered in public with a command's options. Only deleting such a reply takes them back."""

import pytest

from tests.stage import reads
from tests.standin import EPHEMERAL

from .test_second_release import MESSAGES, people  # noqa: F401

pytestmark = pytest.mark.usefixtures("people")


@pytest.fixture
def zoe(request):
    return request.getfixturevalue("people")["zqxzoe"]


@pytest.fixture
def olga(request):
    return request.getfixturevalue("people")["olga"]


def showing(stage, words):
    return [each for each in stage.dc.messages.values() if words in reads(each) and not each["flags"] & EPHEMERAL]


def her_note(stage):
    return showing(stage, "zqx note publique")[0]


async def test_a_withdrawn_note_is_deleted(stage, zoe):
    note = her_note(stage)
    await zoe.press("Retirer", note)
    assert note["id"] not in stage.dc.messages and not showing(stage, "zqx note publique")


async def test_a_corrected_note_is_posted_anew_and_is_then_edited_like_any_other(stage, zoe):
    note = her_note(stage)
    await zoe.fill("Corriger…", {"text": "Tout autre chose"}, note)
    (anew,) = (each for each in showing(stage, "Tout autre chose") if each["id"] not in MESSAGES)
    assert note["id"] not in stage.dc.messages
    await zoe.press("Retirer", anew)
    assert anew["id"] in stage.dc.messages and not showing(stage, "Tout autre chose")


async def test_an_erasure_deletes_her_replies_and_leaves_the_others(stage, zoe):
    note, others = her_note(stage), showing(stage, "Le registre cite Odessa")
    await zoe.press("Confirmer", (await zoe.slash("privacy erase")).message)
    assert note["id"] not in stage.dc.messages
    assert others[0]["id"] in stage.dc.messages


async def test_an_undone_note_is_deleted(stage, olga):
    note = her_note(stage)
    number = int(reads(note).rpartition("n° ")[2])
    if "Confirmer" in (await olga.slash("undo", entry=number)).labels:
        await olga.press("Confirmer")
    assert note["id"] not in stage.dc.messages
