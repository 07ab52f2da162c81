"""/character create and /character edit."""

from unittest.mock import AsyncMock

from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Speciality
from ordo_rules.vitals import State
from tests.features.sheets.naming import finish, names
from tests.playing import kill, refusal
from tests.standin.reading import field_name, walk

LEGAL = {
    "Identité": {"name": "Nora", "family": "À définir", "occupation": "Serrurière"},
    "Aptitudes 1/2": {"agir": "5", "connaitre": "4", "forcer": "2"},
    "Aptitudes 2/2": {"savoir-faire": "4", "se-battre": "4", "viser": "4"},
    "Spécialités": {"samples-1": ["Saut"], "specialities": "Serrures (savoir faire) 2R\nRésistance (immunitaire)"},
    "Atouts et secrets": {"atouts": "Lou (Droit) 3R\nMax (Conduite) 2", "imago": "Marche sans bruit"},
}


def prefilled(shown):
    return {field_name(each): each.get("value") for each in walk(shown.reply.callback["data"]) if "custom_id" in each}


async def draft(player, **changes):
    await player.slash("character create")
    for section, values in LEGAL.items():
        card = await player.fill(section, values | {name: changes[name] for name in changes if name in values})
    return card


async def test_a_whole_legal_character_takes_twelve_interactions(stage):
    stage.run = AsyncMock(wraps=stage.run)
    eve = stage.member("eve")
    assert "Aptitudes 0, Spécialités 5, Atouts 0" in (await draft(eve)).refusal
    announced = await eve.press("Terminer")
    assert "Nora" in announced.public and "sans bruit" not in announced.public
    assert stage.run.await_count == 12
    sheet = await stage.sheet("Nora")
    assert set(sheet.specialities) == {
        Speciality("Saut", Aptitude.AGIR, 1),
        Speciality("Serrures", Aptitude.SAVOIR_FAIRE, 2),
        Speciality("Résistance immunitaire", Aptitude.ENDURER, 1),
    }
    assert sheet.atouts == (Atout("Lou", "Droit", 3), Atout("Max", "Conduite", 2))
    assert (sheet.evolution, sheet.occupation, sheet.imago) == (5, "Serrurière", "Marche sans bruit")


async def test_a_random_legal_character_takes_a_command_a_tap_and_its_names(stage):
    eve = stage.member("eve")
    await eve.slash("character create", random=True)
    assert (await finish(eve, "Ève")).public
    sheet = await stage.sheet("Ève")
    assert all(each.name.startswith("Odile") for each in sheet.atouts)
    assert sum(sheet.aptitudes.values()) == 35 and not creation.exceeds_budgets(sheet)


async def test_a_draft_and_its_open_form_survive_a_restart(stage):
    eve = stage.member("eve")
    await draft(eve)
    form = await eve.press("Identité")
    await stage.restart()
    await eve.submit(form, {"keywords": "Grande, pressée"})
    reopened = await eve.slash("character create")
    assert "Serrures 2R" in reopened and "Grande, pressée" in reopened
    await eve.press("Terminer")
    assert (await stage.sheet("Nora")).keywords == "Grande, pressée"


async def test_no_illegal_sheet_gets_through_and_what_was_typed_is_kept(stage, ana):
    eve = stage.member("eve")
    await draft(eve)
    assert "s'appelle déjà" in await eve.fill("Identité", {"name": "LIVIA"})
    again = await eve.fill("Terminer", {"typed-name": "LIVIA"})
    assert "s'appelle déjà" in again.refusal and prefilled(await eve.press("Identité"))["name"] == "LIVIA"
    await eve.fill("Identité", LEGAL["Identité"])
    for section, wrong, words in [
        ("Aptitudes 1/2", {"forcer": "3"}, "1 point d'Aptitude en trop"),
        ("Aptitudes 1/2", {"connaitre": "5", "forcer": "1"}, "une seule Aptitude"),
        ("Spécialités", {"specialities": "Serrures (Savoir-faire) 3R"}, "5 points de Spécialité en trop"),
        ("Spécialités", {"specialities": "Pousser 3R"}, "dépasse son Aptitude"),
        ("Spécialités", {"specialities": "Course\nSerrures 2R"}, "Précisez l'Aptitude pour Serrures"),
        ("Spécialités", {"specialities": "Course\ncourse"}, "deux fois"),
        ("Atouts et secrets", {"atouts": "Lou (Droit) 3R\nMax (Conduite) 3R"}, "1 point d'Atout en trop"),
        ("Atouts et secrets", {"atouts": "Lou (Droit) 4R"}, "1R à 3R"),
        ("Atouts et secrets", {"atouts": "Lou"}, "Précisez la Spécialité"),
    ]:
        assert words in await eve.fill(section, wrong)
        assert words in await refusal(stage, eve.press("Terminer"))
        form = await eve.press(section)
        assert section.startswith("Aptitudes") or wrong.items() <= prefilled(form).items()
        await eve.submit(form, LEGAL[section])
    assert (await eve.press("Terminer")).public


