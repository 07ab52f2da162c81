"""Playing from the sheet, without typing."""

import pytest

from tests.features.sheets.naming import finish
from tests.playing import kill
from tests.stage import LIVIA, reads, sheet_file
from tests.standin import EPHEMERAL, walk
from tests.steps.controls import button


def options(shown, menu):
    (found,) = (each for each in walk(shown.message) if each.get("placeholder") == menu)
    return [each["value"] for each in found["options"]]


async def test_one_tap_rolls_an_aptitude_in_public_again_and_again(stage, ana):
    sheet = await ana.slash("character show")
    assert not sheet.public
    rolled = await ana.press("Percevoir 5D", dice=[5, 4, 1, 1, 1])
    assert "Livia · Percevoir\n## 2 réussites" in rolled.public
    assert {"Écoute 2R", "+1 Obscur"} <= set(rolled.labels)
    assert "3 réussites" in (await ana.press("Agir 3D", sheet.message, dice=[4, 4, 4])).public
    assert "Percevoir : 2 réussites" in await ana.slash("journal show")


@pytest.mark.parametrize("reserve", [False, True])
async def test_a_finished_draft_leads_to_the_sheet_unless_it_is_in_reserve(orator, reserve):
    await orator.slash("character create", reserve=reserve)
    await orator.press("Au hasard")
    finished = await finish(orator, "Igor")
    assert ("Ma feuille" in finished.labels) is not reserve
    if not reserve:
        assert "Détails" in (await orator.press("Ma feuille", finished.message)).labels


async def test_an_old_sheet_rolls_its_own_character_as_it_now_stands(stage, ana):
    sheet = await ana.slash("character show")
    await ana.slash("sang wound", amount=4)
    await ana.slash("character import", file=sheet_file("Nour"))
    rolled = await ana.press("Agir 3D", sheet.message)
    assert "Livia · Agir" in rolled.public and "difficulté +1" in rolled.public


async def test_an_atout_rolls_in_public_and_leaves_the_sheet(ana):
    await ana.slash("character show")
    called = await ana.press("Atout Papa 2R", dice=[4, 4, 4, 4])
    assert "Livia · Atout Papa\n## 4 réussites" in called.public
    assert "Atout Papa 2R" not in called.labels and "Atout Anna 3R" in called.labels
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal


async def test_the_menus_offer_what_the_rules_allow_and_tell_the_table(stage, ana):
    sheet = await ana.slash("character show")
    assert options(sheet, "Obscur") == [f"spend-{points}" for points in range(1, 7)]
    for menu, pick, told in (
        ("Obscur", "spend-3", "Obscur 6 → 3"),
        ("Sang", "wound-2", "Sang 6 → 4"),
        ("Obscur", "regain-1", "Sang 4 → 5"),
        ("Obscur", "sacrifice-1", "Obscur 2 → 4"),
        ("Obscur", "gain-1", "Obscur 4 → 5"),
        ("Sang", "ritual-1", "Sang 4 → 3"),
        ("Sang", "heal-1", "Sang 3 → 4"),
    ):
        assert told in (await ana.press(menu, pick=[pick])).public
    assert "Obscur 5/6 ◆◆◆◆◆◇ Sang 4/6 ●●●●○×" in reads(sheet.message)
    assert "Sang 4 → 3" in (await ana.slash("undo")).public


async def test_the_last_point_asks_first_and_leaves_nothing_to_roll(stage, ana):
    await ana.slash("character show")
    assert "dernier point" in (await ana.press("Obscur", pick=["spend-6"])).refusal
    fainted = await ana.press("Confirmer")
    assert fainted.public.startswith("# 💫 Livia perd connaissance\n")
    assert "Agir 3D" not in fainted.labels and options(fainted, "Obscur") == ["gain-1"]


async def test_a_pick_that_the_gauge_no_longer_allows_is_refused(stage, ana):
    await ana.slash("character show")
    await ana.slash("obscur spend", amount=4)
    assert "Obscur" in (await ana.press_stale("Obscur", pick=["spend-3"])).refusal
    assert (await stage.vitals("Livia")).obscur == 2


async def test_first_aid_is_offered_for_whoever_is_hurt(stage, ana, ben):
    await ben.slash("sang wound", amount=1)
    await ana.slash("character show")
    assert "Sang 5 → 6" in (await ana.press("Sang", pick=["Premiers soins pour Marc"], dice=[4, 4, 4])).public


async def test_in_an_agony_the_sheet_leads_to_its_card(ana):
    await ana.slash("sang wound", amount=6, dice=[3])
    assert [each for each in (await ana.slash("character show")).labels if each.endswith("D")] == ["Endurer 3D"]
    assert "Endurer/4" in (await ana.press("Endurer 3D")).labels


async def test_the_table_is_shown_no_secret_and_no_control(ana):
    await ana.details()
    shown = await ana.press("Montrer à la table")
    assert all(fact in shown.public for fact in ("Livia", "Percevoir 5D", LIVIA["occupation"]))
    assert not any(LIVIA[secret] in shown for secret in ("objective", "imago", "ancora"))
    assert not shown.labels


async def test_a_borrower_plays_the_sheet_but_neither_reads_its_secrets_nor_shows_it(ana, ben):
    await ana.slash("character lend", member=ben)
    await ben.slash("character show")
    await ben.press("Vos autres Magisters", pick=["Livia"])
    lent = await ben.press("Détails")
    assert LIVIA["occupation"] in lent and LIVIA["imago"] not in lent and lent.labels == ["‹ Feuille"]
    await ben.press("‹ Feuille")
    assert "Livia · Agir" in (await ben.press("Agir 3D")).public


