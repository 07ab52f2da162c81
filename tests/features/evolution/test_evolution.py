"""/scenario end and /evolve."""

from copy import deepcopy

from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Speciality
from ordo_rules.vitals import Vitals
from tests.playing import pinged, refusal
from tests.standin.reading import walk

SHOP = "Acheter un niveau"


def offers(shop):
    return {option["label"].replace("\u00a0", " ") for each in walk(shop.message) for option in each.get("options", [])}


async def test_each_player_takes_the_points_or_the_dilemme_once(stage, ana, orator):
    ben = await stage.player("ben", "Marc", evolution=4, obscur=2)
    assert "Orator" in await refusal(stage, ana.slash("scenario end", points=3))
    assert pinged(await orator.slash("scenario end", points=3)) == {ana.id, ben.id}
    assert "Évolution 0 → 3" in (await ana.press("Points")).public
    await ana.press("Dilemme")
    await orator.slash("session start")
    await ben.press("Dilemme")
    assert not (await ben.press("Confirmer")).labels
    livia, marc = await stage.sheet("Livia"), await stage.sheet("Marc")
    assert (livia.evolution, livia.vitals) == (3, Vitals())
    assert (marc.evolution, marc.vitals) == (4, Vitals(obscur=3, obscur_max=7))


async def test_the_orator_adjusts_one_award_and_answers_for_the_absent(stage, ana, ben, orator):
    assert (await orator.slash("scenario end", points=2)).labels == ["Points", "Dilemme", "Orator…"]
    assert "Orator" in await refusal(stage, ana.press("Orator…"))
    assert "Aucun de vos" in await refusal(stage, stage.member("zoe").press("Points"))
    await orator.press("Orator…")
    await orator.fill("Ajuster…", {"character": "Marc", "points": "4"})
    await orator.press("Points")
    await orator.press("Marc")
    await ana.press("Points")
    assert [(await stage.sheet(name)).evolution for name in ("Livia", "Marc")] == [2, 4]


async def test_the_shop_offers_what_the_savings_buy_at_the_books_prices(stage, ben):
    assert not (await ben.slash("evolve")).labels
    ana = await stage.player("ana", "Livia", evolution=14)
    assert {each.partition(" (")[0] for each in offers(await ana.slash("evolve"))} == {
        f"10 points · {name}" for name in ("Mains nues", "Discrétion", "Actualité")
    }
    eve = await stage.player("eve", "Nora", evolution=15)
    listed = offers(await eve.slash("evolve"))
    assert {"15 points · Percevoir 5D → 6D", "15 points · Écoute (Percevoir) 2R → 3R"} < listed


async def test_a_purchase_is_public_counts_once_and_can_be_refused(stage, orator):
    ana = await stage.player("ana", "Livia", evolution=31)
    shop = await ana.slash("evolve")
    (agir,) = (option["value"] for each in walk(shop.message) for option in each.get("options", [])[:1])
    drawn = deepcopy(shop.message)
    assert "Agir 3D → 4D" in (await ana.press(SHOP, pick=[agir])).public
    await ana.press(SHOP, drawn, pick=[agir])
    sheet = await stage.sheet("Livia")
    assert (sheet.aptitudes[Aptitude.AGIR], sheet.evolution) == (4, 16)
    assert "Orator" in await refusal(stage, ana.press("Refuser"))
    await orator.press("Refuser")
    sheet = await stage.sheet("Livia")
    assert (sheet.aptitudes[Aptitude.AGIR], sheet.evolution) == (3, 31)


async def test_a_new_speciality_is_the_books_or_invented(stage):
    ana = await stage.player("ana", "Livia", evolution=12)
    await ana.slash("evolve")
    for name, words in (("Escalade", "Précisez l'Aptitude"), ("ecoute", "déjà sur la feuille")):
        assert words in await refusal(stage, ana.fill("Nouvelle Spécialité…", {"name": name}))
    await ana.fill("Nouvelle Spécialité…", {"name": "Réseau (de contacts)"})
    await ana.fill("Nouvelle Spécialité…", {"name": "Escalade", "aptitude": "agir"})
    sheet = await stage.sheet("Livia")
    learned = (Speciality("Réseau de contacts", Aptitude.CONNAITRE, 1), Speciality("Escalade", Aptitude.AGIR, 1))
    assert (sheet.specialities[4:], sheet.evolution) == (learned, 2)
