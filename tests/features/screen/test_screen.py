import pytest

from tests.features.scenarios.files import CAVE
from tests.features.scenarios.loge import load, upload
from tests.playing import delete, refusal
from tests.stage import reads
from tests.standin import choices
from tests.standin.reading import field_name, walk
from tests.standin.wire import APP_ID
from tests.steps.controls import button, crowd

from .steps import WAITING


@pytest.fixture
async def screen(ana, ben, orator):
    """Its message, which the stand-in keeps as it is edited."""
    await orator.slash("loge orator", member=orator)
    return (await orator.slash("orator")).message


def undo_label(screen):
    return next(each for each in choices(screen) if each.startswith("Annuler")).replace("\u00a0", " ")


def fields(shown):
    return [field_name(each) for each in walk(shown.reply.callback["data"]) if "custom_id" in each]


async def test_a_player_is_told_how_to_become_an_orator(ana, orator):
    told = await ana.slash("orator")
    assert "n'en a pas encore" in told.refusal and "`/loge orator`" in told and not told.labels
    await orator.slash("loge orator", member=orator)
    assert "olga" in (await ana.slash("orator")).refusal


async def test_a_manager_becomes_orator_with_a_tap_on_a_new_server_or_beside_another(stage, orator):
    for each in (orator, stage.member("omar", admin=True)):
        await each.slash("orator")
        named = await each.press("Devenir Orator")
        assert f"{each.user.name} devient Orator" in named.public
        assert "Ouvrir la séance" in named.labels and "Devenir Orator" not in named.labels


async def test_a_demoted_orators_screen_shows_and_does_nothing(stage, ana, orator, screen):
    await load(orator, CAVE)
    await orator.slash("loge orator", member=ana)
    old = (await ana.slash("orator")).message
    held = [button(ana, each) for each in ("Feuilles…", "PNJ…", "Combat…", "Ouvrir la séance", undo_label(old))]
    await orator.slash("loge orator", member=ana, remove=True)
    assert not choices(old) and "plus disponible" in reads(old)
    before = await stage.stored()
    for each in held:
        assert "Seul un Orator" in (await stage.run(each.use())).refusal
    assert await stage.stored() == before


async def test_undo_follows_a_plain_roll_and_a_stale_one_undoes_nothing(stage, ana, orator, screen):
    await ana.slash("sang wound", amount=1)
    stale = button(orator, "Annuler n° 4")
    await ana.slash("roll", aptitude="agir")
    assert undo_label(screen) == "Annuler n° 5" and "n° 5 : Livia" in reads(screen)
    before = await stage.stored()
    assert "rien n'a été fait" in (await stage.run(stale.use())).refusal
    assert await stage.stored() == before
    assert "Annulation du n° 5" in (await orator.press("Annuler n° 5")).public
    assert undo_label(screen) == "Annuler n° 4"


async def test_a_stale_screen_ends_no_other_fight(stage, orator, screen):
    await orator.fill("Combat…", {"foes": "Viktor fort"})
    stale = button(orator, "Terminer le combat")
    assert (await orator.press("Terminer le combat", screen)).public
    await orator.fill("Combat…", {"foes": "Igor fort"})
    assert "rien n'a été fait" in (await stage.run(stale.use())).refusal


async def test_what_waits_is_told_and_leads_to_its_card(ana, orator, screen):
    values = {"aptitude": "percevoir", "difficulty": "2", "who": ["Livia"], "typed-note": "Un bruit"}
    asked = await orator.fill("Demander un jet…", values)
    assert "Percevoir/2" in asked.public and "Un bruit" in asked.public
    assert "n° 4 : Livia" in reads(screen) and "Marc" not in reads(screen)
    assert "Percevoir/2" in (await orator.press(WAITING, pick=["4"])).public
    await ana.press("Lancer")
    await orator.slash("ask", aptitude="agir")
    assert "Livia, Marc" in reads(screen).replace(" et ", ", ")


