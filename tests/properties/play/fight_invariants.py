"""What holds of fights after any interaction, read from what is stored and from what is shown."""

import re
from collections import Counter
from itertools import takewhile
from types import SimpleNamespace

from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.fighters import Stance
from bot.features.combat.records.fights import FightCard
from bot.features.vitals.records import aid_to
from tests.stage import reads
from tests.standin import EPHEMERAL

_RESETS = ("undo", "refuse", "cast-heal", "scenario-end")
_IN_A_FIGHT = ("aid", "endure", "damage", "apply", "obscur-regain", "sang-wound", "sang-heal", "fire", "fall", "undo")
_WOUNDING = ("entry-wounded", "npc-wounds-now", "now-out", "now-agony", "now-dead")
_SHOWN = re.compile(r"^(?:↳ )?(.+?) (?:Blessures|Wounds) (\d+)", re.MULTILINE)
_OUT = re.compile(
    r"^-# (?:Hors de combat|Out of the fight|En fuite|Fled)\n(?:.* (?:Sang|💀|feuille|sheet) .*\n)*"
    r"-# (?!n°|no\.|En fuite|Fled|Orator ?:)(.*)",
    re.M,
)
_PROMPT = re.compile(r"(?:Combat|Fight) · Tour \d+\n.+\n.*n[°o]\.? (\d+)", re.DOTALL)
_ENDURE = re.compile(r"ordo:endure:\d+:(\d+):")
_FELLED = re.compile(r"(?:^|, )(.+?)(?: \((\d+)[/\d]*\))?(?: n[°o]\.? \d+)?(?=, |$)")


def fights_in(state):
    return [each for each in state.records("card").values() if isinstance(each, FightCard)]


def every_engagement_has_one_of_the_books_shapes(step):
    for _, card in step.after.changed("card", step.before):
        if isinstance(card, FightCard):
            paired = [seat for each in card.pairings for seat in each]
            assert len(paired) == len(set(paired))
            for each in card.pairings:
                teams = Counter(card.seats[seat].team for seat in each if seat in card.seats)
                assert min(teams[0], teams[1]) <= 1
        elif isinstance(card, NpcExchangeCard):
            teams = Counter((each.engagement, each.team) for each in card.seats.values())
            assert all(min(teams[number, 0], teams[number, 1]) == 1 for number, _ in list(teams))


def no_place_has_two_open_fights(step):
    places = [each.place for each in fights_in(step.after) if each.is_open]
    assert len(places) == len(set(places))


def no_fighter_throws_twice_in_a_tour(step):
    if any(isinstance(new, NpcExchangeCard) and not old for old, new in step.after.changed("card", step.before)):
        cards = (
            each for each in step.after.records("card").values() if isinstance(each, NpcExchangeCard) and each.fight
        )
        throws = Counter((each.fight, each.round, seat) for each in cards for seat in each.standing(Stance.FIGHTS))
        assert max(throws.values(), default=1) == 1


def wounds_dealt_are_the_wounds_kept(step):
    if not step.entry or step.entry.action in _RESETS:
        return
    landed = _landed(step)
    for old, new in step.after.changed("card", step.before):
        for seat, npc in old.npcs.items() if isinstance(old, FightCard) and old.is_open else ():
            on_it = (hit for hit in landed if hit.npc and _is_on(hit.npc, old, seat))
            dealt = sum(hit.damage.wounds for hit in on_it) + _given(step.entry, npc)
            assert new.seats[seat].wounds - npc.wounds == dealt, npc.who.name
    left = {}  # a hit that lets the tour end may be followed by another
    for hit in sorted((each for each in landed if not each.npc), key=lambda each: (-each.sang, -each.vitals.sang)):
        assert hit.sang - hit.vitals.sang == min(hit.damage.wounds, hit.sang)
        assert hit.sang == left.get(hit.target.id, hit.sang)
        left[hit.target.id] = hit.vitals.sang
    assert left == {key: step.after.records("character")[key].sheet.vitals.sang for key in left}