async def test_ma_feuille_on_the_board_opens_each_persons_own(stage, ana, ben, orator):
    await ana.slash("loge show")
    for player, name in ((ana, "Livia"), (ben, "Marc")):
        opened = await player.press("Ma feuille")
        assert opened.message["flags"] & EPHEMERAL and opened.text.startswith(name)
    await orator.slash("orator")
    await orator.press("Feuilles…")
    await orator.press("Marc")
    assert "Marc · Agir" in (await orator.press("Agir 3D")).public


@pytest.mark.parametrize(("points", "offered"), [(4, False), (5, True)])
async def test_evolution_is_offered_once_it_buys_something(stage, points, offered):
    ana = await stage.player("ana", "Livia", evolution=points)
    assert ("Évoluer" in (await ana.slash("character show")).labels) is offered
    if offered:
        assert "Nouvelle Spécialité…" in (await ana.press("Évoluer")).labels


async def test_a_newcomer_rolls_from_the_first_page_of_help(stage):
    eve = stage.member("eve")
    await eve.slash("help")
    await eve.slash("character create", random=True)
    await finish(eve, "Ève")
    sheet = await eve.press("Ma feuille")
    assert "Ève · Agir" in (await eve.press(sheet.labels[0])).public


async def test_an_aptitude_answers_the_roll_that_is_asked_for_once(stage, ana, ben, orator):
    await ana.slash("character show")
    ask = (await orator.slash("ask", aptitude="percevoir", difficulty=2)).message
    assert "Jet à lancer : Percevoir/2" in await ben.slash("character show")
    assert "Livia · Agir" in (await ana.press("Agir 3D")).public
    answered = await ana.press("Percevoir 5D", dice=[4, 4, 4, 1, 1])
    assert not answered.public and "Écoute 2R" in answered.labels
    assert await stage.dc.until(lambda: "Livia · Réussite totale · 3/2" in reads(ask))
    assert "Livia · Percevoir\n" in (await ana.press("Percevoir 5D")).public


async def test_a_secret_ask_answered_from_the_sheet_stays_secret(stage, ana, ben, orator):
    await orator.slash("ask", aptitude="agir", difficulty=2, secret=True)
    await ana.slash("character show")
    assert "3/2" in await ana.press("Agir 3D", dice=[4, 4, 4])
    assert await stage.dc.until(lambda: "Livia a fait son jet" in ben.sees())
    assert "3/2" not in ben.sees()


async def test_ma_feuille_on_the_welcome_finds_the_loge_made_since(stage):
    guild = stage.dc.guild()
    assert await stage.dc.until(lambda: stage.dc.messages)
    ana = await stage.player("ana", "Livia", place=guild)
    await ana.press("Ma feuille")
    assert "Livia · Agir" in (await ana.press("Agir 3D")).public


async def test_a_double_tap_answers_one_of_two_requests(stage, ana, orator):
    for difficulty in (1, 2):
        await orator.slash("ask", aptitude="agir", difficulty=difficulty)
    sheet = await ana.slash("magister")
    tap = button(ana, "Agir 3D")
    await stage.run(tap.use(), [4, 4, 4])
    before = await stage.stored()
    assert "rien n'a été lancé" in (await stage.run(tap.use())).refusal
    assert await stage.stored() == before
    assert "3/1" in await ana.press("Agir 3D", sheet.message, dice=[4, 4, 4])


async def test_a_requested_pool_is_rolled_from_the_sheet(stage, ana, orator):
    ask = (await orator.slash("ask", aptitude="2D", difficulty=2)).message
    sheet = await ana.slash("magister")
    assert "Jet à lancer : 2D/2" in sheet
    await ana.press("2D", sheet.message, dice=[4, 4])
    assert "2/2" in reads(ask) and "Jet à lancer" not in reads(sheet.message)


async def test_no_roll_is_asked_of_a_table_that_lies_unconscious(ana, orator):
    await ana.slash("sang wound", amount=6, dice=[3])
    assert "en état" in (await orator.slash("ask", aptitude="agir")).refusal


@pytest.mark.parametrize(
    ("names", "in_a_menu"),
    [(["Papa", "Anna"], False), (["Inspecteur principal Morel-Dupuis"], False), (["Docteur Lenoir", "Berthe"], True)],
)
async def test_atouts_take_one_line_of_a_phone(ana, names, in_a_menu):
    atouts = [{"name": each, "speciality": "Droit", "level": 1} for each in names]
    await ana.slash("character import", file=sheet_file("Noé", atouts=atouts))
    sheet = await ana.slash("magister")
    assert any(each.get("placeholder") == "Solliciter un Atout" for each in walk(sheet.message)) is in_a_menu
    assert f"Noé · Atout {names[-1]}" in (await ana.press(f"Atout {names[-1]} 1R")).public


async def test_a_request_is_told_as_secret_and_gives_way_to_an_agony(ana, orator):
    await orator.slash("ask", aptitude="endurer", secret=True)
    assert "Endurer (secret)" in await ana.slash("magister")
    await ana.slash("sang wound", amount=7)
    assert "Jet à lancer" not in await ana.slash("magister")
    assert "agonie" in (await ana.press("Endurer 3D")).public.lower()


async def test_a_player_whose_active_magister_is_dead_is_told_how_to_take_up_a_living_one(ana, orator):
    await ana.slash("character import", file=sheet_file("Zoé"))
    assert "character switch" not in await ana.slash("magister")
    await kill(orator, "Zoé")
    assert "character switch" in (await ana.slash("roll", aptitude="agir")).refusal
    assert "Zoé reste votre Magister actif" in await ana.slash("magister")
    assert "character switch" in await ana.press("Vos autres Magisters", pick=["Livia"])
    await ana.slash("character switch", character="Livia")
    assert "character switch" not in await ana.slash("magister")
