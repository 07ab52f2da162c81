import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import checks, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Speciality
from ordo_rules.checks import Check, Verdict
from ordo_rules.dice import Pool, scripted
from ordo_rules.house_rules import STANDARD, HouseRules
from ordo_rules.npcs import NpcLevel
from ordo_rules.vitals import Vitals

from .builders import UNABLE, aptitudes, magister, no_dice, refused, rolled, seeded

ECOUTE = Speciality("Écoute", Aptitude.PERCEVOIR, 2)
BEFORE_ONLY = HouseRules(obscur_after_throw=False)


def wounded(sang, difficulty, rules=STANDARD):
    return checks.for_character(magister(vitals=Vitals(sang=sang)), Aptitude.AGIR, difficulty, rules)


def showing(successes, difficulty):
    return rolled(Check(6, difficulty), *[4] * successes, *[3] * (6 - successes))


@pytest.mark.parametrize(
    ("difficulty", "least"), [(1, 1), (2, 2), (3, 3), (4, 4)], ids=["fairly-easy", "average", "hard", "hardest"]
)
def test_each_row_of_the_difficulty_table_needs_its_successes(difficulty, least):
    assert [shown for shown in range(7) if showing(shown, difficulty).succeeded] == list(range(least, 7))


@pytest.mark.parametrize(("difficulty", "verdict"), [(0, Verdict.SUCCESS), (5, Verdict.FAILURE)])
@pytest.mark.parametrize("sang", [6, 1])
@pytest.mark.parametrize("hold", [False, True])
def test_easy_and_impossible_actions_need_no_dice_whatever_the_wounds(difficulty, verdict, sang, hold):
    check = checks.roll(wounded(sang, difficulty, HouseRules(hold_difficulty=hold)), no_dice)
    assert check.verdict is verdict
    assert checks.buy(check, 2).bought == 0


@pytest.mark.parametrize("difficulty", [-1, 6])
def test_a_difficulty_off_the_table_is_refused(difficulty):
    with refused("difficulty-range"):
        Check(3, difficulty)


def test_book_example_driving_through_a_storm_at_night_needs_four_successes():
    check = checks.for_character(magister(aptitudes(savoir_faire=4)), Aptitude.SAVOIR_FAIRE, 4)
    assert rolled(check, 4, 5, 4, 3).verdict is Verdict.FAILURE
    assert rolled(check, 4, 5, 4, 5).verdict is Verdict.SUCCESS


def test_book_example_ecoute_rerolls_two_dice_after_a_short_throw():
    check = rolled(checks.for_character(magister(specialities=(ECOUTE,)), Aptitude.PERCEVOIR, 2), 1, 2, 3)
    assert check.can_reroll
    check = checks.add_speciality(check, Aptitude.PERCEVOIR, ECOUTE, scripted([4, 5]))
    assert (check.thrown, check.speciality, check.verdict) == (((1, 4), (2, 5), (3,)), "Écoute", Verdict.SUCCESS)
    assert not check.can_reroll


@pytest.mark.parametrize(
    ("difficulty", "successes", "verdict"),
    [
        (3, 0, Verdict.TOTAL_FAILURE),
        (3, 1, Verdict.FAILURE),
        (3, 2, Verdict.FAILURE),
        (3, 3, Verdict.SUCCESS),
        (3, 4, Verdict.TOTAL_SUCCESS),
        (2, 0, Verdict.TOTAL_FAILURE),
        (2, 3, Verdict.TOTAL_SUCCESS),
        (1, 0, Verdict.FAILURE),
        (1, 1, Verdict.SUCCESS),
        (1, 5, Verdict.SUCCESS),
    ],
)
def test_margins_make_a_result_total_except_at_difficulty_one(difficulty, successes, verdict):
    check = showing(successes, difficulty)
    assert (check.verdict, check.margin) == (verdict, successes - difficulty)


