"""Who has what in their dossier, wherever an item meets the rest of play."""

import pytest

from tests.features.story.reading import reads_of
from tests.picture_files import BLUE, picture_file
from tests.standin import APP_ID
from tests.steps.controls import button

from .writing import edit, listed, opened, titles, write

LETTER = ["La lettre"]


@pytest.fixture
async def given(ana, ben, orator):
    """To Livia alone, with a picture."""
    await write(orator, pictures=[picture_file()])
    return await orator.fill("Révéler à…", {"readers": ["Livia"]})


@pytest.fixture
def aside(stage, ana, orator):
    return stage.dc.channel(name="cave", only=[ana.user, orator.user, APP_ID])


def knows_nothing(player):
    return not any(each in player.sees() for each in ("La lettre", "jamais", "faussaire")) and not player.sees_files()


async def test_an_item_is_nowhere_for_a_player(stage, ana, orator):
    await write(orator)
    await edit(orator, {"players": "Fuyez, jamais ne revenez."})
    ref = listed(await orator.slash("dossier"))["La lettre"]
    opening = button(orator, "Ouvrir…", [ref])
    refusals = [await stage.run(opening.use(ana))]
    await orator.slash("undo")
    await orator.slash("undo")
    refusals.append(await stage.run(opening.use(ana)))
    assert refusals[0].refusal == refusals[1].refusal
    assert not await titles(ana) and knows_nothing(ana) and not await reads_of(ana, "lettre", "jamais")


async def test_a_title_is_on_no_voir_card_or_undo_and_a_redo_gives_it_back(stage, ana, ben, orator, given):
    assert "Note pour Livia" in given.public and "Révélé : Livia" in given
    assert "La lettre" in await ana.press("Voir") and await titles(ana) == LETTER
    undone = await orator.slash("undo")
    assert not await titles(ana) and "Pas encore révélé" in await opened(orator)
    assert "jamais" not in ana.sees() and not ana.sees_files()
    await orator.slash("undo", entry=int(undone.text.rpartition("n° ")[2]))
    await stage.restart()
    assert await titles(ana) == LETTER and not await titles(ben) and knows_nothing(ben)


async def test_what_is_revealed_in_an_aside_stays_there(ana, ben, orator, aside):
    await write(orator.at(aside))
    assert f"<#{aside.id}>" in await orator.at(aside).press("Révéler")
    assert await titles(ana) == LETTER and "Partager" not in (await opened(ana)).labels
    assert not await titles(ben) and knows_nothing(ben)


async def test_a_note_for_one_revealed_in_an_aside_is_not_drawn_at_the_table(ana, ben, orator, aside):
    await orator.slash("note", text="Ne descendez jamais", title="La lettre", to="Livia")
    await opened(orator.at(aside))
    await orator.at(aside).fill("Révéler à…", {"readers": ["table"]})
    assert await titles(ana) == LETTER and not await titles(ben) and knows_nothing(ben)


async def test_a_borrower_has_only_what_came_during_the_loan(stage, ana, ben, orator, given):
    await orator.slash("session start")
    await ana.slash("character lend", member=ben)
    assert not await titles(ben)
    await write(orator, title="La clef")
    await orator.fill("Révéler à…", {"readers": ["Livia"]})
    await opened(ben, "La clef")
    sharing = button(ben, "Partager")
    await orator.slash("session end")
    assert not await titles(ben) and await titles(ana) == ["La clef", "La lettre"]
    assert (await stage.run(sharing.use())).refusal


async def test_the_dead_keep_their_clues_and_are_given_no_more(stage, ana, orator, given):
    await orator.slash("sang wound", amount=6, character="Livia")
    await orator.slash("sang wound", amount=1, character="Livia")
    if not (await stage.vitals("Livia")).dead:
        await orator.press("Confirmer")
    await ana.confirm(await ana.slash("character delete", character="Livia"))
    assert await titles(ana) == LETTER and "Révélé : Livia" in await opened(orator)
    assert "Livia" not in str((await orator.press("Révéler à…")).reply.callback)


async def test_a_manager_who_plays_stands_in_without_the_secrets(stage, ana, orator):
    await write(orator)
    reveal = button(orator, "Révéler")
    await orator.slash("loge orator", member=orator, remove=True)
    manager = ana.at(ana.user.place, admin=True)
    assert not await titles(manager) and (await stage.run(reveal.use(manager))).refusal
    assert "readers" in str((await manager.press("Écrire…")).reply.callback)
    assert knows_nothing(ana)


