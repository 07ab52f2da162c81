"""Garder dans l’histoire: a message becomes its author's note, once, for those who could see it."""

import asyncio

import pytest

from tests.picture_files import BLUE, RED, colour_of, colours, picture_file
from tests.standin.wire import APP_ID

from .reading import journal, reads_of

KEEP = "Garder dans l’histoire"


async def test_a_message_is_kept_with_its_shape_and_its_pictures(stage, ana, ben):
    message = ana.write("# Lettre\n\n**Cher** ami,\n- une clef", picture_file(RED), picture_file(BLUE))
    kept = await ana.on_message(KEEP, message)
    assert "> \\# Lettre\n> \n> Cher ami,\n> - une clef" in kept.public and "Écrite par ana" in kept.public
    assert colours(stage, kept.message) == [RED, BLUE]
    assert await reads_of(ben, "une clef") == {"une clef"}
    assert "révélée" not in await ana.slash("undo")
    assert await reads_of(ben, "une clef") == set()


async def test_an_orator_keeps_it_as_its_authors_who_alone_corrects_it_and_may_withdraw_it(stage, orator, ben):
    cleo = stage.member("cleo")  # who has never used the bot
    message = cleo.write("Le phare est éteint")
    assert "Écrite par cleo" in (await orator.on_message(KEEP, message)).public
    assert "cleo : « Le phare est éteint »" in await journal(ben)
    assert "auteur" in (await orator.press("Corriger…")).refusal
    await cleo.press("Retirer")
    assert await reads_of(ben, "phare") == set() and "phare" not in ben.sees()
    assert "Seul son auteur" in (await orator.on_message(KEEP, message)).refusal
    assert "phare" in (await cleo.on_message(KEEP, message)).public
    assert "déjà" in (await orator.on_message(KEEP, message)).refusal


async def test_it_goes_with_its_authors_erasure_and_not_with_the_orators(stage, orator, ana, ben):
    await orator.on_message(KEEP, ana.write("Le phare est éteint", picture_file(RED)))
    await orator.confirm(await orator.slash("privacy erase"))
    assert "phare" in ben.sees() and RED in map(colour_of, ben.sees_files())
    await ana.confirm(await ana.slash("privacy erase"))
    assert "phare" not in ben.sees() + str(await stage.stored()) and not ben.sees_files()


async def test_keeping_it_twice_makes_one_note_even_at_once_or_after_a_restart(stage, orator, ana):
    message = ana.write("Le phare est éteint")
    await asyncio.gather(*(each.on_message(KEEP, message) for each in (ana, orator, ana)))
    await stage.restart()
    assert "déjà dans l'histoire" in (await ana.on_message(KEEP, message)).refusal
    assert (await journal(ana)).count("phare") == 1


async def test_it_is_for_those_who_could_see_it(stage, orator, ana, ben):
    den = stage.dc.channel(name="den", only=[ana.user, orator.user, APP_ID])
    message = ana.at(den).write("Le phare est éteint", picture_file())
    assert "autre salon" in (await ana.on_message(KEEP, message)).refusal
    await ana.at(den).on_message(KEEP, message)
    assert not ben.sees_files()
    assert await reads_of(ana, "phare") == {"phare"} and await reads_of(ben, "phare") == set()


async def test_another_player_is_refused_and_nothing_is_fetched(stage, orator, ana, ben):
    message, before = ana.write("Le phare", picture_file()), await stage.stored()
    stage.dc.blobs.clear()  # so that a download would be refused in other words
    assert "Seuls l'auteur" in (await ben.on_message(KEEP, message)).refusal
    assert "Seuls l'auteur" in (await ben.on_message(KEEP, ana.write("Le phare"))).refusal
    assert await stage.stored() == before


async def test_the_bots_own_message_is_not_kept(orator, ana):
    rolled = await ana.slash("roll", aptitude="agir")
    assert "personne" in (await orator.on_message(KEEP, rolled.message | {"components": []})).refusal


@pytest.mark.parametrize("file", [("plan.pdf", b"%PDF"), picture_file(name="SPOILER_plan.png")], ids=lambda x: x[0])
async def test_other_files_and_covered_pictures_are_left_out_and_said_to_be(ana, ben, file):
    assert "ni texte ni image" in (await ana.on_message(KEEP, ana.write("", file))).refusal
    kept = await ana.on_message(KEEP, ana.write("Le plan", file))
    assert "Le plan" in kept.public and "pièce jointe" in kept and not ben.sees_files()


async def test_a_picture_needs_no_words_and_a_typed_link_is_not_fetched(stage, ana):
    assert colours(stage, (await ana.on_message(KEEP, ana.write("", picture_file()))).message) == [RED]
    link = ana.write("", picture_file(BLUE))["attachments"][0]["url"]
    kept = await ana.on_message(KEEP, ana.write(link))
    assert link in kept.public and not stage.attached(kept.message)
    assert "une image" in await journal(ana)


async def test_an_orator_does_not_keep_again_what_its_author_undid(orator, ana):
    message = ana.write("Le phare est éteint")
    await orator.on_message(KEEP, message)
    await orator.slash("undo")
    assert "phare" in (await orator.on_message(KEEP, message)).public
    await orator.slash("undo")
    await ana.on_message(KEEP, message)
    await ana.slash("undo")
    assert "Seul son auteur" in (await orator.on_message(KEEP, message)).refusal
    assert "quai" in (await orator.on_message(KEEP, ana.write("Le quai est vide"))).public
    assert "phare" in (await ana.on_message(KEEP, message)).public
