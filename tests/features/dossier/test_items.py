"""An Orator writes, reads, changes and plays an item."""

import random

import pytest
from sqlalchemy import event

from bot.features.dossier import lists
from bot.features.rolls.written import rolls_in
from bot.model.items import cut
from tests.picture_files import BLUE, GREEN, RED, colours, picture_file
from tests.standin import walk
from tests.steps.controls import button

from .writing import LONG, clues, edit, listed, opened, run, titles, write


async def test_the_screen_shows_what_reveler_gives_then_the_orators_part_then_who_knows(stage, ana, orator):
    screen = await write(orator, pictures=[picture_file(RED)])
    shown = [each.get("content", "image") for each in walk(screen.message) if "content" in each or "items" in each]
    theirs, picture, ours, known = shown[-4:]
    assert "La lettre" in theirs and "*jamais*" in theirs and picture == "image"
    assert "faussaire" in ours and "Pas encore révélé" in known
    revealed = await orator.press("Révéler")
    assert "La lettre" in revealed.public and "*jamais*" in revealed.public and "Révélé : dans <#" in revealed
    assert colours(stage, revealed.messages[-1]) == [RED]
    assert "faussaire" not in ana.sees()
    again = await opened(ana)
    assert "*jamais*" in again.refusal and colours(stage, again.message) == [RED] and not again.labels


async def test_players_keep_their_version_until_it_is_revealed_again(ana, orator):
    await write(orator)
    await orator.press("Révéler")
    assert "version précédente" in await edit(orator, {"title": "Le billet", "players": "Fuyez."})
    assert await titles(ana) == ["La lettre"] and "jamais" in await opened(ana)
    assert "précédente" not in await orator.press("Révéler")
    assert await titles(ana) == ["Le billet"] and await titles(orator) == ["Le billet"]
    await orator.slash("undo")
    assert await titles(ana) == ["La lettre"]


async def test_passages_of_either_part_add_up(ana, orator):
    await write(orator)
    form = await orator.press("Révéler un passage…")
    assert "jamais" in str(form.reply.callback) and "faussaire" in str(form.reply.callback)
    assert "un passage" in await orator.submit(form, {"text": "Dans le tiroir."})
    await orator.fill("Révéler un passage…", {"title": "Un billet", "text": "Ne descendez pas."})
    assert await titles(ana) == ["Un billet", "La lettre"]
    assert "faussaire" not in ana.sees() and "jamais" not in ana.sees()


async def test_any_picture_is_shown_alone_with_no_title(stage, ana, orator):
    await write(orator, pictures=[picture_file(RED)])
    screen = await edit(orator, {"orators": [picture_file(BLUE), picture_file(GREEN)]}, "Images…")
    assert colours(stage, screen.message) == [RED]
    assert colours(stage, (await orator.press("Images")).message) == [BLUE]
    await orator.press("Suivante ›")
    shown = await orator.press("Montrer")
    assert colours(stage, shown.messages[-1]) == [GREEN] and len(ana.sees_files()) == 1
    assert "La lettre" not in ana.sees() and await titles(ana) == ["Image"]
    await orator.press("Retirer l'image")
    assert "Une image" in await opened(orator)
    assert colours(stage, (await opened(ana, "Image")).message) == [GREEN]


async def test_a_long_item_has_pages_and_an_edit_changes_only_its_page(ana, orator):
    await clues(orator, ["Le journal"], players=LONG, orators="Tout est faux.")
    assert len(LONG) > 100_000
    page = await opened(orator, "Le journal")
    assert "Paragraphe 0." in page and "Paragraphe 9." not in page and len(page.messages) == 1
    assert "Paragraphe 6." in await orator.press("Suivante ›")
    await orator.press("Modifier…")
    assert "Page 2 sur" in await orator.fill("Textes…", {"players": "Des pages arrachées."})
    await orator.press("Révéler")
    read = [(page := await opened(ana, "Le journal")).text]
    while "Suivante ›" in page.labels:
        read.append((page := await ana.press("Suivante ›", page.message)).text)
    missing = [number for number in range(250) if f"Paragraphe {number}." not in "".join(read)]
    assert missing == list(range(missing[0], missing[0] + len(missing)))
    assert 0 < len(missing) < 8 and "arrachées" in read[1] and "Tout est faux" not in ana.sees()


def test_a_text_is_cut_into_pieces_that_join_back():
    draw = random.Random(1)
    for _ in range(300):
        text = "".join(draw.choices(["mot", " ", ". ", "\n", "\n\n", "x" * 30], k=draw.randrange(60)))
        pieces = cut(text, most := draw.randrange(8, 50))
        assert "".join(pieces) == text and all(0 < len(each) <= most for each in pieces)


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Un jet d’Endurer/1, puis de Savoir-faire/4.", [("Endurer", 1), ("Savoir-faire", 4)]),
        ("**Percevoir**/2 ou percevoir / 2, *se battre/3*", [("Percevoir", 2), ("Se battre", 3)]),
        ("(Écoute/3)", [("Écoute", 3)]),
        ("Le 12/3, cave/2, Agir/23, Agir/9, Agir/2/3, Agir, /2, Agir/2,5", []),
    ],
)
def test_the_books_notation_is_found(text, rolls):
    assert rolls_in(text) == rolls


