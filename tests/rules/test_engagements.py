"""Who faces whom, and the tours of a fight."""

from hypothesis import given
from hypothesis import strategies as st

from ordo_rules import engagements, npcs, tours
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import Move, Presence, Turn

from .builders import refused, seeded


def sides(ours, theirs):
    """Ours are 1, 2, 3..., and theirs 101, 102, 103..."""
    return dict.fromkeys(range(1, ours + 1), 0) | dict.fromkeys(range(101, theirs + 101), 1)


def even(everyone):
    return dict.fromkeys(everyone, 3)


def assert_sound(found, everyone):
    seen = [each for engagement in found for each in engagement]
    assert len(seen) == len(set(seen))
    for engagement in found:
        assert min(sum(everyone[each] == side for each in engagement) for side in (0, 1)) == 1


def test_the_brawl_gives_the_boss_one_opponent_and_each_other_magister_two_thugs():
    everyone = sides(4, 7)
    dice = dict.fromkeys(everyone, 2) | dict.fromkeys((1, 2, 3, 4, 107), 4)
    found = engagements.spread((), everyone, dice)
    assert found == ((1, 107), (2, 101, 104), (3, 102, 105), (4, 103, 106))


def test_pairings_last_and_someone_freed_relieves_the_most_outnumbered_ally():
    everyone = sides(3, 4)
    found = engagements.spread(((1, 101), (2, 102, 103, 104), (3, 105)), everyone, even(everyone))
    assert found == ((1, 101), (2, 103, 104), (3, 102))


def test_the_larger_side_gangs_up_evenly():
    everyone = sides(5, 2)
    assert sorted(map(len, engagements.spread((), everyone, even(everyone)))) == [3, 4]


def test_a_helper_draws_a_foe_off_a_friend():
    everyone = sides(2, 3)
    assert engagements.draw_off(((1, 101), (2, 102, 103)), everyone, 1, 103) == ((1, 101, 103), (2, 102))
    assert engagements.draw_off(((1, 101), (2, 102)), everyone, 1, 102) == ((1, 101, 102),)


def test_a_helper_who_shared_a_foe_leaves_it_to_the_others():
    found = engagements.draw_off(((1, 2, 101), (3, 102, 103)), sides(3, 3), 2, 103)
    assert sorted(found) == [(1, 101), (2, 103), (3, 102)]


def test_only_someone_with_no_foe_joins_or_stands_back():
    assert engagements.join(((1, 101),), sides(2, 1), 2, 101) == ((1, 101, 2),)
    with refused("already-engaged"):
        engagements.join(((1, 101), (2, 102)), sides(2, 2), 2, 101)
    assert tours.stand_back(Turn(), engaged=False).presence is Presence.BACK
    with refused("must-flee"):
        tours.stand_back(Turn(), engaged=True)


def test_an_engagement_has_one_of_the_books_shapes():
    with refused("several-against-several"):
        engagements.pair((), sides(2, 2), (1, 2, 101, 102))
    with refused("engagement-one-sided"):
        engagements.pair((), sides(2, 2), (1, 2))


@seeded
@given(st.integers(1, 12), st.integers(1, 24), st.randoms(use_true_random=False))
def test_whatever_happens_every_shape_is_the_books_and_a_new_tour_leaves_nobody_idle(ours, theirs, random):
    everyone, found = sides(ours, theirs), ()
    dice = {each: random.randint(2, 6) for each in everyone}
    while len(set(everyone.values())) == 2:
        found = engagements.spread(found, everyone, dice)
        assert_sound(found, everyone)
        assert {each for engagement in found for each in engagement} == set(everyone)
        helper, foe = (random.choice([each for each in everyone if everyone[each] == side]) for side in (0, 1))
        found = engagements.draw_off(found, everyone, helper, foe)
        assert_sound(found, everyone)
        assert foe in engagements.foes_of(found, everyone, helper)
        for fallen in random.sample(sorted(everyone), min(3, len(everyone))):
            del everyone[fallen]


def test_a_fighter_has_one_move_a_tour_and_can_change_their_mind_until_the_throw():
    ready = tours.play(Turn(), 1, Move.READY)
    thrown = tours.play(ready, 1, Move.THROWN)
    with refused("tour-played"):
        tours.play(thrown, 1, Move.THROWN)
    assert tours.play(thrown, 2, Move.READY).move_in(2) is Move.READY


def test_the_surprised_do_not_riposte_in_the_first_tour_only():
    turn = tours.first_turn(surprised=True)
    assert (turn.can_throw(1), turn.can_throw(2), tours.first_turn(surprised=False).can_throw(1)) == (False, True, True)


def test_an_engagement_is_thrown_once_each_magister_has_chosen_and_one_strikes():
    ready, busy = (Turn(tour=2, move=move) for move in (Move.READY, Move.BUSY))
    assert tours.is_set([ready, busy], 2)
    assert not any(tours.is_set(turns, 2) for turns in ([ready, Turn()], [busy], []))
    assert not tours.is_set([ready], 3)


def test_those_who_stand_back_fight_again_once_no_ally_does():
    turns = {1: Turn(Presence.BACK), 2: Turn(), 101: Turn()}
    assert tours.cornered(turns, {1: 0, 2: 0, 101: 1}) == []
    assert tours.cornered(turns, {1: 0, 101: 1}) == [1]
    assert (tours.beaten({0, 1}), tours.beaten({0}), tours.beaten(set())) == ([], [1], [0, 1])


def test_a_fight_holds_12_magisters_and_24_npcs():
    tours.require_room(12, 24)
    with refused("fight-too-many-magisters", most=12):
        tours.require_room(13, 1)
    with refused("fight-too-many-npcs", most=24):
        tours.require_room(1, 25)


def test_an_npc_is_out_at_2_4_or_6_wounds_or_at_the_sang_it_was_given():
    for level, most in ((NpcLevel.FAIBLE, 2), (NpcLevel.MOYEN, 4), (NpcLevel.FORT, 6)):
        assert (npcs.is_out(level, most - 1), npcs.is_out(level, most)) == (False, True)
    assert not npcs.is_out(NpcLevel.TROP_PUISSANT, 99)
    assert npcs.is_out(NpcLevel.TROP_PUISSANT, 10, sang=10) and not npcs.is_out(NpcLevel.FAIBLE, 9, sang=10)


def test_an_npc_put_back_in_keeps_its_wounds_and_falls_at_the_next():
    assert npcs.rallied(NpcLevel.FAIBLE, 3) == 4
    assert npcs.rallied(NpcLevel.FORT, 3) is None