def test_margins_are_judged_on_the_difficulty_after_wounds():
    verdicts = [rolled(wounded(2, 1), *faces).verdict for faces in [(1, 1, 1), (4, 4, 1), (4, 4, 4)]]
    assert verdicts == [Verdict.TOTAL_FAILURE, Verdict.SUCCESS, Verdict.TOTAL_SUCCESS]


def test_field_report_a_rerolled_six_explodes_and_the_verdict_is_judged_again():
    check = rolled(Check(2, 2), 2, 5)
    assert check.verdict is Verdict.FAILURE
    check = checks.add_speciality(check, Aptitude.AGIR, Speciality("Saut", Aptitude.AGIR, 1), scripted([6, 4]))
    assert (check.successes, check.verdict) == (3, Verdict.TOTAL_SUCCESS)
    assert rolled(Check(2, 2, rerolls=1), 2, 5, 6, 4).thrown == check.thrown


def test_field_report_each_source_of_success_stays_visible():
    check = checks.buy(rolled(Check(3, 4, rerolls=2), 6, 2, 1, 4, 3, 5), 1)
    assert (check.thrown, check.bought, check.successes) == (((6, 4), (2, 3, 5), (1,)), 1, 4)


def test_field_report_a_failure_due_to_wounds_carries_the_penalty():
    check = rolled(wounded(2, 2), 4, 5, 1)
    assert (check.difficulty, check.penalty, check.needed, check.verdict) == (2, 1, 3, Verdict.FAILURE)


def test_field_report_a_difficulty_pushed_above_four_fails_with_no_dice_and_nothing_spent():
    check = checks.roll(checks.buy(wounded(1, 3), 5), no_dice)
    assert (check.needed, check.impossible, check.bought, check.verdict) == (5, True, 0, Verdict.FAILURE)
    assert not check.can_buy(STANDARD)


def test_a_table_can_hold_the_difficulty_at_four():
    hold = HouseRules(hold_difficulty=True)
    assert [wounded(1, difficulty, hold).needed for difficulty in (1, 2, 3, 4)] == [3, 4, 4, 4]


def test_with_no_difficulty_there_are_successes_and_a_penalty_but_no_verdict():
    check = rolled(checks.buy(wounded(1, None), 1), 4, 5, 1)
    assert (check.successes, check.penalty, check.verdict) == (3, 2, None)


def test_at_zero_dice_obscur_can_still_buy_a_success():
    check = checks.roll(checks.for_character(magister(aptitudes(viser=0)), Aptitude.VISER, 1), no_dice)
    assert (check.verdict, checks.buy(check, 1).verdict) == (Verdict.FAILURE, Verdict.SUCCESS)


def test_a_raw_pool_brings_its_rerolls():
    assert rolled(checks.for_pool(Pool(1, 1), 1), 1, 4).verdict is Verdict.SUCCESS


def test_a_speciality_named_before_the_throw_is_used_with_it():
    check = checks.add_speciality(Check(2, 2), Aptitude.PERCEVOIR, ECOUTE, no_dice)
    assert rolled(check, 1, 1, 4, 4).successes == 2


def test_a_roll_takes_one_speciality():
    check = checks.add_speciality(Check(2, 2), Aptitude.PERCEVOIR, ECOUTE, no_dice)
    with refused("one-speciality"):
        checks.add_speciality(check, Aptitude.PERCEVOIR, Speciality("Observation", Aptitude.PERCEVOIR, 1), no_dice)


def test_a_speciality_of_another_aptitude_is_refused():
    with refused("speciality-mismatch", name="Écoute"):
        checks.add_speciality(Check(2, 2), Aptitude.AGIR, ECOUTE, no_dice)


def test_no_reroll_is_offered_when_it_could_change_nothing():
    out_of_reach = checks.rejudge(showing(1, 2), checks.IMPOSSIBLE, no_dice)
    assert [check.can_reroll for check in (Check(2, 2), showing(6, 2), out_of_reach)] == [False] * 3


def test_each_bought_success_counts_as_a_die_showing_four():
    check, verdicts = showing(0, 2), []
    for _ in range(3):
        check = checks.buy(check, 1)
        verdicts.append(check.verdict)
    assert verdicts == [Verdict.FAILURE, Verdict.SUCCESS, Verdict.TOTAL_SUCCESS]


