"""A fight waits for whatever its fighters await, and nobody dies while first aid to them is undecided."""

from copy import deepcopy

import pytest

from ordo_rules.vitals import State
from tests.data.campaigns import bring, newcomer
from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, buttons, newest, order, stored_fight
from tests.playing import kill, refusal
from tests.stage import reads

TOUGH = [{"name": "Résistance", "aptitude": "endurer", "level": 1}]
NEARLY = [4, 4, 4]  # first aid at difficulty 4, which one point of Obscur would save


@pytest.fixture
async def dying(ana, ben, orator):
    """Livia has one attempt left, and Marc faces a thug."""
    await orator.slash("fight start", foes="Russe faible")
    return await orator.slash("sang wound", amount=6, character="Livia", dice=[1])


async def aid_from_the_menu(healer):
    return await healer.fill("Donner les premiers soins…", {}, dice=NEARLY)


async def test_the_tour_waits_for_first_aid_and_says_for_whom(stage, ben, dying):
    await aid_from_the_menu(ben)
    assert "À jouer : Marc · Premiers soins n° " in reads(newest(stage))
    assert "Endurer/4" not in buttons(newest(stage)) and (await stored_fight(stage)).tour == 1
    await ben.press("Mes dés", newest(stage))
    await ben.press("+1 Obscur")
    assert (await stage.vitals("Livia")).sang == 1
    assert "À jouer : Livia" in reads(newest(stage)) and "Frapper" in buttons(newest(stage))


async def test_failed_aid_gives_the_dying_their_attempt_back(stage, ana, ben, dying):
    await aid_from_the_menu(ben)
    await ben.press("Valider")
    assert "À jouer : Livia" in reads(newest(stage))
    assert "succombe" in await ana.press("Endurer/4", newest(stage), dice=[1, 1, 1, *WEAK_MISS])


async def test_no_way_of_making_the_attempt_passes_undecided_aid(stage, ana, ben, orator, dying):
    agony, prompt = map(deepcopy, dying.messages[-2:])
    await aid_from_the_menu(ben)
    assert "premiers soins donnés par Marc" in await refusal(stage, ana.press("Endurer/4", agony))
    assert "premiers soins donnés par Marc" in await refusal(stage, ana.press("Frapper", deepcopy(prompt)))
    await ana.press("Endurer/4", prompt)
    assert "premiers soins donnés par Marc" in await refusal(stage, ben.slash("sang aid", patient="Livia"))
    again = await ana.slash("roll", aptitude="endurer")
    assert "attend l'issue des premiers soins" in again and "Endurer/4" not in again.labels
    assert "premiers soins donnés par Marc" in await refusal(
        stage, orator.slash("sang wound", amount=1, character="Livia")
    )
    assert (await stage.vitals("Livia")).agony == 1


async def test_closing_the_tour_settles_the_aid_before_the_attempt(stage, ben, orator, dying):
    aided = await aid_from_the_menu(ben)
    await order(orator, "Clore le tour", dice=[4, 4, 6, 4, *WEAK_MISS])
    assert "sans effet" in reads(aided.messages[0]) and "Tour 2" in reads(newest(stage))
    assert (await stage.vitals("Livia")).state is State.UNCONSCIOUS


async def test_outside_a_fight_neither_a_last_roll_nor_a_blow_kills_before_the_aid_is_decided(stage, ben, orator):
    ana = await stage.player("ana", "Livia", specialities=TOUGH)
    await ana.slash("sang wound", amount=6, dice=[1])
    rolled = deepcopy((await ana.press("Endurer/4", dice=[4, 4, 1])).message)
    await ben.slash("sang aid", patient="Livia", dice=NEARLY)
    await orator.slash("damage", weapon="poing", target="Livia", dice=[4])
    for label, message in (("Valider", rolled), ("Résistance 1R", rolled), ("Appliquer (blessure mortelle)", None)):
        assert "peuvent encore sauver Livia" in await refusal(stage, ana.press(label, deepcopy(message)))
    await ben.press("Valider")
    assert "succombe" in await ana.press("Valider")


