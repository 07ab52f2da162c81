"""/say: who may speak as whom, what a line makes known, and where it is read."""

import json

import pytest

from bot.db.play.archive import Archive
from bot.ui.delivery.rate_limit import RateLimit
from tests.features.story.reading import chronicle, journal
from tests.picture_files import picture_file
from tests.standin.wire import APP_ID


@pytest.fixture(autouse=True)
def _no_ration(monkeypatch):
    monkeypatch.setattr(RateLimit, "take", lambda *_: None)


@pytest.fixture
async def isaac(orator, ana):
    secrets = {"level": "fort", "weapon": "matraque", "note": "Il ment", "description": "Un antiquaire"}
    await orator.slash("cast add", name="Isaac Feldman", portrait="https://example.org/isaac.png", **secrets)


async def everything(player):
    """All that a player can read of the cast and the story."""
    read = [await journal(player), await chronicle(player), await chronicle(player, format="pdf")]
    read += [(await player.slash(path)).text for path in ("cast list", "dossier", "undo")]
    read += await player.suggestions("say", "npc", "") + await player.suggestions("damage", "target", "")
    return json.dumps([read, player.stage.dc.visible_to(player.user)], ensure_ascii=False)


async def test_a_magister_speaks_under_its_name_and_portrait(stage, ana):
    await ana.slash("character edit", image=picture_file())
    said = await ana.slash("say", text="Ne descendez *jamais*, @everyone.")
    assert said.public.startswith("### Livia\n> Ne descendez *jamais*, @\u200beveryone.")
    assert stage.attached(said.message)


async def test_a_borrower_speaks_as_the_magister_that_was_lent(stage, ana, orator):
    cleo = stage.member("cleo")
    assert "/magister" in (await cleo.slash("say", text="Bonsoir.")).refusal
    await ana.slash("character lend", member=cleo)
    assert "### Livia" in (await cleo.slash("say", text="Bonsoir.")).public


async def test_who_cannot_speak_is_told_why(stage, ana, orator, isaac):
    before = await stage.stored()
    assert "Qui parle" in (await orator.slash("say", text="Bonsoir.")).refusal
    assert "vide" in (await ana.slash("say", text="\u200b")).refusal
    assert "Zorglub" in (await orator.slash("say", text="Bonsoir.", npc="Zorglub")).refusal
    real, invented = [(await ana.slash("say", text="Bonsoir.", npc=name)).refusal for name in ("Isaac", "Zorglub")]
    assert real == invented and "Orator" in real
    assert await stage.stored() == before
    assert await orator.suggestions("say", "npc", "") == ["Isaac Feldman"]


async def test_a_first_line_waits_for_confirmer_and_gives_only_a_name_and_a_portrait(stage, ana, orator, isaac):
    asked = await orator.slash("say", text="Entrez.", npc="isaac")
    assert "### Isaac Feldman\n> Entrez." in asked.refusal and "isaac.png" in json.dumps(asked.message)
    assert "Isaac" not in ana.sees()
    await stage.restart()
    said = await orator.press("Confirmer")
    assert "### Isaac Feldman\n> Entrez." in said.public
    assert "> Asseyez-vous." in (await orator.slash("say", text="Asseyez-vous.", npc="isaac")).public
    assert "Isaac Feldman" in await ana.slash("cast list")
    known = await everything(ana)
    assert "isaac.png" in known and not any(
        each in known.lower() for each in ("fort", "matraque", "il ment", "antiquaire")
    )


async def test_another_name_gives_nothing_away(stage, ana, orator, isaac):
    await orator.slash("say", text="Entrez.", npc="Isaac")
    assert "### Une voix\n> Entrez." in (await orator.fill("Autre nom…", {"name": "Une  voix"})).public
    assert not (await orator.slash("say", text="Plus près.", npc="Isaac")).public
    assert "### Une voix\n> Plus près." in (await orator.press("Comme « Une voix »")).public
    assert "Une voix" in (await orator.slash("undo")).public
    known = await everything(ana)
    assert "Entrez" in known and "Plus près" not in known and "isaac" not in known.lower()


async def test_someone_known_in_an_aside_is_still_unknown_at_the_table(stage, ana, ben, orator, isaac):
    den = stage.dc.channel(name="den", only=[ana.user, orator.user, APP_ID])
    await orator.at(den).slash("say", text="Entre nous.", npc="Isaac")
    await orator.press("Confirmer")
    assert "Entre nous" in await chronicle(ana, format="pdf")
    assert "Confirmer" in (await orator.slash("say", text="Bonsoir.", npc="Isaac")).labels
    known = await everything(ben)
    assert "Isaac" not in known and "Entre nous" not in known


