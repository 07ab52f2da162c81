"""Recaps and a fight's closing card are drawn from the journal, and the journal and the book say the same."""

import pytest

from tests.data.campaigns import bring, exported, lines_of, newcomer, packed
from tests.features.combat.fighting import HIT, MISS, WEAK_MISS, order
from tests.playing import delete, kill, refusal
from tests.stage import reads
from tests.standin import APP_ID

from .reading import chronicle, journal, readings, reads_of
from .test_second_thoughts import number_of


def passages(message):
    return [line[2:] for line in reads(message).splitlines() if line.startswith("- ")]


async def test_standings_follow_an_undo_and_a_redo_of_that_seance(stage, ana, orator):
    await orator.slash("session start")
    await orator.slash("sang wound", amount=6, character="Livia")
    wound = await number_of(stage)
    recap = (await orator.slash("session end")).message
    assert "Sang 0/6" in reads(recap) and "À l'agonie" in reads(recap)
    assert "Sang 0/6" in await journal(ana)
    await stage.restart()
    await orator.slash("undo", entry=wound)
    assert "Livia" not in reads(recap)
    assert not any("Sang 0/6" in each for each in await readings(ana))
    await orator.slash("undo", entry=await number_of(stage))
    assert "Sang 0/6" in reads(recap)


async def test_standings_are_those_of_the_seances_end_whatever_came_after(stage, ana, ben, orator):
    await orator.slash("session start")
    await orator.slash("sang wound", amount=2, character="Livia")
    await ana.slash("atout use", name="Papa")
    await ben.slash("obscur spend", amount=1)
    spending = await number_of(stage)
    first = (await orator.slash("session end")).message
    await orator.slash("session start")
    await orator.slash("sang wound", amount=1, character="Livia")
    await orator.slash("atout lose", name="Papa", character="Livia")
    second = (await orator.slash("session end")).message
    await delete(orator, "Livia")
    await orator.slash("undo", entry=spending)
    assert "Marc" not in reads(first) + reads(second)
    assert "Sang 4/6" in reads(first) and "a sollicité Papa" in reads(first)
    assert "Sang 3/6" in reads(second) and "sollicité" not in reads(second)


async def test_a_recap_says_how_an_agony_ended(ana, orator):
    await orator.slash("session start")
    await orator.slash("sang wound", amount=6, character="Livia")
    await orator.slash("sang heal", amount=2, character="Livia")
    assert passages((await orator.slash("session end")).message) == ["Livia agonise", "Livia survit à son agonie"]
    assert await reads_of(ana, "Livia survit")


async def test_an_agony_that_ended_in_an_aside_is_told_without_its_healer(stage, ana, ben, orator):
    den = stage.dc.channel(only=[orator.user, ben.user, APP_ID])
    await orator.slash("session start")
    await orator.slash("sang wound", amount=6, character="Livia")
    aid = await ben.at(den).slash("sang aid", patient="Livia", obscur=4)
    if "Valider" in aid.labels:
        await ben.at(den).press("Valider")
    assert passages((await orator.slash("session end")).message) == ["Livia agonise", "Livia survit à son agonie"]


async def test_a_fight_takes_one_line_finished_or_not(stage, ana, ben, orator):
    await orator.slash("session start")
    await orator.slash("fight start", foes="2 Russe faible")
    await orator.slash("sang wound", amount=1, character="Livia")
    await orator.slash("sang wound", amount=1, character="Marc")
    await orator.slash("fight end")
    await orator.slash("fight start", foes="Viktor fort")
    recap = (await orator.slash("session end")).message
    over = "Combat contre Russe × 2, terminé au tour 1. Le combat s'arrête là · Sang perdu : Livia, Marc"
    told = [over, "Combat contre Viktor, inachevé"]
    assert passages(recap) == told
    for reading in (journal(ana, only="story"), chronicle(ana, only="story"), chronicle(ana, format="pdf")):
        text = await reading
        assert text.count("Combat contre") == 2 and all(each in text for each in told)
    assert passages((await orator.slash("session start")).message) == told
    await orator.slash("fight end")
    assert passages(recap) == told
    assert "Viktor, terminé" in await orator.slash("session end")