async def test_a_last_agony_roll_is_awaited_during_the_fight_and_after_it(stage, ben, orator):
    ana = await stage.player("ana", "Livia", specialities=TOUGH)
    await orator.slash("fight start", foes="Russe faible")
    await orator.slash("sang wound", amount=6, character="Livia", dice=[1])
    await ana.press("Endurer/4", newest(stage), dice=[4, 4, 1])
    await ben.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])
    assert "À jouer : Livia · Agonie n° " in reads(newest(stage)) and (await stored_fight(stage)).tour == 1
    assert (await ana.press("Mes dés", newest(stage))).labels == ["Résistance 1R", "Valider", "Ma feuille"]
    ended = await orator.slash("fight end")
    assert "En attente : Livia" in ended.public and "Agonie n° " in await ben.slash("loge show")
    assert "survit" in await ana.press("Résistance 1R", ended.messages[0], dice=[6, 4])


@pytest.mark.parametrize(
    ("path", "options", "dice", "what"),
    [
        ("damage", {"weapon": "poing", "target": "Livia"}, [4], "Dégâts à appliquer"),
        ("hazard collision", {"vehicle": "car", "character": "Livia"}, [], "Danger"),
    ],
)
async def test_the_tour_waits_for_a_wound_to_be_applied(stage, ana, orator, path, options, dice, what):
    await orator.slash("fight start", foes="Viktor fort")
    await orator.slash(path, dice=dice or [1] * 3, **options)
    assert f"On attend aussi Livia · {what}" in reads(newest(stage))
    await ana.press("Frapper", dice=[*HIT, *MISS, 1])
    assert (await stored_fight(stage)).tour == 1
    await orator.press("Mes dés", newest(stage))
    if what == "Danger":
        await orator.press("Valider")
    await orator.press("Annuler")
    assert "Tour 2" in reads(newest(stage))