async def test_more_cards_than_a_menu_holds_are_all_within_reach(orator, screen):
    for _ in range(26):
        await orator.slash("ask", aptitude="agir")
    assert "26 cartes" in reads(screen)
    assert "Toutes les cartes en attente" in (await orator.press(WAITING, pick=["0"])).refusal


async def test_a_secret_roll_for_an_npc_leaves_nothing_for_the_table(ana, orator, screen):
    seen = ana.sees()
    rolled = await orator.fill("PNJ…", {"npc": "faible", "difficulty": "1", "secret": True}, dice=[5, 1])
    assert "Réussite · 1/1" in rolled.refusal and ana.sees() == seen


async def test_an_npc_confronts_those_who_are_picked(orator, screen):
    assert "Marc" in (await orator.fill("PNJ…", {"npc": "fort", "against": ["Marc"]})).public


async def test_an_import_is_private_and_a_clue_is_seen_before_it_is_revealed(ana, orator, screen):
    assert (await orator.fill("Importer…", {"file": [upload(CAVE)]})).refusal
    await orator.press("Confirmer")
    assert "à minuit" in (await orator.press("🔎 Le billet", screen)).refusal and "minuit" not in ana.sees()
    await orator.press("Révéler")
    assert "à minuit" in ana.sees() and "🔎 Le billet" not in choices(screen)


async def test_an_unknown_npcs_first_line_is_asked_about(orator, screen):
    assert "aucun PNJ" in (await orator.press("Faire parler…")).refusal
    await orator.slash("cast add", name="Boris")
    assert (await orator.fill("Faire parler…", {"npc": "Boris", "typed-text": "Halte !"})).refusal
    assert "Halte" in (await orator.press("Confirmer")).public


async def test_wounds_weapons_and_rest(stage, orator, screen):
    whole = (await stage.vitals("Livia")).sang
    await orator.fill("Dégâts…", {"targets": ["Livia", "Marc"], "typed-wounds": "2"})
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [whole - 2] * 2
    await orator.fill("Repos…", {"typed-days": "30", "who": ["Livia"]})
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [whole, whole - 2]
    assert "Appliquer" in (await orator.fill("Dégâts…", {"targets": ["Marc"], "typed-weapon": "1D"}, dice=[5])).labels


async def test_a_wound_to_an_npc_nobody_knows_is_told_to_the_orator_alone(orator, screen):
    await orator.slash("cast add", name="Boris", level="fort")
    wounded = await orator.fill("Dégâts…", {"targets": ["Boris"], "typed-wounds": "1"})
    assert "Boris" in wounded.refusal and len(wounded.messages) == 2


async def test_a_refused_form_gives_back_even_its_short_texts(orator, screen):
    refused = await orator.fill("Dégâts…", {"targets": ["Livia"], "typed-weapon": "3D 1R", "typed-wounds": "2"})
    assert "soit une arme" in refused.refusal and refused.text.endswith("3D 1R\n2")


async def test_names_are_typed_once_a_menu_cannot_hold_them(ben, orator, screen):
    assert "who" in fields(await orator.press("Demander un jet…"))
    await crowd(ben, orator)
    shown = await orator.press("Demander un jet…", screen)
    assert "typed-who" in fields(shown)
    asked = await orator.submit(shown, {"aptitude": "agir", "typed-who": "marc"})
    assert "En attente : Marc <@" in asked.public


async def test_a_seance_and_a_scenario_end_from_the_screen(orator, screen):
    assert "Début de la séance 1" in (await orator.press("Ouvrir la séance")).public
    assert "La cave brûle" in (await orator.fill("Clore la séance…", {"typed-summary": "La cave brûle"})).public
    assert "Ouvrir la séance" in choices(screen)
    assert "3 points" in (await orator.fill("Fin du scénario…", {"typed-points": "3"})).public


async def test_a_stale_screen_opens_no_seance_over_one_that_is_open_again(orator, screen):
    await orator.press("Ouvrir la séance")
    await orator.fill("Clore la séance…", {})
    stale = button(orator, "Ouvrir la séance")
    await orator.slash("undo")
    assert "rien n'a été fait" in (await orator.stage.run(stale.use())).refusal


