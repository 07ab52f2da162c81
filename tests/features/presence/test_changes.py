"""A scene stays true while players take up, lend and move their Magisters."""

import pytest

from tests.playing import erase
from tests.properties.play.state import State
from tests.stage import reads, sheet_file
from tests.standin.wire import APP_ID

from .test_scenes import EVERYONE, NO_MARC, asked, opened, present
from .test_scenes import cellar as cellar
from .test_scenes import cleo as cleo


async def test_an_absent_player_stays_so_with_another_magister(ben, cleo, orator):
    await present(orator, "Livia", "Nora")
    await ben.slash("character import", file=sheet_file("Zoé"))
    assert await asked(orator) == (["Livia", "Nora"], "Zoé")
    await present(orator, "Livia", "Nora", "Zoé")
    assert await asked(orator) == (["Livia", "Nora", "Zoé"], "")


async def test_an_absent_magister_comes_back_when_lent_to_someone_here(ana, ben, cleo, orator):
    await present(orator, "Livia", "Nora")
    await ben.slash("character lend", member=ana)
    await orator.slash("undo")
    assert await asked(orator) == NO_MARC
    await ben.slash("character lend", member=ana)
    assert await asked(orator) == EVERYONE


async def test_a_loan_brings_back_neither_its_lender_nor_an_absent_borrower(ana, ben, cleo, orator):
    await present(orator, "Livia")
    await ben.slash("character import", file=sheet_file("Zoé"))
    await ben.slash("character lend", character="Marc", member=cleo)
    assert await asked(orator) == (["Livia"], "Marc, Nora, Zoé")
    await ben.slash("character lend", character="Marc", member=ana)
    assert await asked(orator) == (["Livia", "Marc"], "Nora, Zoé")


async def test_a_form_left_open_pulls_nobody_out_of_a_newer_aside(orator, cellar):
    form = await opened(orator)
    await asked(cellar, who="Marc")
    assert "ont changé" in (await orator.submit(form, {"present": ["Livia", "Marc"]})).refusal
    assert await asked(orator) == NO_MARC


async def test_an_aside_awaits_the_magister_whom_its_player_takes_up(ben, orator, cellar):
    await asked(cellar, who="Marc et Nora")
    await ben.slash("character import", file=sheet_file("Zoé"))
    assert (await asked(cellar))[0] == ["Nora", "Zoé"]
    await asked(cellar, who="Marc")
    assert (await asked(cellar))[0] == ["Marc"]


async def test_a_private_thread_advises_no_option_to_a_button(stage, ben, cleo, orator):
    thread = orator.at(stage.dc.thread(stage.dc.home.channel, only=[orator.user, ben.user, APP_ID]))
    assert "`who`" in await thread.slash("ask", aptitude="agir")
    await thread.slash("orator")
    question = await thread.fill("Combat…", {"foes": "Ogre fort"})
    assert "fil est privé" in question and "`who`" not in question
    assert "Ogre" in (await thread.confirm(question)).public


async def test_a_private_thread_asks_before_it_awaits_the_whole_table(stage, ben, cleo, orator):
    thread = orator.at(stage.dc.thread(stage.dc.home.channel, only=[orator.user, ben.user, APP_ID]))
    question = await thread.slash("ask", aptitude="agir")
    assert "fil est privé" in question.refusal
    assert "Livia" in (await thread.confirm(question)).public
    await asked(thread, who="Marc")
    assert (await asked(thread))[0] == ["Marc"]


async def test_an_orator_whose_own_magister_is_alone_here_is_told_to_name_them(ana, cleo, orator):
    await orator.slash("loge orator", member=ana)
    await present(ana, "Livia")
    assert "hormis Livia" in (await ana.slash("ask", aptitude="agir")).refusal
    assert (await asked(ana, who="Livia"))[0] == (await asked(orator))[0] == ["Livia"]


async def test_a_sheet_in_an_aside_leaves_the_tables_request_alone(ben, orator, cellar):
    request = (await orator.slash("ask", aptitude="percevoir")).message
    await present(cellar, "Marc")
    there = ben.at(cellar.user.place)
    assert "Jet à lancer" not in await there.slash("magister")
    assert "Marc · Percevoir" in (await there.press("Percevoir 5D", dice=[4] * 5)).public
    assert "5 réussites" not in reads(request)
    assert "Jet à lancer" in await ben.slash("magister")


async def test_an_aside_warns_of_a_borrower_who_cannot_see_it(stage, ana, ben, cleo, orator):
    cellar = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    assert "ne voit pas ce salon" not in await cellar.slash("ask", aptitude="agir", who="Marc")
    await ben.slash("character lend", member=ana)
    assert "ne voit pas ce salon" in await cellar.slash("ask", aptitude="forcer")
    assert "ne voit pas ce salon" in await cellar.slash("fight start", foes="Viktor fort")


async def test_an_undo_puts_nobody_in_two_asides(stage, ben, cleo, orator):
    one, other = (orator.at(stage.dc.channel(only=[orator.user, ben.user, cleo.user, APP_ID])) for _ in range(2))
    await present(one, "Marc", "Nora")
    await present(one, "Nora")
    without_marc = (await State.of(stage)).entries
    await present(other, "Marc")
    assert "Annulation" in await one.slash("undo", entry=without_marc)
    assert [(await asked(each))[0] for each in (one, other)] == [["Nora"], ["Marc"]]


@pytest.mark.parametrize(("ended_by_owner", "then"), [(False, NO_MARC), (True, EVERYONE)])
async def test_an_absence_resumes_when_the_orator_ends_a_loan(ana, ben, cleo, orator, ended_by_owner, then):
    await present(orator, "Livia", "Nora")
    await orator.slash("character lend", member=ana, character="Marc")
    assert await asked(orator) == EVERYONE
    await (ben if ended_by_owner else orator).slash("character lend", member=ben, character="Marc")
    assert await asked(orator) == then


async def test_an_absence_resumes_when_the_borrower_is_erased_and_ends_when_the_orator_says(ana, ben, cleo, orator):
    await present(orator, "Livia", "Nora")
    await ben.slash("character lend", member=ana)
    await erase(ana)
    assert await asked(orator) == (["Nora"], "Marc")
    await present(orator, "Marc", "Nora")
    assert await asked(orator) == (["Marc", "Nora"], "")