async def test_a_fight_neither_waits_for_nor_tells_of_what_is_played_elsewhere(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    aside = orator.at(stage.dc.thread(stage.dc.home.channel))
    await aside.slash("damage", weapon="poing", target="Livia", dice=[4])
    struck = await ana.press("Frapper", dice=[*HIT, *MISS, 1])
    assert "Tour 2" in struck.public and "Dégâts à appliquer" not in struck


async def test_first_aid_offers_the_worst_first_with_their_state(stage, ana, ben, orator):
    eve = await stage.player("eve", "Nora")
    await orator.slash("fight start", foes="3 Russe faible")
    await ana.slash("sang wound", amount=1)
    await ben.slash("sang wound", amount=6, dice=[3])
    form = await eve.press("Donner les premiers soins…")
    (menu,) = (each["component"] for each in form.reply.callback["data"]["components"])
    assert [(each["label"], each["default"]) for each in menu["options"]] == [
        ("Marc · À l’agonie · difficulté 4", True),
        ("Livia · Sang 5/6 · difficulté 1", False),
    ]


async def test_whoever_has_struck_gives_no_first_aid_in_that_tour_either_way(stage, ana, ben, orator):
    await orator.slash("fight start", foes="2 Russe faible")
    await ben.slash("sang wound", amount=1)
    await ana.press("Frapper", dice=[*HIT, *WEAK_MISS, 1])
    by_menu = await refusal(stage, ana.press("Donner les premiers soins…"))
    assert "déjà agi" in by_menu and by_menu == await refusal(stage, ana.slash("sang aid", patient="Marc"))


async def test_a_challenge_to_someone_who_then_dies_falls(stage, ana, ben, orator):
    challenge = (await ana.slash("confront", opponent=ben, aptitude="se-battre")).message
    await orator.slash("sang wound", amount=6, character="Marc", dice=[3])
    assert "Marc · sans connaissance" in reads(challenge)
    await orator.slash("undo")
    assert "peut riposter" in reads(challenge)
    await kill(orator, "Marc")
    assert "Marc · a succombé" in reads(challenge) and "n'aura pas lieu" in reads(challenge)
    assert not buttons(challenge) and "Confrontation" not in await ana.slash("loge show")


async def test_the_sheet_leads_to_what_awaits_its_magister_here(stage, ana, orator):
    await orator.slash("damage", weapon="poing", target="Livia", dice=[4])
    await orator.at(stage.dc.thread(stage.dc.home.channel)).slash("damage", weapon="poing", target="Livia", dice=[4])
    sheet = (await ana.slash("character show")).message
    again = await ana.press("⏳ Dégâts à appliquer", sheet)
    assert "Sang 6 → 5" in await ana.press("Appliquer", again.messages[-1])


async def test_a_blow_on_a_foe_who_has_fled_keeps_no_fight_open(ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.slash("damage", weapon="poing", target="Viktor", dice=[4])
    assert "Combat terminé" in (await order(orator, "Sortir ou ramener…", {"fled": "Viktor"})).public


async def test_a_prompt_below_a_roll_has_the_number_and_the_orders_of_its_fight(stage, ana, orator):
    await orator.slash("fight start", foes="Russe faible")
    number = (await stored_fight(stage)).number
    roll, prompt = (await ana.slash("roll", aptitude="percevoir")).messages
    assert reads(roll).endswith(f"n° {number + 1}") and reads(prompt).endswith(f"n° {number}")
    panel = await orator.press("Orator…", prompt)
    assert f"Carte n° {number} " in panel
    await ana.slash("roll", aptitude="agir")
    await orator.slash("undo")  # which draws the panel again, now that another prompt has the buttons
    assert "Clore le tour" in buttons(stage.dc.messages[panel.message["id"]])


@pytest.mark.parametrize("label", ["Tout lancer", "Clore le tour"])
async def test_an_order_for_a_tour_that_is_over_says_that_it_changed_nothing(stage, ana, orator, label):
    await orator.slash("fight start", foes="Russe faible")
    panel = deepcopy((await orator.press("Orator…")).message)
    await order(orator, "Clore le tour")
    before = await stage.stored()
    assert "n'a rien changé" in await orator.press(label, panel)
    assert await stage.stored() == before


async def test_nothing_is_offered_to_throw_once_only_the_dying_have_to_act(ben, orator, dying):
    assert "Tout lancer" in (await orator.press("Orator…")).labels
    await ben.press("Frapper", dice=[*MISS, *WEAK_MISS])
    await ben.press("Valider")
    offered = (await orator.press("Orator…")).labels
    assert "Clore le tour" in offered and "Tout lancer" not in offered


async def test_the_orders_opened_from_a_prompt_go_with_a_fight_that_is_undone(stage, ana, orator):
    await orator.slash("fight start", foes="Russe faible")
    prompt = (await ana.slash("roll", aptitude="percevoir")).messages[-1]
    panel = await orator.press("Orator…", prompt)
    await orator.slash("undo", entry=(await stored_fight(stage)).number)
    assert reads(stage.dc.messages[panel.message["id"]]) == "Cette action a été annulée."


async def test_an_agony_whose_tour_is_played_gets_its_button_back_when_the_fight_ends(stage, ana, ben, orator):
    await orator.slash("fight start", foes="Russe faible")
    await orator.slash("sang wound", amount=6, character="Livia", dice=[3])
    agony = next(each for each in stage.dc.messages.values() if "tentatives restantes" in reads(each))
    await ana.press("Endurer/4", agony, dice=[1, 1, 1])
    assert "au tour suivant" in reads(agony) and not buttons(agony)
    await orator.slash("fight end")
    await ana.press("Endurer/4", agony, dice=[1, 1, 1])
    assert (await stage.vitals("Livia")).agony == 1


@pytest.mark.parametrize("moved_to", ["a channel", "a server"])
async def test_a_fight_that_moves_still_waits_for_its_hazard(stage, ana, orator, moved_to):
    await orator.slash("fight start", foes="Russe faible")
    await orator.slash("hazard fire", size="torche", character="Livia", dice=[4])
    if moved_to == "a server":
        (file,) = (await orator.slash("loge export")).files.values()
        await bring(orator := newcomer(stage), file)
    else:
        orator = orator.at(stage.dc.channel())
    await orator.slash("loge show")
    assert "Livia · Danger" in await orator.press("⏳ Combat n° 2 : Livia")
    await ana.at(orator.user.place).press("Frapper", dice=[*HIT, *WEAK_MISS, 1])
    assert "Livia · Danger" in reads(newest(stage)) and "Tour 2" not in reads(newest(stage))
