"""Where an item meets a secret note, a fight, a second Orator, or the cast."""

import pytest

from bot.features.dossier import lists
from tests.picture_files import picture_file
from tests.standin.wire import APP_ID

from .writing import edit, listed, opened, run, titles, write

NOTE = {"title": "Le tapis", "text": "Une clef. Percevoir/2 : elle est à Feldman.", "secret": True}


async def left(orator):
    found = []

    async def look(ctx):
        found.extend(each.title for each in await lists.left_to_reveal(ctx, 25))

    await run(orator, look)
    return found


async def test_a_secret_note_gives_passages_and_asks_for_its_rolls(ana, ben, orator):
    note = await orator.slash("note", **NOTE)
    assert "Percevoir/2" in (await orator.press("Percevoir/2", note.message)).public and "tapis" not in ana.sees()
    form = await orator.press("Révéler un passage…")
    assert "Une clef." in (await orator.submit(form, {"text": "Une clef."})).public
    assert "rouvrez" in (await orator.submit(form, {"text": "Une clef."})).refusal
    await orator.fill("Révéler un passage…", {"title": "Le nom", "text": "Un F.", "readers": ["Livia"]})
    assert await titles(ana) == ["Le nom", "Le tapis"] and await titles(ben) == ["Le tapis"]
    assert "Feldman" not in ana.sees() and await left(orator) == ["Le tapis"]
    assert "Percevoir/2" not in (await orator.press("Révéler")).labels


async def test_a_passage_is_for_those_whom_the_note_was_prepared_for(ana, ben, orator):
    await orator.slash("note", to="Livia", **NOTE)
    await orator.fill("Révéler un passage…", {"text": "Une clef."})
    assert await titles(ana) == ["Le tapis"] and not await titles(ben)


async def test_a_players_secret_note_has_neither(ana, orator):
    for screen in (await ana.slash("note", **NOTE), await opened(orator, "Le tapis")):
        assert "Révéler" in screen.labels and not {"Percevoir/2", "Révéler un passage…"} & set(screen.labels)


async def test_a_fight_that_was_started_is_no_longer_left_to_reveal(ana, orator):
    await write(orator, kind="fight", orators="2 Russe faible")
    await orator.press("Lancer")
    assert not await left(orator) and not await titles(ana) and await titles(orator)
    await orator.slash("undo")
    assert await left(orator) == ["La lettre"]
    await orator.press("Lancer", (await opened(orator)).message)
    await orator.slash("fight end")
    assert not await left(orator) and "Pas encore révélé" in await opened(orator)


@pytest.fixture
async def second(stage, orator):
    second = stage.member("otto")
    await orator.slash("loge orator", member=orator)
    await orator.slash("loge orator", member=second)
    return second


async def test_an_erased_orator_leaves_what_another_wrote_in_their_items(stage, ana, orator, second):
    scenario = "---\nordo: 1\n---\n# Odessa\n## Indices\n### La lettre\n> jamais\n\nfaussaire\n### La clef\nRouillée."
    await orator.slash("scenario import", file=("odessa.md", scenario.encode()))
    await orator.press("Confirmer")
    await edit(second, {"orators": "Sous le tapis."})
    await orator.confirm(await orator.slash("privacy erase"))
    stored = str(await stage.stored())
    assert not any(each in stored for each in ("Odessa", "La lettre", "jamais", "faussaire", "Rouill", str(orator.id)))
    await stage.restart()
    assert await titles(second) == ["…"]
    assert "Sous le tapis." in await edit(second, {"title": "Le billet"}, title="…")
    await second.confirm(await second.slash("privacy erase"))
    stored = str(await stage.stored())
    assert not any(each in stored for each in ("tapis", "billet", "prepared-clue"))


@pytest.fixture
async def isaac(ana, ben, orator):
    await orator.slash("cast add", name="Isaac", description="Un antiquaire.", image=picture_file())
    await opened(orator, "Isaac")


@pytest.mark.parametrize("by", ["player", "orator"])
async def test_a_person_passed_on_to_the_table_is_known_there(ana, ben, orator, isaac, by):
    stub = (await orator.fill("Révéler à…", {"readers": ["Livia"]})).messages[-1]
    assert "Isaac" not in await ben.slash("cast list")
    if by == "player":
        await ana.press("Partager", (await ana.press("Voir", stub)).message)
    else:
        await orator.fill("Révéler à…", {"readers": ["table"]}, (await orator.press("Voir", stub)).message)
    assert "Isaac" in await ben.slash("cast list")
    await (ana if by == "player" else orator).slash("undo")
    assert "Isaac" not in await ben.slash("cast list")


async def test_a_passage_does_not_give_a_persons_portrait(ana, orator, isaac):
    await orator.fill("Révéler un passage…", {"text": "Un vieil homme."})
    assert not (await orator.slash("say", text="Bonjour", npc="Isaac")).public
    await orator.press("Retirer")
    assert not await titles(ana) and not ana.sees_files()


async def test_a_menu_opens_what_is_left_to_reveal(ana, orator):
    await write(orator)
    await ana.slash("note", **NOTE)
    assert "Reste à révéler…" not in (await ana.slash("dossier")).labels
    home = await orator.slash("dossier")
    item = await orator.press("Reste à révéler…", home.message, pick=[listed(home)["La lettre"]])
    assert "faussaire" in item.refusal
    await orator.press("Révéler", item.message)
    assert "Reste à révéler…" not in (await orator.slash("dossier")).labels


async def test_a_note_prepared_for_someone_does_not_say_that_it_will_be_published(ana, orator):
    assert "publiera" in await orator.slash("note", **NOTE)
    assert "qu'à ses destinataires" in await orator.slash("note", to="Livia", **NOTE)


async def test_an_old_line_does_not_take_the_face_of_one_who_is_given_its_name(stage, ana, orator):
    await orator.slash("cast add", name="Le masque", image=picture_file())
    await orator.slash("cast add", name="Isaac")
    await orator.confirm(await orator.slash("say", text="Halte.", npc="Isaac"))
    await orator.slash("cast remove", name="Isaac")
    await edit(orator, {"title": "Isaac"}, title="Le masque")
    hidden = orator.at(stage.dc.channel(name="den", only=[orator.user, APP_ID]))
    await hidden.slash("say", text="Entre nous.", npc="Isaac")
    assert stage.attached((await hidden.press("Confirmer")).messages[-1])
    assert "> Halte." in await ana.slash("dossier", search="halte") and not ana.sees_files()


async def test_a_fight_whose_foes_were_asked_for_is_no_longer_left_to_reveal(ana, orator):
    await write(orator, kind="fight", orators="")
    assert (await orator.fill("Lancer", {"foes": "2 Russe faible"})).public
    assert not await left(orator)


async def test_the_orator_reads_what_is_known_of_one_who_was_met(ana, orator, isaac):
    await orator.confirm(await orator.slash("say", text="Halte.", npc="Isaac"))
    met = await opened(orator, "Isaac")
    assert "son nom et son portrait" in met and "Pas encore révélé" not in met
    await orator.slash("undo")
    assert "Pas encore révélé" in await opened(orator, "Isaac")
    await orator.slash("fight start", foes="Isaac faible, Ugo faible")
    assert "son nom seulement" in await opened(orator, "Ugo")
    await orator.press("Révéler")
    assert "son nom" not in await opened(orator, "Ugo")


async def test_the_dead_do_not_speak(stage):
    ghost = await stage.player("gus", "Gaspard", sang=0, state="dead")
    assert "a succombé" in (await ghost.slash("say", text="Bouh.")).refusal