async def test_points_that_would_be_lost_ask_for_confirmation(stage):
    eve = stage.member("eve")
    await eve.slash("character create", name="Nora")
    assert "5 points d'Aptitude et 5 points d'Atout" in (await eve.press("Terminer")).refusal
    assert (await eve.press("Confirmer")).public
    sheet = await stage.sheet("Nora")
    assert (sheet.evolution, sheet.atout_points) == (30, 0)


async def test_a_loge_with_larger_budgets_allows_six_dice(stage, orator):
    await orator.slash("loge settings", aptitude_points=40, speciality_points=40, atout_points=6)
    eve = stage.member("eve")
    await draft(eve, agir="6", connaitre="6", viser="6", atouts="Lou (Droit) 3R\nMax (Conduite) 3R")
    await eve.press("Terminer")
    sheet = await stage.sheet("Nora")
    assert (sheet.aptitudes[Aptitude.VISER], sheet.evolution) == (6, 15)


async def test_forms_filled_to_the_brim_still_draw_and_reopen_whole(stage):
    eve = stage.member("eve")
    await eve.slash("character create")
    full = {"atouts": "a (b)\n" * 666, "objective": "*" * 1000, "imago": "é" * 1000, "ancora": "x\n" * 500}
    full["notes"] = "_" * 1000
    assert "À corriger" in await eve.fill("Atouts et secrets", full)
    assert prefilled(await eve.press("Atouts et secrets")) == full


async def test_the_largest_sheet_passes_through_every_form_unchanged(stage, orator):
    names = [f"{number:02} (bis) 3R ".ljust(60, "x") for number in range(40)]
    specialities = [{"name": name, "aptitude": "se-controler", "level": 3} for name in names]
    atouts = [{"name": name, "speciality": name, "level": 3} for name in names[:20]]
    ana = await stage.player(
        "ana", "L" * 60, specialities=specialities, atouts=atouts, evolution=9999, imago="i" * 1000
    )
    await orator.slash("scenario end", points=4)
    await ana.press("Points")
    before = await stage.sheet("L" * 60)
    await orator.slash("character edit", character="LLL")
    for section in (*LEGAL, "Jauges"):
        await orator.fill(section, {})
    await orator.press("Enregistrer")
    assert await stage.sheet("L" * 60) == before


async def test_after_creation_a_player_edits_texts_and_the_orator_may_refuse_an_imago(stage, ana, ben, orator):
    assert "Livia" in await refusal(stage, ben.slash("character edit", character="livia"))
    before = await stage.sheet("Livia")
    assert (await ana.slash("character edit")).labels == [
        "Identité",
        "Secrets",
        "Arme et portrait",
        "Enregistrer",
        "Abandonner",
    ]
    await ana.fill("Secrets", {"imago": "Parle aux vitres"})
    saved = await ana.press("Enregistrer")
    assert "Imago" in saved.public and "vitres" not in saved.public
    assert (await stage.sheet("Livia")).imago == "Parle aux vitres"
    await orator.press("Refuser")
    assert await stage.sheet("Livia") == before


async def test_an_orators_edit_keeps_what_play_changed_meanwhile(stage, ana, orator):
    await orator.slash("character edit", character="livia")
    await orator.fill("Aptitudes 2/2", {"viser": "6"})
    await orator.fill("Jauges", {"evolution": "7"})
    await ana.slash("sang wound", amount=2)
    assert (await orator.press("Enregistrer")).public
    sheet = await stage.sheet("Livia")
    assert (sheet.aptitudes[Aptitude.VISER], sheet.evolution, sheet.vitals.sang) == (6, 7, 4)


async def test_an_orator_can_take_back_a_death_but_not_break_a_gauge(stage, ana, orator):
    await kill(orator, "livia")
    await orator.slash("character edit", character="livia")
    await orator.fill("Jauges", {"sang": "7"})
    assert "6 au plus" in await refusal(stage, orator.press("Enregistrer"))
    await orator.fill("Jauges", {"sang": "2"})
    await orator.press("Enregistrer")
    assert (await stage.vitals("Livia")).state is State.CONSCIOUS