async def test_an_old_screen_reveals_nothing_that_it_did_not_show(stage, ana, orator):
    await write(orator)
    old, form = button(orator, "Révéler"), await orator.press("Révéler à…")
    await edit(orator, {"players": "Feldman est coupable."})
    await stage.restart()
    assert "coupable" in (await stage.run(old.use())).refusal
    assert not (await orator.submit(form, {"readers": ["table"]})).public
    assert not await titles(ana)


async def test_a_second_screen_says_that_it_was_revealed_and_then_works(ana, orator):
    first, second = await write(orator), await opened(orator)
    await orator.press("Révéler", first.message)
    assert "Révélé" in (await orator.press("Révéler", second.message)).refusal
    assert "jamais" in (await orator.press("Révéler", second.message)).public
    assert await titles(ana) == LETTER


async def test_partager_posts_it_as_it_was_received_and_once(stage, ana, ben, orator, given):
    await edit(orator, {"players": "Feldman est coupable."})
    await opened(ana)
    twice = button(ana, "Partager")
    shared = await ana.press("Partager")
    assert "jamais" in shared.public and "Transmise par ana" in shared.public and len(ben.sees_files()) == 1
    assert not {"Partager", "Corriger…"} & set(shared.labels) and not (await stage.run(twice.use())).public
    assert await titles(ana) == await titles(ben) == LETTER and "coupable" not in ben.sees()
    await ana.slash("undo")
    assert not await titles(ben) and knows_nothing(ben) and await titles(ana) == LETTER


@pytest.mark.parametrize("how", ["undo", "withdrawal"])
async def test_taking_a_clue_back_takes_its_shared_copy(ana, ben, orator, given, how):
    stub = given.messages[-1]
    await ana.press("Voir", stub)
    await ana.press("Partager")
    if how == "undo":
        await orator.slash("undo", entry=int(given.public.rpartition("n° ")[2]))
    else:
        await orator.press("Retirer", (await orator.press("Voir", stub)).message)
    assert not await titles(ana) and not await titles(ben) and knows_nothing(ben) and knows_nothing(ana)
    assert "Pas encore révélé" in await opened(orator)


async def test_ones_own_note_from_an_aside_is_shared_at_the_table(ana, ben, aside):
    await ana.at(aside).slash("note", text="Je ne dors jamais", title="La lettre")
    assert "Partager" not in (await opened(ana.at(aside))).labels and not await titles(ben)
    await opened(ana)
    assert "jamais" in (await ana.press("Partager")).public
    assert await titles(ana) == await titles(ben) == LETTER


async def test_an_erased_orator_takes_their_items_and_their_words(stage, ana, ben, orator, given):
    await ana.press("Voir")
    await ana.press("Partager")
    await orator.confirm(await orator.slash("privacy erase"))
    stored = str(await stage.stored())
    assert not any(each in stored for each in ("La lettre", "jamais", "faussaire"))
    assert not await titles(ana) and knows_nothing(ben)


async def test_an_erased_reader_leaves_the_item_whole(ana, orator, given):
    await ana.confirm(await ana.slash("privacy erase"))
    screen = await opened(orator)
    assert "jamais" in screen and "Livia" not in screen


async def test_a_word_for_the_orators_calls_them_and_nobody_else_reads_it(ana, ben, orator):
    await orator.slash("loge orator", member=orator)
    sent = await ana.slash("note", text="Je ne dors jamais", title="La lettre", image=picture_file(), to="orator")
    assert "Note pour l'Orator" in sent.public and f"<@{orator.id}>" in sent.public
    assert "jamais" in await orator.press("Voir") and (await ben.press("Voir")).refusal
    assert await titles(orator) == await titles(ana) == LETTER and not await titles(ben)
    assert await reads_of(orator, "jamais") and knows_nothing(ben) and not await reads_of(ben, "jamais")


async def test_a_long_note_is_its_authors_until_they_reveal_it(ana, ben, orator):
    words = "Je ne dors jamais.\n\n" * 150
    assert not (await write(ana, {"title": "La lettre", "text": words})).public
    assert await titles(ana) == await titles(orator) == LETTER and not await titles(ben)
    await opened(ana)
    await ana.press("Révéler")
    assert ben.sees().count("jamais") == 150


@pytest.mark.parametrize("change", [{"title": "Le billet"}, {"pictures": [picture_file(BLUE)]}])
async def test_only_its_author_brings_back_a_notes_former_title_or_picture(ana, orator, change):
    await ana.slash("note", text="Un indice", title="La lettre", image=picture_file())
    await ana.fill("Corriger…", change)
    assert "cette personne seule" in (await orator.slash("undo", entry=3)).refusal
    assert (await ana.slash("undo")).public and await titles(ana) == LETTER