async def test_a_name_used_in_an_aside_is_not_offered_at_the_table(stage, ana, orator, isaac):
    den = stage.dc.channel(name="den", only=[ana.user, orator.user, APP_ID])
    for teller, name in ((orator, "Une voix"), (orator.at(den), "Ton père")):
        await teller.slash("say", text="Écoute.", npc="Isaac")
        await teller.fill("Autre nom…", {"name": name})
    assert "Comme « Ton père »" in (await orator.at(den).slash("say", text="Viens.", npc="Isaac")).labels
    assert "Comme « Une voix »" in (await orator.slash("say", text="Venez.", npc="Isaac")).labels


async def test_an_old_line_does_not_take_the_face_of_a_later_namesake(stage, ana, orator, isaac):
    await orator.slash("say", text="Halte.", npc="Isaac")
    await orator.press("Confirmer")
    assert "isaac.png" in json.dumps((await ana.slash("dossier", search="halte")).message)
    await orator.slash("cast remove", name="Isaac Feldman")
    await orator.slash("cast add", name="Isaac Feldman", image=picture_file())
    hidden = orator.at(stage.dc.channel(name="den", only=[orator.user, APP_ID]))
    await hidden.slash("say", text="Entre nous.", npc="Isaac")
    assert stage.attached((await hidden.press("Confirmer")).messages[-1])
    assert "> Halte." in await ana.slash("dossier", search="halte") and not ana.sees_files()


async def test_undoing_a_first_line_makes_its_speaker_unknown_again(ana, orator, isaac):
    await orator.slash("say", text="Entrez.", npc="Isaac")
    await orator.press("Confirmer")
    await orator.slash("undo")
    assert "Isaac" not in await ana.slash("cast list") and "Entrez" not in await everything(ana)


async def test_a_line_is_in_the_book_and_the_chronicle_and_a_recap_does_not_read_it(stage, ana, orator, monkeypatch):
    await orator.slash("session start")
    await ana.slash("note", text="Un indice")
    for number in range(25):
        await ana.slash("say", text=f"Réplique {number}.")
    for options in ({}, {"only": "story"}, {"format": "pdf"}):
        assert "Réplique 24." in await chronicle(ana, **options)
    assert "Livia : « Réplique 24. »" in await ana.slash("journal show")
    read, page = [], Archive.page

    async def noted(*args, **options):
        read.extend(found := await page(*args, **options))
        return found

    monkeypatch.setattr(Archive, "page", noted)
    recap = await orator.slash("session end")
    assert "Un indice" in recap and "Réplique" not in recap
    assert read and all(each.action != "say" for each in read)


async def test_lines_are_not_kept_in_memory(stage, ana, monkeypatch):
    await ana.slash("say", text="Bonsoir.")
    game, played = stage.bot.dispatcher.game, []
    play = game.play

    async def noted(*args):
        played.append(await play(*args))
        return played[-1]

    monkeypatch.setattr(game, "play", noted)
    await ana.slash("say", text="Encore.")
    assert not played[0].work.state.cards


async def test_its_author_undoes_a_line_and_an_orators_bare_undo_passes_over_it(ana, ben, orator):
    await orator.slash("rest")
    await ana.slash("say", text="Un mot de trop.")
    await orator.slash("undo")
    assert "Un mot de trop" in ben.sees()
    await ana.slash("undo")
    assert "Un mot de trop" not in await everything(ben)


async def test_a_line_is_erased_with_its_author_whoever_it_was_spoken_as(stage, ana, ben, orator):
    await ana.slash("character lend", member=(cleo := stage.member("cleo")))
    await cleo.slash("say", text="Un aveu.")
    assert b"Un aveu" in b"".join((await cleo.slash("privacy export")).files.values())
    await cleo.confirm(await cleo.slash("privacy erase"))
    assert "Un aveu" not in await everything(ben) and "Un aveu" not in str(await stage.stored())


async def test_revealing_an_old_roll_does_not_make_a_later_namesake_known(ana, orator, isaac):
    rolled = await orator.slash("npc", level="Isaac Feldman", secret=True)
    await orator.slash("cast remove", name="Isaac Feldman")
    await orator.slash("cast add", name="Isaac Feldman", image=picture_file())
    assert "Isaac Feldman" in (await orator.press("Révéler", rolled.messages[-1])).public
    assert "Isaac" not in await ana.slash("cast list") and not ana.sees_files()
