"""/ask, and the Orator's change of a roll's difficulty."""

from tests.playing import pinged
from tests.stage import reads
from tests.standin.reading import pings
from tests.standin.wire import APP_ID


async def test_one_card_pings_every_player_and_gathers_their_rolls(stage, ana, ben, orator):
    assert "Orator" in (await ana.slash("ask", aptitude="agir")).refusal
    card = (await orator.slash("ask", aptitude="agir", difficulty=2)).message
    assert pings(card) == {ana.id, ben.id}
    drawn = dict(card)
    await ana.press("Lancer", dice=[4, 5, 1])
    assert "En attente : Marc" in reads(card)
    await ben.press("Lancer", drawn, dice=[1, 1, 1])
    assert "Livia · Réussite · 2/2" in reads(card)
    assert "Marc · Échec total · 0/2" in reads(card)
    assert "En attente" not in reads(card)
    before = await stage.stored()
    await ben.press("Lancer", drawn)
    assert await stage.stored() == before


async def test_a_player_improves_their_roll_in_private_and_the_card_follows(ana, orator):
    card = (await orator.slash("ask", aptitude="percevoir/3")).message
    await ana.press("Lancer", dice=[4, 1, 1, 1, 1])
    await ana.press("Écoute 2R", dice=[5, 1])
    assert "Obscur 6 → 5" in (await ana.press("+1 Obscur")).public
    assert "Réussite · 3/3" in reads(card)


async def test_an_orator_rolls_for_someone_absent_and_a_member_with_no_sheet_cannot(stage, ana, orator):
    card = (await orator.slash("ask", aptitude="agir/1")).message
    assert "/magister" in (await stage.member("cleo").press("Lancer")).refusal
    await orator.press("Lancer")
    await orator.press("Livia", dice=[5, 1, 1])
    assert "Livia · Réussite" in reads(card)


async def test_a_secret_ask_shows_each_their_own_dice_and_the_orator_all(ana, ben, orator):
    await orator.slash("ask", aptitude="agir/2", secret=True)
    assert "3/2" in await ana.press("Lancer", dice=[4, 4, 4])
    await ben.press("Lancer", dice=[1, 1, 1])
    assert "0/2" in await ben.press("Voir")
    await ben.slash("journal show")
    assert "3/2" not in ben.sees()
    whole = await orator.press("Voir")
    assert "3/2" in whole
    assert "0/2" in whole
    await orator.press("Orator…")
    await orator.fill("Difficulté…", {"difficulty": "3"})
    await ben.slash("journal show")
    assert "3/3" not in ben.sees()
    assert "3/3" in await ana.press("Voir")


async def test_the_next_seance_closes_the_card(stage, ana, orator):
    await orator.slash("ask", aptitude="agir")
    await orator.slash("session start")
    before = await stage.stored()
    assert "Lancer" not in (await ana.press_stale("Lancer")).labels
    assert await stage.stored() == before


async def test_another_difficulty_judges_the_same_dice_again(ana, orator):
    await ana.slash("roll", aptitude="agir/3", dice=[4, 5, 1])
    assert "Orator" in (await ana.press("Difficulté…")).refusal
    for difficulty, verdict in (("2", "Réussite · 2/2"), ("4", "Échec · 2/4")):
        public = (await orator.fill("Difficulté…", {"difficulty": difficulty})).public
        assert verdict in public
        assert "4 5 1" in public
    assert "difficulté changée" in await ana.slash("journal show")


async def test_another_difficulty_keeps_the_wound_penalty_and_what_was_bought(stage, orator):
    ana = await stage.player("ana", "Livia", sang=2)
    await ana.slash("roll", aptitude="agir", obscur=1, dice=[4, 5, 1])
    assert "Réussite · 3/3" in await orator.fill("Difficulté…", {"difficulty": "2"})
    assert (await stage.vitals("Livia")).obscur == 5


async def test_another_difficulty_on_an_ask_holds_for_rolls_made_and_to_come(ana, ben, orator):
    card = (await orator.slash("ask", aptitude="agir/3")).message
    await ana.press("Lancer", dice=[4, 5, 1])
    await orator.press("Orator…")
    await orator.fill("Difficulté…", {"difficulty": "2"})
    await ben.press("Lancer", dice=[4, 1, 1])
    assert "Livia · Réussite · 2/2" in reads(card)
    assert "Marc · Échec · 1/2" in reads(card)


async def test_someone_who_is_added_to_a_request_is_pinged(stage, ana, ben, orator):
    await orator.at(stage.dc.channel(only=[ana.user, orator.user, APP_ID])).slash("ask", aptitude="agir", who="Livia")
    await orator.slash("ask", aptitude="percevoir")
    await orator.press("Orator…")
    added = await orator.press("Livia")
    assert ana.id in pinged(added) and "Jet demandé : Percevoir" in added.public
    assert "Livia" in await ana.press("Lancer")
