import pytest
from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import checks, confrontation, npcs
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Check
from ordo_rules.confrontation import TieBreak, break_tie, leaders
from ordo_rules.npcs import NpcLevel
from ordo_rules.vitals import Vitals
from ordo_rules.weapons import FIST, WEAPONS

from .builders import magister, refused, rolled, seeded


def side(successes, difficulty=1, dice=4, rerolls=0):
    return Check(dice, difficulty, rerolls=rerolls, thrown=((4,),) * successes)


def test_book_example_in_a_fist_fight_the_better_margin_lands_the_blow():
    ours = rolled(checks.for_character(magister(), Aptitude.SE_BATTRE, 1), 4, 1, 2, opposed=True)
    thug = rolled(npcs.check(NpcLevel.FORT, 1), 4, 5, 1, 2, opposed=True)
    assert leaders([ours, thug]) == [1]
    assert confrontation.hits(thug, Aptitude.SE_BATTRE)


def test_book_example_a_shot_with_no_riposte_is_a_plain_check():
    shot = checks.for_character(magister(), Aptitude.VISER, 1)
    assert confrontation.hits(rolled(shot, 4, 1, 1), Aptitude.VISER)
    assert not confrontation.hits(rolled(shot, 3, 1, 1), Aptitude.VISER)


def test_the_margin_counts_rather_than_the_successes():
    assert leaders([side(3, difficulty=3), side(2)]) == [1]


def test_a_margin_of_zero_beats_a_failure():
    assert leaders([side(1), side(0)]) == [0]


def test_equal_margins_are_ex_aequo():
    assert leaders([side(3, difficulty=2), side(2)]) == [0, 1]


def test_when_all_fail_nobody_wins():
    assert leaders([side(0), side(1, difficulty=4)]) == []


def test_an_npc_who_is_far_too_powerful_beats_any_margin():
    sides = [side(12), npcs.check(NpcLevel.TROP_PUISSANT, 4)]
    assert (leaders(sides), break_tie(sides)) == ([1], (1, TieBreak.MARGIN))


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (side(2, dice=6, rerolls=3), side(3, dice=3), (1, TieBreak.MARGIN)),
        (side(0, difficulty=3), side(0), (1, TieBreak.MARGIN)),
        (side(2, dice=6, rerolls=1), side(2, dice=2, rerolls=2), (1, TieBreak.SPECIALITY)),
        (side(2, dice=3, rerolls=1), side(2, dice=4, rerolls=1), (1, TieBreak.APTITUDE)),
        (side(2), side(2), (0, TieBreak.ANNOUNCEMENT)),
    ],
)
def test_a_required_winner_goes_by_margin_speciality_aptitude_then_announcement(first, second, result):
    assert break_tie([first, second]) == result


def test_among_several_the_tie_break_is_named_against_the_runner_up():
    assert break_tie([side(1), side(2), side(2, dice=5)]) == (2, TieBreak.APTITUDE)


def test_the_lone_side_needs_two_three_or_four_against_two_three_or_more():
    assert [confrontation.difficulty(foes) for foes in (1, 2, 3, 4, 5, 12)] == [1, 2, 3, 4, 4, 4]


def test_one_against_several_has_one_winner():
    assert leaders([side(4, confrontation.difficulty(3)), side(1), side(3), side(0)]) == [2]


@pytest.mark.parametrize(("foes", "cover", "difficulty"), [(3, 2, 3), (2, 3, 3), (2, 2, 2), (2, 5, 5), (0, 0, 1)])
def test_of_numbers_and_cover_the_higher_counts(foes, cover, difficulty):
    assert confrontation.difficulty(foes, cover) == difficulty


def test_wounds_are_added_after_numbers_and_cover():
    hurt = magister(vitals=Vitals(sang=2))
    assert checks.for_character(hurt, Aptitude.VISER, confrontation.difficulty(2, 3)).needed == 4


def test_either_side_can_be_the_lone_one_but_one_must_be():
    confrontation.require_sides(1, 5)
    confrontation.require_sides(5, 1)
    with refused("several-against-several"):
        confrontation.require_sides(2, 2)


def test_only_se_battre_and_viser_deal_damage():
    assert [each for each in Aptitude if confrontation.hits(side(2), each)] == ["se-battre", "viser"]


@seeded
@given(st.lists(st.builds(side, st.integers(0, 5), st.integers(1, 5), st.integers(1, 6)), min_size=2, max_size=5))
def test_a_tie_break_picks_one_of_the_leaders(sides):
    assert break_tie(sides)[0] in (leaders(sides) or range(len(sides)))
    assert all(sides[index].margin >= 0 for index in leaders(sides))


def scored(*successes, dice=3):
    return [Check(dice, 1, bought=each) for each in successes]


def test_a_lone_leader_wins_on_the_margin():
    assert confrontation.winner(scored(1, 3, 2), [0, 1, 1]) == (1, TieBreak.MARGIN)


@pytest.mark.parametrize("successes", [(2, 2), (0, 0)])
def test_foes_who_tie_or_all_fail_get_a_winner_only_on_request(successes):
    assert confrontation.winner(scored(*successes), [0, 1]) is None
    assert confrontation.winner(scored(*successes), [0, 1], required=True) == (0, TieBreak.ANNOUNCEMENT)


def test_allies_tied_for_the_lead_are_set_apart_unasked():
    assert confrontation.winner([*scored(1, 2), *scored(2, dice=4)], [0, 1, 1]) == (2, TieBreak.APTITUDE)
    assert confrontation.winner(scored(2, 2, 2), [0, 1, 1]) is None


@pytest.mark.parametrize("successes", [(), (0,)])
def test_no_winner_can_be_required_without_two_sides(successes):
    assert confrontation.winner(scored(*successes), [0], required=True) is None


def test_the_surroundings_of_a_confrontation_go_from_one_to_four():
    assert [confrontation.surroundings(named) for named in (None, 1, 4)] == [1, 1, 4]
    for named in (checks.EASY, checks.IMPOSSIBLE):
        with refused("confrontation-difficulty"):
            confrontation.surroundings(named)


def test_the_level_of_an_npc_is_its_forcer():
    assert [npcs.forcer(level) for level in NpcLevel] == [2, 3, 4, 6]


def test_the_weapon_and_the_aptitude_suit_each_other():
    pistol, blade = WEAPONS["Pistolet"], WEAPONS["Machette"]
    assert confrontation.attack_aptitude(pistol) is Aptitude.VISER
    assert confrontation.attack_aptitude(blade) is confrontation.attack_aptitude(None) is Aptitude.SE_BATTRE
    assert confrontation.usual_weapon(Aptitude.SE_BATTRE, blade) == blade
    assert confrontation.usual_weapon(Aptitude.SE_BATTRE, pistol) == FIST
    assert confrontation.usual_weapon(Aptitude.VISER, None) is None