async def test_a_prepared_roll_and_fight_name_no_title(ana, orator):
    await write(orator, kind="fight", title="Le guet-apens", players="Agir/1", orators="2 Russe faible\nPercevoir/2")
    screen = await opened(orator, "Le guet-apens")
    assert "Agir/1" not in screen.labels
    assert "Percevoir/2" in (await orator.press("Percevoir/2")).public
    assert "3/2" in await ana.press("Lancer", dice=[4, 4, 4, 1, 1])
    assert "Russe 2" in (await orator.press("Lancer", screen.message)).public
    await orator.slash("undo")
    await ana.slash("journal show")
    assert "guet-apens" not in ana.sees() and not await titles(ana)


async def test_unsure_foes_are_settled_before_the_fight(ana, orator):
    await write(orator, kind="fight", orators="2 Russe")
    assert not (await orator.press("Lancer")).public
    await orator.press("Niveau", pick=["faible"])
    assert "Russe 2" in (await orator.press("Confirmer")).public


async def test_a_removed_item_stays_with_those_who_were_given_it(ana, orator):
    screen = await write(orator)
    await orator.press("Révéler")
    old = button(orator, "Révéler")
    await orator.press("Modifier…", screen.message)
    assert not (await orator.press("Supprimer")).public
    assert not await titles(orator) and await titles(ana) == ["La lettre"]
    assert "dossier" in (await orator.stage.run(old.use())).refusal
    await orator.slash("undo")
    assert "faussaire" in await opened(orator)


async def test_an_edit_never_writes_over_one_made_meanwhile(orator):
    await write(orator)
    await orator.press("Modifier…")
    late, other = await orator.press("Textes…"), await orator.press("Textes…")
    await edit(orator, {"players": "Fuyez."})
    words = "Un texte assez long pour être rendu"
    assert words in (await orator.submit(late, {"players": words})).refusal
    saved = await orator.submit(other, {"orators": "Sous le tapis."})
    assert "Fuyez." in saved and "Sous le tapis." in saved


async def test_a_page_of_the_list_reads_as_much_of_2000_items_as_of_40(stage, ana, orator):
    async def cost():
        asked = []

        def note(connection, cursor, statement, parameters, *_):
            asked.append(len(parameters))

        event.listen(stage.store._readers.sync_engine, "before_cursor_execute", note)
        await ana.slash("dossier")
        await orator.slash("dossier")
        await orator.press("Indices")
        event.remove(stage.store._readers.sync_engine, "before_cursor_execute", note)
        return asked

    await clues(orator, [f"Ancien {number}" for number in range(40)])
    await cost()
    few = await cost()
    for batch in range(4):
        ctx = await clues(orator, [f"Indice {batch}.{number}" for number in range(500)])
    assert not ctx.work.state.records.get("item")
    assert await cost() == few
    assert list(listed(await orator.press("Suivante ›"))) == [f"Indice 3.{number}" for number in range(15, 30)]


async def test_what_is_left_to_reveal_is_of_this_scenario(ana, orator):
    async def left():
        found = []

        async def look(ctx):
            found.extend(each.title for each in await lists.left_to_reveal(ctx, 25))

        await run(orator, look)
        return found

    await orator.slash("note", text="Un pas", title="Le bruit", secret=True)
    await ana.slash("note", text="Mes doutes", title="Livia", secret=True)
    await write(orator, title="La clef")
    await write(orator)
    assert await left() == ["La lettre", "La clef", "Le bruit"]
    await orator.press("Révéler")
    assert await left() == ["La clef", "Le bruit"]
    await orator.press("Retirer")
    assert await left() == ["La lettre", "La clef", "Le bruit"]
    await orator.slash("scenario end", points=1)
    await write(orator, title="Le quai")
    assert await left() == ["Le quai"] and "La clef" in await titles(orator)


async def test_a_written_fight_takes_its_whole_list_of_foes(orator):
    listed = "- 3 gardes faibles\n- 2 chiens moyens\nIls fuient."
    shown = await write(orator, {"title": "Rixe", "kind": "fight", "orators": listed})
    assert "Adversaires : 3 gardes faibles, 2 chiens moyens\n> Ils fuient." in shown


async def test_the_light_in_a_list_of_foes_is_asked_about(ana, orator):
    await write(orator, kind="fight", orators="- 2 Russe faible\n- Lumière faible")
    asked = await orator.press("Lancer")
    assert not asked.public and "Confirmer" in asked.labels