async def test_an_unfinished_fight_names_the_foes_that_its_seance_left(stage, ana, orator):
    await orator.slash("session start")
    await orator.slash("fight start", foes="Vicktor fort")
    await order(orator, "Renforts…", {"foes": "2 Russe faible"})
    await order(orator, "Corriger un nom…", {"fighters": ["Vicktor"], "name": "Viktor"})
    corrected = await number_of(stage)
    recap = (await orator.slash("session end")).message
    told = "Combat contre Viktor, Russe × 2, inachevé"
    assert passages(recap) == [told]
    await orator.slash("undo", entry=corrected)
    assert "Vicktor" in reads(recap)
    await orator.slash("undo", entry=await number_of(stage))
    await orator.slash("session start")
    await order(orator, "Renforts…", {"foes": "Igor fort"})
    await order(orator, "Corriger un nom…", {"fighters": ["Viktor"], "name": "Comte"})
    assert passages(recap) == [told]
    assert told in await journal(ana, only="story") and told in await chronicle(ana, format="pdf")


async def test_foes_named_in_an_aside_stay_there(stage, ana, ben, orator):
    aside = orator.at(stage.dc.channel(only=[orator.user, ana.user, APP_ID]))
    await orator.slash("session start")
    await orator.slash("fight start", foes="Inconnu fort")
    await aside.slash("loge show")
    await aside.press(f"⏳ Combat n° {await number_of(stage)} : Livia, Marc")
    await order(aside, "Corriger un nom…", {"fighters": ["Inconnu"], "name": "Viktor"})
    await order(aside, "Renforts…", {"foes": "Igor fort"})
    assert passages((await orator.slash("session end")).message) == ["Combat contre Inconnu, inachevé"]
    assert not await reads_of(ben, "Viktor", "Igor")
    assert "Combat contre Viktor, Igor, inachevé" in await journal(ana, only="story")


@pytest.mark.parametrize("aside", [False, True])
async def test_a_fight_has_a_line_in_each_seance_that_plays_it(stage, ana, ben, orator, aside):
    place = stage.dc.channel(only=[orator.user, ana.user, APP_ID]) if aside else orator.user.place
    await orator.at(place).slash("fight start", foes="Viktor faible", who="Livia")
    await orator.slash("session start")
    assert not passages((await orator.slash("session start")).message)
    await ana.at(place).press("Frapper", dice=[*MISS, *HIT[:2]])
    recap = (await orator.slash("session end")).message
    assert passages(recap) == ([] if aside else ["Combat contre Viktor, inachevé"])
    await orator.slash("undo")
    await orator.at(place).slash("undo")
    assert not passages((await orator.at(place).slash("session end")).message)
    await orator.at(place).slash("undo")
    await orator.at(place).slash("fight end")
    assert (await orator.at(place).slash("session end")).public.count("Combat contre") == 1


async def test_a_recap_tells_an_agony_that_an_edit_ended(ana, orator):
    await orator.slash("session start")
    await orator.slash("sang wound", amount=6, character="Livia")
    await orator.slash("character edit", character="Livia")
    await orator.fill("Jauges", {"sang": "3"})
    await orator.press("Enregistrer")
    assert passages((await orator.slash("session end")).message) == ["Livia agonise", "Livia survit à son agonie"]


@pytest.mark.parametrize("answered", [False, True])
async def test_an_attack_takes_one_line_however_far_it_went(ana, ben, orator, answered):
    await orator.slash("session start")
    await orator.slash("npc", level="faible", name="Viktor", against="Livia")
    if answered:
        await ana.press("Riposter", dice=[*WEAK_MISS, *MISS])
        await ana.press("Valider")
        await ana.press("Nouvel échange")
    await ben.slash("confront", opponent=ana, aptitude="percevoir")
    assert passages((await orator.slash("session end")).message) == ["Viktor attaque Livia"]
    assert (await chronicle(ana, format="pdf")).count("Viktor attaque Livia") == 1