def wounds_kept_are_the_wounds_shown(step):
    """On each message of this step that shows a whole fight."""
    kept = [{each.who.name: each.wounds for each in fight.npcs.values()} for fight in fights_in(step.after)]
    for text in map(reads, step.result.messages):
        if re.search(r"^### (Combat|Fight) · Tour", text, re.MULTILINE):
            felled = [each for line in _OUT.findall(text) for each in _FELLED.findall(line)]
            assert {name: int(wounds or 0) for name, wounds in _SHOWN.findall(text) + felled} in kept, text


def view_of(state):
    kinds = {"magisters": "character", "cast": "npc", "cards": "card"}
    return SimpleNamespace(loge=state.loge, **{name: state.records(kind) for name, kind in kinds.items()})


def nobody_dies_while_aid_is_undecided(step):
    before, after = view_of(step.before), view_of(step.after)
    for old, new in step.after.changed("character", step.before):
        if old and new.sheet.vitals.dead and not old.sheet.vitals.dead and step.entry.action not in ("undo", "refuse"):
            undecided = [after.cards[each.card.id] for each in aid_to(before, new.id)]
            assert not any(each.pending for each in undecided)


def a_fights_last_message_has_its_buttons(step):
    posted = [e for e in step.result.messages if not e["flags"] & EPHEMERAL and e is not step.result.reply.source]
    place = int(step.player.user.place.id)
    is_fighting = any(each.is_open and each.place == place for each in fights_in(step.after))
    if is_fighting and posted and step.entry and step.entry.action in _IN_A_FIGHT:
        last = [each for each in posted if each.get("components")][-1]  # a bare ping may follow
        assert "ordo:fight-enter" in str(last)


def a_prompt_shows_the_number_of_its_fight(step):
    numbers = {each.number for each in fights_in(step.after)}
    for text in map(reads, step.result.messages):
        if prompt := _PROMPT.fullmatch(text):
            assert int(prompt[1]) in numbers, text


def an_agonys_button_is_not_refused_for_the_tour(step):
    """An agony's card that knows its fight offers no attempt there once the tour is played."""
    view = view_of(step.after)
    for message in step.result.messages:
        for key in _ENDURE.findall(str(message)):
            card = view.cards[int(key)]
            fight = view.cards.get(card.fight)
            seat = fight and fight.is_open and fight.present_seat(card.who.id)
            assert not seat or fight.may_act(view, seat), reads(message)


def a_fight_that_moves_takes_its_perils(step):
    for old, new in step.after.changed("card", step.before):
        if isinstance(old, FightCard) and new.is_open and old.place != new.place and step.entry.action != "undo":
            after = view_of(step.after)
            waited = (after.cards[due.card.id] for due in old.dues(view_of(step.before)))
            assert not [each for each in waited if each.awaited(after) and getattr(each, "place", 0) == old.place]


ALL = (
    an_agonys_button_is_not_refused_for_the_tour,
    a_fight_that_moves_takes_its_perils,
    a_prompt_shows_the_number_of_its_fight,
    nobody_dies_while_aid_is_undecided,
    a_fights_last_message_has_its_buttons,
    every_engagement_has_one_of_the_books_shapes,
    no_place_has_two_open_fights,
    no_fighter_throws_twice_in_a_tour,
    wounds_dealt_are_the_wounds_kept,
    wounds_kept_are_the_wounds_shown,
)


def _landed(step):
    found = []
    for old, new in step.after.changed("card", step.before):
        before = getattr(old, "hits", {})
        hits = getattr(new, "hits", {}).items()
        found += [hit for key, hit in hits if hit.applied and not (key in before and before[key].applied)]
    return found


def _given(entry, npc):
    """The wounds that an Orator gave with no dice, which open the entry's story."""
    told = takewhile(lambda each: each.get("term") in _WOUNDING, entry.story if entry.action == "sang-wound" else ())
    return sum(
        each["wounds"] for each in told if each["term"] == "entry-wounded" and each["who"]["name"] == npc.who.name
    )


def _is_on(target, fight, seat):
    return (target.fight, target.seat) == (fight.id, seat) or 0 != target.cast == fight.seats[seat].cast
