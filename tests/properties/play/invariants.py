"""What holds after any interaction. The prices and limits are written out here, not taken from the rules."""

import re
from collections import Counter
from dataclasses import replace

from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard, MagisterExchangeCard, RevealedCard
from bot.features.combat.records.fighters import Stance
from bot.features.combat.records.hits import DamageCard
from bot.features.evolution.records import AwardCard
from bot.features.story.records import NoteCard
from bot.features.vitals.records import AidCard
from bot.model.cards import DiceCard
from tests.standin import EPHEMERAL, labels, text, walk
from tests.standin.wire import Component

from . import fight_invariants

_SPECIALITY_WORTH = {1: 5, 2: 15, 3: 30}
_OF_A_ROLL = re.compile(r"ordo:settle:\d+:(\d+):(\d+):")
_CORRECTIONS = ("undo", "refuse")
_WHY_NOTHING_CHANGED = (
    *("Ce formulaire n'a rien changé", "This form changed nothing"),
    *("Cette fiche venait d'être modifiée ou révélée", "This item had just been changed or revealed"),
)
_OBSCUR_BY_HAND = ("obscur-spend", "obscur-gain", "obscur-regain", "obscur-sacrifice", "rest", "award")


def a_refusal_changes_nothing(step):
    if step.refusal:
        assert step.refusal not in ("failed-before", "failed-after", "storage-failed", "unknown-button")
        assert step.result.refusal
        assert step.after == step.before


def every_change_is_in_the_journal(step):
    assert step.after.entries - step.before.entries in (0, 1)
    if not (step.entry and step.entry.story):
        assert step.after.play == step.before.play


def gauges_stay_in_range(step):
    for _, magister in step.after.changed("character", step.before):
        vitals = magister.sheet.vitals
        assert 0 <= vitals.obscur <= vitals.obscur_max
        assert min(vitals.sang, vitals.sacrificed) >= 0
        assert vitals.sang + vitals.sacrificed <= 6
        assert not vitals.sang or not (vitals.dead or vitals.agony is not None)


def only_those_who_play_a_sheet_change_it(step):
    """First aid aside, and an exchange, which makes everyone pay their pledge and applies an NPC's blow."""
    user = int(step.player.id)
    for old, _ in step.after.changed("character", step.before):
        if old and user not in (old.owner, old.borrower(step.before.loge), *step.before.loge.orators):
            assert _touches(step, AidCard | NpcExchangeCard) or step.entry.action in ("exchange", "tiebreak")


def a_borrower_changes_nothing_for_good(step):
    """They move the gauges and may take an award's points. Only dice kill the Magister."""
    user = int(step.player.id)
    for old, new in step.after.changed("character", step.before):
        if old and user == old.borrower(step.before.loge) and user not in (old.owner, *step.before.loge.orators):
            assert replace(new.sheet, vitals=old.sheet.vitals, evolution=old.sheet.evolution) == old.sheet
            assert (new.owner, new.sheet.vitals.obscur_max) == (old.owner, old.sheet.vitals.obscur_max)
            assert new.sheet.evolution >= old.sheet.evolution
            assert step.entry.action != "sang-wound" or not new.sheet.vitals.dead


def a_refused_control_advises_no_option(step):
    """An answer stands for the command that asked."""
    if step.refusal and step.control not in (None, "confirm", "choose", "foe-confirm"):
        assert "option" not in step.result.text


def a_form_is_never_met_with_silence(step):
    if step.form and not step.entry:
        on_the_panel = any(each in step.result for each in _WHY_NOTHING_CHANGED)
        assert on_the_panel or any(each is not step.result.reply.source for each in step.result.messages)


def a_note_calls_nobody_whom_it_refuses(step):
    if step.refusal and step.control == "note-see":
        shown = step.player.stage.dc.messages.get(step.result.reply.source["id"])
        assert not shown or f"<@{step.player.id}>" not in text(shown)