async def test_an_attack_that_is_withdrawn_leaves_the_recap(ana, orator):
    challenge = (await orator.slash("npc", level="faible", name="Viktor", against="Livia")).message
    recap = (await orator.slash("session end")).message
    assert "Viktor" in reads(recap)
    await orator.press("Orator…", challenge)
    await orator.press("Annuler")
    assert "Viktor" not in reads(recap)


@pytest.mark.parametrize("recap_first", [False, True])
async def test_an_attack_that_falls_with_its_target_leaves_the_recap(ana, orator, recap_first):
    challenge = (await orator.slash("npc", level="faible", name="Viktor", against="Livia")).message
    await orator.slash("sang wound", amount=6, character="Livia", dice=[1])
    recap = recap_first and await orator.slash("session end")
    await ana.press("Endurer/4", dice=[1, 1, 1])
    death = (await ana.stage.stored())[2][-1].number
    recap = (recap or await orator.slash("session end")).message
    assert "n'aura pas lieu" in reads(challenge)
    assert "Viktor" not in reads(recap) + await chronicle(ana, only="story")
    await orator.slash("undo", entry=death)
    assert "Viktor attaque Livia" in passages(recap)


async def test_a_closing_card_names_who_was_hurt_and_healed(ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await orator.slash("sang wound", amount=2, character="Livia")
    await ana.slash("obscur regain", amount=2)
    ending = await orator.slash("fight end")
    assert "Livia · Sang tombé à 4, remonté à 6/6" in ending and "Personne" not in ending
    assert "Sang tombé à 4" in await journal(ana)


async def test_a_closing_card_and_its_recap_follow_an_undo(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.slash("sang ritual", amount=2)
    loss = await number_of(stage)
    closing = (await orator.slash("fight end")).message
    recap = (await orator.slash("session end")).message
    assert "Sang 4/6, contre 6 au départ" in reads(closing) and "Sang perdu : Livia" in reads(recap)
    await orator.slash("undo", entry=loss)
    assert "Personne n'a été blessé" in reads(closing) and "Livia" not in "".join(passages(recap)[1:])
    assert not any("contre 6" in each or "Sang perdu" in each for each in await readings(ana))


async def test_a_wound_from_before_joining_is_not_the_fights(ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort", who="Livia")
    await orator.slash("sang wound", amount=2, character="Marc")
    await orator.press("Orator…")
    await orator.fill("Renforts…", {"magisters": ["2"]})
    assert "Personne n'a été blessé" in await orator.slash("fight end")


async def test_a_forced_end_tells_sang_once(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor faible")
    assert "Valider" in (await ana.press("Frapper", dice=[*MISS, *HIT[:2]])).labels
    ending = await orator.slash("fight end", dice=[4])
    assert (await stage.vitals("Livia")).sang == 5
    assert ending.public.count("Sang") == 1 and "Sang 5/6" in ending


@pytest.mark.parametrize("outcome", ["Victoire des Magisters", "Les adversaires restent", "Le combat s"])
async def test_an_erasure_does_not_change_how_a_fight_ended(ana, orator, outcome):
    await orator.slash("fight start", foes="Viktor faible")
    await orator.slash("sang wound", amount=1, character="Livia")
    if outcome.startswith("Victoire"):
        await orator.slash("sang wound", amount=6, character="Viktor")
    elif outcome.startswith("Les adversaires"):
        await orator.slash("sang wound", amount=5, character="Livia")
    else:
        await orator.slash("fight end")
    recap = (await orator.slash("session end")).message
    assert outcome in reads(recap)
    await ana.press("Confirmer", (await ana.slash("privacy erase")).message)
    for told in (reads(recap), await chronicle(orator)):
        assert outcome in told and "Personne" not in told


async def test_a_forgotten_summary_is_given_back_with_the_way_to_add_it(stage, ana, orator):
    await orator.slash("session start")
    await orator.slash("session end")
    ending = await number_of(stage)
    await orator.slash("scenario end", points=2)
    await ana.press("Points")
    refused = await refusal(stage, orator.slash("session end", summary="Le pont a cédé"))
    assert f"`/undo entry:{ending}`" in refused and "Le pont a cédé" in refused
    await orator.slash("undo", entry=ending)
    await orator.slash("session end", summary="Le pont a cédé")
    assert "Le pont a cédé" in (await orator.slash("session start")).public


async def test_a_summary_is_corrected_and_withdrawn_as_a_note_is(stage, ana, orator):
    await orator.slash("session start")
    closing = (await orator.slash("session end", summary="La nuit des dcoks")).message
    opening = (await orator.slash("session start")).message
    assert "auteur" in await refusal(stage, ana.press("Retirer", closing))
    await orator.fill("Corriger…", {"text": "La nuit des docks"}, closing)
    assert "des docks" in reads(closing) and "des docks" in reads(opening) and "dcoks" not in ana.sees()
    assert await reads_of(ana, "des docks", "dcoks") == {"des docks"}
    await orator.press("Retirer", closing)
    assert "docks" not in reads(closing) + reads(opening) and not await reads_of(ana, "docks")
    await orator.slash("undo", entry=await number_of(stage))
    assert "des docks" in reads(closing) and "des docks" in reads(opening)


async def test_an_undone_summary_is_left_to_nobody_else(stage, ana, orator):
    await orator.slash("loge orator", member=(second := stage.member("otto")))
    await orator.slash("session end", summary="Le majordome a trahi")
    await orator.slash("undo")
    for reader in (ana, second):
        assert not await reads_of(reader, "majordome") and "majordome" not in reader.sees()
    assert "majordome" not in str(lines_of(await exported(second)))


async def test_a_redraw_tells_no_more_than_its_channel_may_know(stage, ana, ben, orator):
    den = orator.at(stage.dc.channel(only=[orator.user, ana.user, APP_ID]))
    await orator.slash("session start")
    await den.slash("note", text="En aparté")
    await den.slash("fight start", foes="Espion fort", who="Livia")
    await orator.slash("note", text="Pour Livia seule", to="Livia")
    note = (await ben.slash("note", text="Viktor ment")).message
    closing, opening = (await den.slash("session end")).message, (await orator.slash("session start")).message
    await ben.fill("Corriger…", {"text": "Igor ment"}, note)
    assert passages(opening) == ["« Igor ment »"]
    assert passages(closing) == ["« En aparté »", "Combat contre Espion, inachevé", "« Igor ment »"]


async def test_an_erasure_reaches_recaps_and_closing_cards(stage, ana, ben, orator):
    await orator.slash("session start")
    await ana.slash("note", text="Viktor ment")
    await orator.slash("ask", aptitude="agir")
    await orator.slash("fight start", foes="Viktor fort")
    await kill(orator, "Livia")
    await orator.slash("fight end")
    await orator.slash("session end")
    await orator.slash("session start")
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    await stage.bot.dispatcher.idle()
    closed = [each for each in map(reads, stage.dc.visible_to(ben.user)) if "séance" in each or "Combat ter" in each]
    asked = next(each for each in map(reads, stage.dc.visible_to(ben.user)) if "Jet demandé" in each)
    assert len(closed) > 3 and not any("Livia" in each or "Viktor ment" in each for each in [*closed, asked])


async def test_an_agony_that_healing_ended_in_an_older_file_is_told_too(stage, ana, orator):
    await orator.slash("sang wound", amount=6, character="Livia")
    await orator.slash("sang heal", amount=2, character="Livia")
    header, *lines = lines_of(await exported(orator))
    story = lines[-1]["entry"]["story"]
    story[:] = [each for each in story if each["term"] != "story-survived"]
    nina = newcomer(stage)
    await bring(nina, packed([header | {"version": 2}, *lines]))
    assert "Livia survit à son agonie" in await journal(nina, only="story")
