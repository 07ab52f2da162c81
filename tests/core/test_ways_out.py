"""An award always pays, a late form is answered, and a refusal's advice works."""

import pytest

from bot.ui.drawing.posts import as_label
from tests.data.campaigns import FIGHT
from tests.playing import duel, kill, refusal
from tests.stage import reads
from tests.standin.reading import walk


async def test_closing_an_award_pays_those_waiting_and_can_be_undone(stage, ana, ben, orator):
    await stage.player("cleo", "Nora")
    card = (await orator.slash("scenario end", points=3)).message
    await ana.press("Dilemme")
    await ana.press("Confirmer")
    await kill(orator, "Nora")
    await orator.press("Orator…", card)
    await orator.press("Clore")
    assert await stage.dc.until(lambda: "Marc prend 3 points" in reads(card))
    assert "annul" not in reads(card).lower()
    assert [(await stage.sheet(name)).evolution for name in ("Livia", "Marc", "Nora")] == [0, 3, 0]
    undone = await orator.slash("undo")
    assert "gains du scénario 1" in undone
    assert "Et du même coup : Marc prend 3 points" in undone
    await ben.press("Dilemme", card)
    assert "Obscur 6 → 7" in await ben.press("Confirmer")


async def test_a_borrower_takes_the_points_but_not_the_dilemme(stage, ana, orator):
    dan = stage.member("dan")
    await ana.slash("character lend", member=dan)
    await orator.slash("scenario end", points=3)
    assert "Prenez les Points" in await refusal(stage, dan.press("Dilemme"))
    await dan.press("Points")
    assert (await stage.sheet("Livia")).evolution == 3


async def test_the_dilemme_of_a_borrower_is_for_their_own_magister(stage, ana, ben, orator):
    await ana.slash("character lend", member=ben)
    await ben.slash("character switch", character="Livia")
    card = (await orator.slash("scenario end", points=3)).message
    assert (await ben.press("Dilemme", card)).labels == ["Marc"]
    await ben.press("Marc")
    await ben.press("Confirmer")
    assert "pour de bon" in await refusal(stage, ben.press("Dilemme", card))
    assert [(await stage.vitals(name)).obscur_max for name in ("Livia", "Marc")] == [6, 7]


async def test_a_borrower_does_not_kill_by_hand(stage, ana, ben):
    await ana.slash("character lend", member=ben)
    await ben.slash("sang wound", amount=6, character="Livia")
    assert "appartient Livia" in await refusal(stage, ben.slash("sang wound", amount=1, character="Livia"))


async def test_an_award_is_adjusted_after_a_player_erased_themselves(stage, ana, ben, orator):
    card = (await orator.slash("scenario end", points=3)).message
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    await orator.press("Orator…", card)
    shown = await orator.press("Ajuster…")
    (menu,) = (each for each in walk(shown.reply.callback["data"]) if "options" in each)
    assert [each["label"] for each in menu["options"]] == ["Marc"]
    await orator.submit(shown, {"character": [menu["options"][0]["value"]], "points": "5"})
    await ben.press("Points")
    assert (await stage.sheet("Marc")).evolution == 5


@pytest.mark.parametrize("blank", ["", " "])
def test_no_label_is_empty(blank):
    assert as_label(blank, 80).strip()


@pytest.mark.parametrize(("meanwhile", "told"), [("undo", "a été annulée"), ("session start", "a été close")])
async def test_a_form_whose_card_has_moved_on_is_told_why(stage, ana, orator, meanwhile, told):
    await ana.slash("roll", aptitude="agir/2")
    shown = await orator.press("Difficulté…")
    await orator.slash(meanwhile)
    before = await stage.stored()
    late = await orator.submit(shown, {"difficulty": ["3"]})
    assert told in reads(late.messages[-1])
    assert "formulaire" not in late.public
    assert await stage.stored() == before


async def test_a_late_form_gives_back_what_was_written(ana):
    await ana.slash("character edit")
    shown = await ana.press("Identité")
    await ana.press("Enregistrer")
    late = await ana.submit(shown, {"occupation": "Gardienne du phare de l’île de Sein"})
    assert "n'a rien changé" in late
    assert "Gardienne du phare" in late
    assert not late.public


async def test_in_an_agony_no_refusal_advises_rest_and_its_advice_works(stage, ana, ben):
    await ana.slash("sang wound", amount=6, dice=[3])
    await ben.slash("sang aid", patient="Livia", dice=[1, 1, 1])
    await ben.press("Valider")
    for acting in (ben.slash("sang aid", patient="Livia"), ana.slash("sang heal", amount=1)):
        told = await refusal(stage, acting)
        assert "/rest" not in told
        assert "repos" not in told
    assert "/roll endurer" in await refusal(stage, ben.slash("sang aid", patient="Livia"))
    assert "Endurer/4" in (await ana.slash("roll", aptitude="endurer")).labels


async def test_a_button_is_never_advised_an_option(stage, ana, orator):
    await ana.slash("roll", aptitude="agir/3", dice=[1, 1, 1])
    old = dict(ana.find("+1 Obscur"))
    await orator.slash("loge settings", obscur_after_throw=False)
    assert "option" not in await refusal(stage, ana.press("+1 Obscur", old))
    await orator.slash("ask", aptitude="agir")
    await ana.press("Lancer")
    assert "option" in (await orator.slash("roll", aptitude="agir")).refusal


async def test_a_player_is_not_advised_an_undo_that_only_an_orator_can_do(stage, ana, orator):
    await ana.slash("obscur spend", amount=1)
    await orator.slash("obscur spend", amount=1, character="Livia")
    assert "Demandez à un Orator" in await refusal(stage, ana.slash("undo", entry=2))


async def test_the_guard_on_deletion_sees_a_card_behind_sixty_others(stage, ana, ben, orator):
    await ben.slash("damage", weapon="2D", target="Livia", dice=[4, 4])
    for _ in range(60):
        await ana.slash("damage", weapon="1D", target="Marc", dice=[4])
    assert "attendent Livia" in await refusal(stage, ana.slash("character delete"))


async def test_the_guard_on_the_next_exchange_sees_a_hit_behind_sixty_other_cards(stage, ana, ben):
    outcome = (await duel(ana, ben, FIGHT, weapon="6D", damage=[4] * 6)).messages[-2]
    for _ in range(60):
        await ben.slash("damage", weapon="1D", target="Livia", dice=[4])
    assert "subis par Marc" in await refusal(stage, ana.press("Nouvel échange", outcome))