def no_copy_keeps_a_notes_former_words(step):
    if step.entry and step.entry.action in ("note-correct", "note-withdraw"):
        cards = step.after.records("card")
        for old, new in step.after.changed("card", step.before):
            if isinstance(old, NoteCard) and old.text != new.text:
                assert all(cards[each].text != old.text for each in new.copies if each in cards)


def a_shared_note_stays_on_its_readers_screen(step):
    if step.control == "note-share" and step.entry:
        assert not any(each in step.result for each in ("C'est noté.", "Noted."))


def an_item_names_each_place_that_knows_it_once(step):
    for line in step.result.text.splitlines():
        if line.startswith(("-# Révélé :", "-# Revealed:")):
            assert all(count == 1 for count in Counter(re.findall(r"<#\d+>", line)).values()), line


def only_a_change_is_said_to_be_noted(step):
    if step.result.text in ("C'est noté.", "Noted."):
        assert step.after != step.before


def wounds_that_stand_are_not_said_to_be_cancelled(step):
    for _, card in step.after.changed("card", step.before):
        if isinstance(card, DamageCard) and any(hit.applied and hit.damage.wounds for hit in card.hits.values()):
            assert not re.search(rf"(Annulé|Cancelled) · (n°|no\.) {card.number}\b", step.result.text)


def no_card_offers_the_roll_of_someone_who_is_gone(step):
    if step.entry:
        cards, sheets = step.after.records("card"), step.after.records("character")
        gone = {key for key in step.before.records("character") if key not in sheets or sheets[key].sheet.vitals.dead}
        shown = step.player.stage.dc.messages.values() if gone else ()
        for message in (each for each in shown if not each["flags"] & EPHEMERAL):
            for card, seat in _OF_A_ROLL.findall(str(message["components"])):
                holder = int(card) in cards and cards[int(card)].holder(int(seat))
                assert not (holder and holder.id in gone), text(message)


def a_card_has_at_most_four_buttons_and_one_menu(step):
    """Every public one, and a player's private dice. Ma feuille is not about the card, and comes on top."""
    for message in step.result.messages:
        if not message["flags"] & EPHEMERAL or {"+1 Obscur", "Valider"} & set(labels(message)):
            kinds = Counter(each["type"] for each in walk(message))
            kinds[Component.BUTTON] -= bool({"Ma feuille", "My sheet"} & set(labels(message)))
            assert kinds[Component.BUTTON] <= 4 and kinds[Component.STRING_SELECT] <= 1, labels(message)


def a_player_changes_gauges_in_public(step):
    for old, new in _played(step):
        moved = [(each.sheet.vitals.obscur, each.sheet.vitals.sang) for each in (old, new)]
        for name, before, after in zip(("Obscur", "Sang"), *moved, strict=True):
            if before != after and int(step.player.id) not in step.before.loge.orators:
                fell_last = (name, after) == ("Sang", 0) and f"{new.sheet.name} · À l'agonie" in step.result.public
                assert fell_last or f"{name} {before} → {after}" in step.result.public  # a closing card tells a fall so


def no_points_come_from_nowhere(step):
    for old, new in _played(step):
        action, was, now = step.entry.action, old.sheet.vitals, new.sheet.vitals
        points, dilemme = _awarded(step, new.id)
        assert _worth(new.sheet) - _worth(old.sheet) == points
        assert now.obscur_max - was.obscur_max == dilemme
        assert _atout_worth(new.sheet) == _atout_worth(old.sheet)
        if action == "obscur-regain":
            assert (now.obscur + now.sang, now.sacrificed) == (was.obscur + was.sang, was.sacrificed)
        elif action == "obscur-sacrifice":
            assert (now.sang, now.sacrificed) == (was.sang - 1, was.sacrificed + 1)
            assert now.obscur - was.obscur in (1, 2)
        elif action not in ("rest", "obscur-gain", "sang-heal"):
            assert now.obscur - was.obscur <= dilemme + _bought_now(step, refunded=True)[new.id]
            assert now.sang - was.sang <= _touches(step, AidCard)


