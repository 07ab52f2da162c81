"""Secret rolls, with Voir and Révéler, and the dice that a confrontation hides."""

from tests.stage import reads


async def test_a_players_secret_roll_leaves_a_stub_that_only_they_and_the_orators_open(ana, ben, orator):
    rolled = await ana.slash("roll", aptitude="percevoir/2", secret=True, dice=[4, 5, 5, 1, 1])
    assert "3/2" in rolled
    assert "Livia" in rolled.public
    assert "Percevoir" not in rolled.public
    for reader in (ana, orator):
        seen = await reader.press("Voir")
        assert "3/2" in seen
        assert not seen.public
    for label in ("Voir", "Révéler"):
        assert "secret" in (await ben.press(label)).refusal
    assert "3/2" not in ben.sees()


async def test_field_report_secret_rolls(stage, ana, ben, orator):
    stage.dc.forbid_channel_routes = True  # and so no direct message either
    await ana.slash("roll", aptitude="percevoir/2", secret=True, dice=[4, 1, 1, 1, 1])
    assert "3/2" in await ana.press("Écoute 2R", dice=[5, 5])
    assert "3/2" in await orator.press("Voir")
    assert "Aucun dé" in await ben.slash("stats")
    await ben.slash("journal show")
    assert "Percevoir" not in ben.sees()
    assert "3/2" in await orator.slash("journal show")


async def test_revealing_shows_the_roll_to_all_and_only_then_counts_its_dice(ana, ben):
    rolled = await ana.slash("roll", aptitude="agir/2", secret=True, note="en douce", dice=[4, 5, 1])
    await ana.press("Révéler")
    assert "2/2" in reads(rolled.messages[-1])
    assert "en douce" in await ben.slash("journal show")
    assert "3 dés" in await ben.slash("stats")


async def test_an_orators_secret_roll_leaves_nothing_until_it_is_revealed(ana, orator):
    await orator.slash("loge orator", member=orator)
    before = ana.sees()
    assert not (await orator.slash("npc", level="fort", name="Ombre", secret=True)).public
    assert ana.sees() == before
    assert "n° 3" in await orator.slash("journal show")
    assert "n° 3" not in await ana.slash("journal show")
    assert "Ombre" in (await orator.press("Révéler")).public


async def test_obscur_spent_on_a_secret_roll_is_public_and_the_roll_is_not(ana, ben):
    await ana.slash("roll", aptitude="viser/3", secret=True, dice=[1, 1, 1])
    assert "Obscur 6 → 5" in (await ana.press("+1 Obscur")).public
    assert "Action secrète\nLivia · Obscur 6 → 5" in await ben.slash("journal show")
    assert "Viser" not in ben.sees()


async def test_a_pledge_and_a_speciality_change_nothing_that_the_opponent_can_see(ana, ben):
    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    await ben.press("Riposter", dice=[1] * 8)

    async def known():
        looks = [await ben.slash(path) for path in ("loge show", "journal show", "stats")]
        return [each.text for each in (*looks, await ben.press("Mes dés"))]

    before, shown = await known(), ben.sees()
    await ana.press("Mes dés")
    await ana.press("Mains nues 1R", dice=[5])
    assert "+1" in await ana.press("+1 Obscur")
    assert ben.sees() == shown
    assert await known() == before