async def test_a_form_left_open_closes_no_later_seance(ana, orator, screen):
    await orator.slash("loge orator", member=ana)
    await orator.press("Ouvrir la séance")
    form = await orator.press("Clore la séance…")
    await ana.slash("session start")
    refused = await orator.submit(form, {"typed-summary": "La cave brûle"})
    assert "Une autre séance" in refused.refusal and "La cave brûle" in refused


async def test_an_orator_who_undoes_their_own_naming_loses_the_screen(ana, orator, screen):
    await orator.slash("loge orator", member=ana)
    own = (await ana.slash("orator")).message
    await ana.press(undo_label(own), own)
    assert "celui de l'Orator : olga" in reads(own) and not choices(own)


async def test_an_asides_card_played_in_private_brings_no_screen_of_that_aside(stage, ben, orator, screen):
    cellar = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    await cellar.slash("fight start", foes="Viktor fort", who="Marc")
    await orator.press(WAITING, screen, pick=["4"])
    played = await orator.press("Jouer en privé")
    assert "Frapper" in played.labels and "Terminer le combat" not in played.labels and not played.public


async def test_a_crowd_keeps_the_screen_short_and_every_sheet_within_reach(stage, ben, orator, screen):
    await crowd(ben, orator)
    for number in range(4):
        await stage.player(f"p{number}", f"{number}".ljust(60, "x"))
    await orator.fill("Présents…", {"present": ["Livia"]}, screen)
    assert max(map(len, reads(screen).splitlines())) < 80 and "Sans 0xxx" in reads(screen)
    await orator.press("Feuilles…", screen)
    sheet = await orator.press("Marc")
    assert sheet.text.startswith("Marc ") and "Percevoir 5D" in sheet.labels


@pytest.mark.parametrize("name", ["Veille 24/7", "Conduite/3", "Jeu: poker", "Langues (russe)"])
@pytest.mark.parametrize("who", [[], ["Marc"]])
async def test_a_speciality_picked_in_the_menu_is_the_one_asked(stage, orator, screen, name, who):
    await stage.player("cleo", "Nora", specialities=[{"name": name, "aptitude": "percevoir", "level": 1}])
    asked = await orator.fill("Demander un jet…", {"aptitude": name, "who": who})
    assert f"Jet demandé : Percevoir ({name})\n" in asked.public


async def test_a_form_asks_before_it_publishes_a_text_that_wants_to_be_secret(ana, orator, screen):
    note = {"aptitude": "percevoir", "typed-note": "le piège secret:True"}
    assert "ne cachent rien" in (await orator.fill("Demander un jet…", note)).refusal
    await ana.slash("magister")
    asked = await ana.fill("Routine ou Imago…", {"typed-reason": "Je le maudis secret:True"})
    assert "ne cachent rien" in asked.refusal and "piège" not in ana.sees()
    assert "Je le maudis" in (await ana.confirm(asked)).public
    assert "le piège" in (await orator.press("Confirmer")).public


async def test_dice_are_no_number_of_wounds(stage, orator, screen):
    assert "nombre entier" in (await orator.fill("Dégâts…", {"targets": ["Livia"], "typed-wounds": "2D"})).refusal
    assert (await stage.vitals("Livia")).sang == 6


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("Dégâts…", {"targets": ["Marc"], "typed-wounds": "2"}),
        ("Demander un jet…", {"aptitude": "agir", "who": ["Marc"]}),
        ("PNJ…", {"npc": "fort", "against": ["Marc"]}),
        ("Repos…", {"who": ["Livia", "Marc"]}),
    ],
)
async def test_a_picked_name_that_has_gone_is_not_taken_for_another(stage, orator, screen, label, values):
    await stage.player("cleo", "Marcel")
    form = await orator.press(label)
    await delete(orator, "Marc")
    assert "a disparu" in await refusal(stage, orator.submit(form, values))