def every_bought_success_is_paid_for(step):
    casts = step.entry and any(each.get("term") == "entry-spell" for each in step.entry.story)
    if step.entry and step.entry.action not in _OBSCUR_BY_HAND and not casts and not _is_correction(step):
        paid = Counter({new.id: old.sheet.vitals.obscur - new.sheet.vitals.obscur for old, new in _played(step)})
        assert +paid == _bought_now(step)


def the_dead_do_nothing(step):
    if not step.entry or _is_correction(step):
        return
    dead = {key for key, each in step.before.records("character").items() if each.sheet.vitals.dead}
    for old, new in _played(step):
        if old.id in dead:
            assert (new.sheet.vitals, _worth(new.sheet)) == (old.sheet.vitals, _worth(old.sheet))
    for old, new in step.after.changed("card", step.before):
        if isinstance(new, DamageCard) and not old:
            assert new.attacker.id not in dead, "the dead deal damage"
        elif (
            isinstance(new, DiceCard)
            and not isinstance(new, MagisterExchangeCard)
            and step.entry.action != "difficulty"
        ):
            thrown = {seat: each.check.thrown for seat, each in old.seats.items()} if old else {}
            for seat, each in new.seats.items():
                if each.who.id in dead and step.entry.action != "conditions":
                    assert each.check.thrown in (None, thrown.get(seat)), "the dead throw dice"


ALL = (
    a_refusal_changes_nothing,
    every_change_is_in_the_journal,
    gauges_stay_in_range,
    only_those_who_play_a_sheet_change_it,
    a_borrower_changes_nothing_for_good,
    a_refused_control_advises_no_option,
    a_form_is_never_met_with_silence,
    a_note_calls_nobody_whom_it_refuses,
    no_copy_keeps_a_notes_former_words,
    a_shared_note_stays_on_its_readers_screen,
    an_item_names_each_place_that_knows_it_once,
    only_a_change_is_said_to_be_noted,
    wounds_that_stand_are_not_said_to_be_cancelled,
    no_card_offers_the_roll_of_someone_who_is_gone,
    a_card_has_at_most_four_buttons_and_one_menu,
    a_player_changes_gauges_in_public,
    no_points_come_from_nowhere,
    every_bought_success_is_paid_for,
    the_dead_do_nothing,
    *fight_invariants.ALL,
)


def _is_correction(step):
    """An undo, or an Orator's editing of a sheet, may set any number."""
    action = step.entry and step.entry.action
    return action in _CORRECTIONS or (action == "finish" and int(step.player.id) in step.before.loge.orators)


def _played(step):
    return [] if _is_correction(step) else [pair for pair in step.after.changed("character", step.before) if pair[0]]


def _touches(step, kind):
    return any(isinstance(new, kind) for _, new in step.after.changed("card", step.before))


def _awarded(step, character):
    """The points and the Dilemmes that this step took from an award card."""
    for old, new in step.after.changed("card", step.before) if step.entry.action in ("award", "cancel") else ():
        award = new.awards.get(character) if isinstance(new, AwardCard) else None
        if award and old.awards[character].dilemme is None and award.dilemme is not None:
            return (0, 1) if award.dilemme else (award.points, 0)
    return 0, 0


def _worth(sheet):
    specialities = sum(_SPECIALITY_WORTH[each.level] for each in sheet.specialities)
    return sheet.evolution + 15 * sum(sheet.aptitudes.values()) + specialities


def _atout_worth(sheet):
    return sheet.atout_points + sum(each.level for each in sheet.atouts)


def _bought_now(step, *, refunded=False):
    """By character, the successes that this step bought, or else those that another difficulty took back."""
    found = Counter()
    for old, new in step.after.changed("card", step.before):
        if isinstance(new, DiceCard) and not isinstance(new, ChallengeCard):  # where they are only pledged
            found += _bought(old) - _bought(new) if refunded else _bought(new) - _bought(old)
    return found


def _bought(card):
    """Whoever ends up not fighting rolls nothing, and owes nothing of a pledge."""
    seats = card.standing(Stance.FIGHTS) if isinstance(card, RevealedCard) else card.seats if card else {}
    return Counter({each.who.id: each.check.bought for each in seats.values()})
