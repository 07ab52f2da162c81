"""An imported scenario, at the table."""

from bot.core.context import Actor
from bot.core.play import Request
from bot.db.play.store import Address
from bot.features.dossier import lists
from bot.features.scenarios import example
from bot.model.people import Member
from tests.data.campaigns import newcomer
from tests.picture_files import opened

from .files import CAVE
from .loge import items, load


async def open_item(player, title):
    return await player.slash("dossier", search=title)


async def test_an_exported_scenario_plays_on_another_server(stage, orator):
    await load(orator, (example.NAME, example.zipped()))
    (file,) = (await orator.slash("scenario export")).files.items()
    nina = newcomer(stage)
    zoe = await stage.player("zoe", "Zoé", place=nina.user.place)
    await nina.slash("session start")
    await load(nina, file)
    assert not zoe.sees_files()

    await open_item(nina, "La pendule muette")
    assert "Percevoir" in (await nina.press("Percevoir/2")).public
    await open_item(nina, "Le plan du dépôt")
    revealed = await nina.press("Révéler")
    assert "Un croquis" in revealed.public
    assert [opened(each).size for each in zoe.sees_files()] == [(900, 640)]
    await open_item(nina, "Les gardiens du dépôt")
    fight = (await nina.press("Lancer")).public
    assert "Déménageur 3" in fight and "Bastien Roche" in fight
    assert "Anselme" not in zoe.sees()


async def test_players_keep_what_they_were_shown_until_it_is_revealed_again(stage, orator, ana):
    await load(orator, CAVE)
    await open_item(orator, "Le billet")
    await orator.press("Révéler")
    await load(orator, CAVE.replace("minuit", "midi"))
    assert "minuit" in await open_item(ana, "Le billet")
    assert "midi" not in ana.sees()
    assert "version précédente" in await open_item(orator, "Le billet")
    await orator.press("Révéler")
    assert "midi" in await open_item(ana, "Le billet")


async def test_it_asks_before_it_replaces_a_text_edited_in_the_dossier(stage, orator):
    await load(orator, CAVE)
    await open_item(orator, "Le billet")
    await orator.press("Modifier…")
    await orator.fill("Textes…", {"players": "Venez à deux."})
    assert "Le billet" in await load(orator, CAVE.replace("minuit", "midi").replace("margelle", "poulie"))
    await orator.press("Garder mes modifications")
    billet = (await items(stage))["Le billet"]
    assert (billet.players.text, billet.orators.text) == ("Venez à deux.", "Sous la poulie : Percevoir/2.")


async def left_to_reveal(stage, orator):
    actor = Actor(Member(int(orator.id), "olga"), manages_server=True)
    ctx = await stage.bot.dispatcher.game.look(Request(Address(int(orator.user.place.guild.id)), actor))
    return {each.title for each in await lists.left_to_reveal(ctx, 25)}


async def test_after_its_end_it_leaves_the_screen_and_stays_in_the_dossier(stage, orator, ana):
    await load(orator, CAVE)
    assert "Le billet" in await left_to_reveal(stage, orator)
    await orator.slash("scenario end", points=0)
    assert await left_to_reveal(stage, orator) == set()
    assert "Le billet" in await orator.slash("dossier")
    assert "Le billet" not in await ana.slash("dossier")
    await load(orator, CAVE)
    assert "Le billet" in await left_to_reveal(stage, orator)
