"""/magister, and Ma feuille for each kind of person."""

from tests.features.sheets.naming import finish
from tests.stage import LIVIA, reads, sheet_file


async def test_magister_opens_ones_sheet_or_else_creation_and_then_the_same_draft(stage, ana):
    sheet = await ana.slash("magister")
    assert not sheet.public and sheet.text.startswith("Livia") and "Percevoir 5D" in sheet.labels
    eve = stage.member("eve")
    draft = await eve.slash("magister")
    assert not draft.public and all(each in draft for each in ("Création", "Atout", "Imago", "Ancora"))
    await eve.fill("Identité", {"name": "Ève"})
    assert "Création : Ève" in await eve.slash("magister")


async def test_opening_ones_sheet_writes_nothing(stage, ana):
    before = await stage.stored()
    await ana.slash("magister")
    assert await stage.stored() == before


async def test_ma_feuille_on_a_roll_opens_what_each_person_needs_and_leaves_the_roll(stage, ana, ben, orator):
    await orator.slash("loge orator", member=orator)
    roll = (await ana.slash("roll", aptitude="agir")).message
    before = str(roll)
    opened = [await each.press("Ma feuille", roll) for each in (ben, stage.member("eve"), orator)]
    assert not any(each.public for each in opened) and str(roll) == before
    assert opened[0].text.startswith("Marc") and "Au hasard" in opened[1].labels and "PNJ…" in opened[2].labels


async def test_it_is_on_a_requested_roll_on_a_secret_one_and_in_a_fight(ana, orator):
    assert "Ma feuille" in (await orator.slash("ask", aptitude="agir")).labels
    await orator.press("Orator…")
    await orator.press("Clore")
    stub = (await ana.slash("roll", aptitude="agir", secret=True)).messages[-1]
    assert "Percevoir 5D" in (await ana.press("Ma feuille", stub)).labels
    fight = (await orator.slash("fight start", foes="Viktor fort")).message
    assert "Percevoir 5D" in (await ana.press("Ma feuille", fight)).labels


async def test_a_manager_with_no_role_yet_is_asked_which_one(stage, orator):
    await orator.slash("help")
    asked = await orator.press("Ma feuille")
    assert asked.labels == ["Mener la partie", "Créer mon Magister"] and not asked.public
    assert "Ouvrir la séance" in (await orator.press("Mener la partie")).labels
    await orator.press("Créer mon Magister")
    await orator.press("Au hasard")
    await finish(orator, "Olga")
    await orator.slash("help")
    assert (await orator.press("Ma feuille")).text.startswith("Olga")


async def test_the_sheet_lists_its_aptitudes_once_and_keeps_its_texts_behind_details(ana):
    sheet = await ana.slash("magister")
    assert "Percevoir" not in sheet and LIVIA["occupation"] not in sheet
    details = await ana.press("Détails")
    assert details.message["id"] == sheet.message["id"] and LIVIA["imago"] in details
    assert (await ana.press("‹ Feuille")).labels == sheet.labels


async def test_a_dead_magisters_sheet_has_figures_and_leads_to_a_new_one(stage, ana):
    await ana.slash("character import", file=sheet_file("Anselme", sang=0, state="dead"))
    sheet = await ana.slash("magister")
    assert "Percevoir 5D" in sheet and "Percevoir 5D" not in sheet.labels
    assert "Au hasard" in (await ana.press("Nouveau Magister")).labels


async def test_a_routine_is_declared_in_words_for_no_obscur_or_more(stage, ana):
    await ana.slash("magister")
    free = await ana.fill("Routine ou Imago…", {"typed-reason": "La serrure cède"})
    assert "sans Obscur" in free.public and "La serrure cède" in free.public and "→" not in free.public
    paid = await ana.fill("Routine ou Imago…", {"typed-reason": "Le mur parle", "points": "2"})
    assert "Obscur 6 → 4" in paid.public and (await stage.vitals("Livia")).obscur == 4
    assert "dites ce qui se produit" in (await ana.slash("obscur spend", amount=0)).refusal


async def test_the_question_to_a_manager_is_withdrawn_when_it_no_longer_holds(ana, ben, orator):
    await orator.slash("help")
    asked = (await orator.press("Ma feuille")).message
    await orator.slash("loge orator", member=ana)
    await ben.confirm(await ben.slash("privacy erase"))
    assert "plus disponible" in reads(asked)


async def test_magister_resumes_no_draft_for_the_reserve(orator):
    await orator.slash("character create", name="Doublure", reserve=True)
    assert "Doublure" not in await orator.slash("magister")
    assert "Création : Doublure" in await orator.slash("character create", reserve=True)


async def test_ma_feuille_stays_on_a_closed_roll_and_is_on_an_agony(ana, orator):
    roll = (await ana.slash("roll", aptitude="agir")).message
    await orator.slash("session start")
    assert "Percevoir 5D" in (await ana.press("Ma feuille", roll)).labels
    agony = (await ana.slash("sang wound", amount=6)).messages[-1]
    assert "À l'agonie" in await ana.press("Ma feuille", agony)


async def test_a_refused_routine_gives_back_its_few_words(ana):
    await ana.slash("magister")
    form = await ana.press("Routine ou Imago…")
    await ana.slash("obscur spend", amount=5)
    assert "Une flamme" in (await ana.submit(form, {"typed-reason": "Une flamme", "points": "3"})).refusal
