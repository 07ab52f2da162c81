"""A card that waited for a Magister offers nothing in their name once they are deleted or erased."""

import pytest

from tests.playing import delete, erase, kill, refusal
from tests.stage import reads
from tests.standin import choices, labels

OF_A_ROLL = {"Valider", "Mes dés", "+1 Obscur", "Appliquer", "Endurer/4", "Dégâts", "Lancer"}


@pytest.fixture(params=["deleted", "deleted elsewhere", "erased"])
def leave(request, stage, ana, orator):
    """Livia does."""
    where = orator.at(stage.dc.channel()) if "elsewhere" in request.param else orator
    return lambda: erase(ana) if request.param == "erased" else delete(where, "Livia")


def is_over(message):
    told = reads(message)
    return not (OF_A_ROLL & set(labels(message)) or "pour l'instant" in told or "Difficulté…" in choices(message))


@pytest.mark.parametrize("how", ["fight", "confrontation"])
async def test_an_undecided_exchange_says_that_they_left(stage, ana, ben, orator, leave, how):
    dice = [1] * 3 + [5] * 4
    if how == "fight":
        await orator.slash("fight start", foes="Ogre fort machette", who="Livia")
        card = (await ana.press("Frapper", dice=dice)).messages[-1]
    else:
        await ana.slash("confront", opponent=orator, aptitude="se-battre")
        card = (await orator.fill("Riposter", {"level": "fort"}, dice=dice)).messages[-1]
    assert "pour l'instant" in reads(card)
    await leave()
    assert is_over(card) and ("a quitté la Loge" in reads(card) or "Annulé" in reads(card))


async def test_an_ally_finishes_the_exchange_and_no_outsider_does(stage, ana, ben, orator):
    await orator.slash("fight start", foes="Ogre fort machette")
    await ben.press("Frapper")
    card = (await ana.press("Frapper", dice=[1] * 7 + [5] * 4)).messages[-1]
    assert "pour l'instant" in reads(card)
    await ben.press("Valider", card)
    assert "En attente : Livia" in reads(card)
    await erase(ana)
    assert "pour l'instant" not in reads(card) and "a quitté la Loge" in reads(card)
    await refusal(stage, stage.member("eve").press("Valider", card))
    assert "Ogre touche Marc" in await ben.press("Valider", card)


async def test_nobody_waits_for_an_ally_who_left(ana, ben, orator, leave):
    card = (await orator.slash("fight start", foes="Ogre fort machette")).message
    await ben.press("Frapper")
    assert "attend un allié" in reads(card)
    await leave()
    assert "attend un allié" not in reads(card) and not any("attendre" in each for each in labels(card))


async def test_first_aid_falls_with_its_healer(ana, ben, orator, leave):
    await orator.slash("sang wound", amount=2, character="Marc")
    card = (await ana.slash("sang aid", patient="Marc", dice=[1, 1, 5])).message
    assert "Valider" in labels(card)
    await leave()
    assert is_over(card) and "Les soins restent sans effet" in reads(card)


async def test_first_aid_falls_with_a_healer_who_dies(ana, ben, orator):
    await orator.slash("sang wound", amount=2, character="Marc")
    card = (await ana.slash("sang aid", patient="Marc", dice=[1, 1, 5])).message
    await kill(orator, "Livia")
    assert is_over(card) and "Les soins restent sans effet" in reads(card)


@pytest.mark.parametrize("kind", ["patient", "fall", "fire", "damage", "agony", "ask", "challenge", "duel", "award"])
async def test_no_other_card_goes_on_waiting(stage, ana, ben, orator, leave, kind):
    match kind:
        case "patient":
            await ana.slash("sang wound", amount=2)
            shown = await ben.slash("sang aid", patient="Livia", dice=[1, 1, 5])
        case "fall":
            shown = await ana.slash("hazard fall", metres="9", dice=[1] * 3)
        case "fire":
            shown = await orator.slash("hazard fire", size="feu de camp", character="Livia", dice=[4])
        case "damage":
            shown = await orator.slash("damage", weapon="1D", target="Livia", dice=[4])
        case "agony":
            shown = await ana.slash("sang wound", amount=6, dice=[3])
        case "ask":
            shown = await orator.slash("ask", aptitude="agir", who="Livia")
        case "award":
            await delete(orator, "Marc")
            shown = await orator.slash("scenario end", points=3)
        case _:
            shown = await ben.slash("confront", opponent=ana, aptitude="se-battre")
            if kind == "duel":
                await ana.press("Riposter")
    card = next(each for each in shown.messages if "En attente" in reads(each))
    await leave()
    assert kind == "duel" or not OF_A_ROLL & set(labels(card))
    assert "Livia" not in reads(card).partition("En attente")[2]