async def test_a_secret_confrontation_is_refused_in_the_forms_words(orator, screen):
    refused = await orator.fill("PNJ…", {"npc": "fort", "against": ["Marc"], "secret": True})
    assert "Décochez" in refused.refusal and "`" not in refused


async def test_a_form_counts_once_whatever_was_typed_while_it_was_open(stage, orator, screen):
    form, values = await orator.press("Dégâts…"), {"targets": ["Livia"], "typed-wounds": "2"}
    await orator.slash("sang wound", amount=1, character="Marc")
    assert (await orator.submit(form, values)).public
    await stage.restart()
    assert "déjà été envoyé" in await refusal(stage, orator.submit(form, values))
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [4, 5]


async def test_two_forms_opened_together_each_count(stage, orator, screen):
    first, second = [await orator.press("Dégâts…") for _ in range(2)]
    await orator.submit(first, {"targets": ["Livia"], "typed-wounds": "1"})
    await orator.submit(second, {"targets": ["Marc"], "typed-wounds": "2"})
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [5, 4]


async def test_the_undo_line_says_that_an_entry_changed_several_magisters(orator, screen):
    await orator.slash("sang wound", amount=1, character="Livia")
    assert "en tout" not in await orator.slash("orator")
    await orator.slash("sang wound", amount=1, character="Livia, Marc")
    assert "(2 Magisters en tout)" in await orator.slash("orator")


async def test_a_form_that_asks_a_question_counts_once_too(orator, screen):
    form, values = await orator.press("Demander un jet…"), {"aptitude": "agir", "typed-note": "piège secret:True"}
    first, second = await orator.submit(form, values), await orator.submit(form, values)
    assert (await orator.confirm(first)).public
    assert "déjà été envoyé" in (await orator.confirm(second)).refusal


async def test_a_routine_sent_twice_is_paid_once(stage, ana):
    await ana.slash("magister")
    form, values = await ana.press("Routine ou Imago…"), {"typed-reason": "Je sens", "points": "1"}
    await ana.submit(form, values)
    assert "déjà été envoyé" in await refusal(stage, ana.submit(form, values))
    await ana.fill("Routine ou Imago…", values)
    assert (await stage.vitals("Livia")).obscur == 4


async def test_a_duration_may_have_its_own_unit_and_no_other(orator, screen):
    for field, typed, told in [("hours", "8h", "8 h"), ("hours", "12 Heures", "12 h"), ("days", "2 j", "2 jours")]:
        assert f": {told}" in (await orator.fill("Repos…", {f"typed-{field}": typed})).public
    for field, typed in [("days", "8h"), ("hours", "1h30"), ("hours", "h")]:
        assert "nombre entier" in (await orator.fill("Repos…", {f"typed-{field}": typed})).refusal


async def test_the_summary_form_says_who_will_read_it(stage, orator, ben, screen):
    await orator.slash("session start")
    apart = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    await apart.slash("orator")
    assert "Ceux qui voient ce salon" in str((await apart.press("Clore la séance…")).reply.callback)


async def test_a_sheet_says_that_a_card_of_an_aside_waits_there(stage, orator, ben, screen):
    apart = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    await apart.slash("sang wound", amount=6, character="Marc")
    sheet = await ben.slash("magister")
    told = await ben.press(next(each for each in sheet.labels if "⏳" in each), sheet.message)
    assert "se joue dans un salon" in told.refusal and not told.public


async def test_the_request_form_says_when_its_menu_cannot_hold_every_speciality(stage, orator, screen):
    assert "manque" not in str((await orator.press("Demander un jet…", screen)).reply.callback)
    for name in ("Nora", "Igor", "Zoé"):
        held = [{"name": f"{name} {each}", "aptitude": "agir", "level": 1} for each in "ABCDEF"]
        await stage.player(name, name, specialities=held)
    assert "Une Spécialité manque" in str((await orator.press("Demander un jet…", screen)).reply.callback)