def test_obscur_that_covers_the_difficulty_spares_the_dice():
    assert checks.roll(checks.buy(Check(3, 2), 2), no_dice).verdict is Verdict.SUCCESS


def test_obscur_must_cover_the_wounds_too_to_spare_the_dice():
    assert rolled(checks.buy(wounded(2, 2), 2), 1, 1, 1).verdict is Verdict.FAILURE


def test_an_opposed_roll_is_thrown_even_when_obscur_covers_it():
    assert rolled(checks.buy(Check(2, 1), 1), 4, 4, opposed=True).margin == 2


def test_a_table_can_allow_obscur_before_the_throw_only():
    check = rolled(checks.buy(Check(1, 3), 1, BEFORE_ONLY), 4)
    assert checks.buy(check, 0, BEFORE_ONLY) == check
    with refused("obscur-before-only"):
        checks.buy(check, 1, BEFORE_ONLY)


def test_a_success_cannot_be_sold_back():
    with refused("amount-not-positive"):
        checks.buy(Check(3, 2, bought=1), -1)


def test_dice_are_thrown_only_once():
    assert checks.roll(showing(1, 2), no_dice) == showing(1, 2)


def test_a_new_difficulty_judges_the_same_dice():
    assert checks.rejudge(showing(2, 3), 2, no_dice) == showing(2, 2)


def test_a_new_difficulty_throws_the_dice_that_obscur_had_spared():
    assert checks.rejudge(Check(1, 2, bought=2), 3, scripted([5])).verdict is Verdict.SUCCESS


def test_a_throw_judged_impossible_fails_however_good():
    assert checks.rejudge(showing(6, 2), checks.IMPOSSIBLE, no_dice).verdict is Verdict.FAILURE


@pytest.mark.parametrize(("vitals", "code"), UNABLE)
def test_only_the_conscious_make_aptitude_rolls(vitals, code):
    with refused(code):
        checks.for_character(magister(vitals=vitals), Aptitude.AGIR)


@pytest.mark.parametrize(("level", "dice"), [("faible", 2), ("moyen", 3), ("fort", 4)])
def test_an_npc_throws_the_dice_of_its_level(level, dice):
    assert npcs.check(NpcLevel(level), 2) == Check(dice, 2)


@pytest.mark.parametrize("difficulty", [None, 1, 4, 5])
def test_an_npc_who_is_far_too_powerful_succeeds_with_no_dice(difficulty):
    check = checks.roll(npcs.check(NpcLevel.TROP_PUISSANT, difficulty), no_dice)
    assert (check.verdict, check.impossible) == (Verdict.SUCCESS, False)


@seeded
@given(st.lists(st.integers(1, 5), max_size=6), st.integers(1, 4), st.integers(0, 2), st.integers(1, 3))
def test_buying_successes_is_the_same_as_adding_dice_that_show_four(faces, difficulty, penalty, points):
    def thrown(shown):
        return Check(len(shown), difficulty, penalty, thrown=tuple((face,) for face in shown))

    bought, lucky = checks.buy(thrown(faces), points), thrown(faces + [4] * points)
    assert (bought.verdict, bought.margin) == (lucky.verdict, lucky.margin)


def test_an_npc_who_is_far_too_powerful_has_no_dice_to_show():
    assert npcs.check(NpcLevel.TROP_PUISSANT).dice == 0


@pytest.mark.parametrize(("difficulty", "bought"), [(checks.EASY, 0), (3, 2), (4, 0), (checks.IMPOSSIBLE, 0)])
def test_a_roll_made_easy_or_impossible_keeps_its_dice_and_drops_what_it_bought(difficulty, bought):
    check = checks.rejudge(rolled(Check(2, 2, penalty=1, bought=2), 4, 1), difficulty, no_dice)
    assert (check.thrown, check.bought) == (((4,), (1,)), bought)