async def at_the_names(eve):
    await eve.slash("character create", random=True)
    await eve.fill("Atouts et secrets", {"atouts": "Contact 1 (Bibliothèque) 3R\nContact 2 (Médecine) 2R"})
    form = await eve.press("Terminer")
    return form, list(names(form.reply))


async def test_a_refused_names_form_gives_back_every_name(stage):
    eve = stage.member("eve")
    form, (first, second) = await at_the_names(eve)
    refused = await eve.submit(form, {"typed-name": "Ève", first: "Papa", second: "||Anna||"})
    assert all(each in refused.refusal for each in ("Ève", "Papa", "Anna"))


async def test_a_names_form_that_renames_no_atout_leaves_them_as_typed(stage, ana):
    eve = stage.member("eve")
    await eve.slash("character create", name="Livia")
    await eve.fill("Atouts et secrets", {"atouts": "Momo mécanique"})
    await eve.submit(await eve.press("Terminer"), {"typed-name": "Ève"})
    await eve.slash("magister")
    assert "Momo mécanique" in str((await eve.press("Atouts et secrets")).reply.callback["data"])


async def test_one_name_for_two_atouts_is_asked_for_again(stage):
    eve = stage.member("eve")
    form, (first, second) = await at_the_names(eve)
    assert "Deux Atouts" in (await eve.submit(form, {"typed-name": "Ève", first: "Papa", second: "papa"})).refusal
    assert (await finish(eve, "Ève")).public


async def test_a_typed_name_stands_even_if_it_looks_drawn(stage):
    eve = stage.member("eve")
    form, (first, second) = await at_the_names(eve)
    assert (await eve.submit(form, {"typed-name": "Ève", first: "Papa", second: "Contact 1"})).public
    assert [each.name for each in (await stage.sheet("Ève")).atouts] == ["Papa", "Contact 1"]


async def test_names_for_an_earlier_draw_are_given_back(stage):
    eve = stage.member("eve")
    form, (first, second) = await at_the_names(eve)
    await eve.confirm(await eve.press("Au hasard"))
    refused = await eve.submit(form, {"typed-name": "Ève", first: "Papa", second: "Anna"})
    assert all(each in refused.refusal for each in ("Atouts ont changé", "Ève", "Papa", "Anna"))


async def test_terminer_asks_again_for_a_name_that_is_taken(stage, ana):
    eve = stage.member("eve")
    form, (first, second) = await at_the_names(eve)
    assert not (await eve.submit(form, {"typed-name": "Livia", first: "Papa", second: "Anna"})).public
    assert (await eve.fill("Terminer", {"typed-name": "Ève"})).public
    assert [each.name for each in (await stage.sheet("Ève")).atouts] == ["Papa", "Anna"]


async def short_of_a_point(stage):
    eve = stage.member("eve")
    await eve.slash("magister")
    await eve.press("Au hasard")
    form = await eve.press("Aptitudes 1/2")
    menus = (each for each in walk(form.reply.callback["data"]) if "options" in each)
    dice, name = max((int(o["value"]), field_name(each)) for each in menus for o in each["options"] if o.get("default"))
    await eve.submit(form, {name: str(dice - 1)})
    return eve


async def test_the_names_stay_in_the_draft_of_someone_who_goes_back_to_place_a_point(stage):
    eve = await short_of_a_point(stage)
    assert "Terminer quand même" in await finish(eve, "Ève Durand")
    await eve.press("Annuler")
    draft = await eve.slash("magister")
    assert "Ève Durand" in draft and "Odile" in draft and "Contact 1" not in draft


async def test_a_point_left_over_is_confirmed_once_even_beside_a_typed_name_that_looks_drawn(stage):
    eve = await short_of_a_point(stage)
    form = await eve.press("Terminer")
    typed = names(form.reply, "Ève")
    await eve.submit(form, typed | {next(iter(typed)): "Contact 47"})
    await eve.press("Confirmer")
    assert "Contact 47" in [each.name for each in (await stage.sheet("Ève")).atouts]


async def test_a_refused_sheet_comes_back_with_its_names(stage, orator):
    eve = stage.member("eve")
    await eve.slash("magister")
    await eve.press("Au hasard")
    await finish(eve, "Ève Durand")
    await orator.press("Refuser")
    draft = await eve.slash("magister")
    assert "Terminer" in draft.labels and "Ève Durand" in draft and "Odile" in draft and "Contact 1" not in draft


async def test_a_question_left_open_does_not_finish_a_later_draw_without_its_names(stage):
    eve = await short_of_a_point(stage)
    question = await finish(eve, "Ève")
    await eve.confirm(await eve.press("Au hasard"))
    assert names((await eve.confirm(question)).reply)
    assert "Terminer" in (await eve.slash("magister")).labels
