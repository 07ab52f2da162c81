"""Cards that wait: for whom, how to see one's side of them again, and how to drop them."""

from dataclasses import replace

from bot.game import visibility
from bot.game.actions import change, query
from bot.game.combat import exchanges, fighters
from bot.game.table import Stale, Table, expect
from bot.game.views import CardView, Option, Pick
from bot.game.vitals import agony
from bot.model.cards import AgonyCard, AskCard, AwardCard, Card, DamageCard, DiceCard, HazardCard, RollCard
from bot.model.fights import Exchange, FightCard, OutcomeCard, Stance
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules.errors import require

_SEARCHED = 50  # pending cards


def awaited(table: Table, card: Card) -> list[Who]:
    """The characters and NPCs who owe this card an answer."""
    owing = _owing(table, card) if card.pending and not table.is_closed(card) else []
    return [who for who in owing if not fighters.is_gone(table, who)]


async def waiting_cards(table: Table) -> list[Card]:
    """Latest first. Some cards are pending in name only, such as an agony that first aid has ended."""
    cards = await table.archive.pending_cards(table.loge.seance_start, _SEARCHED)
    return [card for card in cards if awaited(table, card)]


def threatens(card: Card, character: int) -> bool:
    """Dice have been thrown that may yet cost this character Sang, or its life."""
    match card:
        case FightCard(thrown=True) | OutcomeCard():
            return any(each.who.id == character for each in card.seats.values())
        case DamageCard():
            return card.hit.target is not None and card.hit.target.id == character
    return isinstance(card, HazardCard | AgonyCard) and card.who.id == character


def players(table: Table, card: Card) -> list[int]:
    """The people who answer for them."""
    found = []
    for who in awaited(table, card):
        if who.id:
            found.append(table.magisters[who.id].player(table.loge))
        else:
            found += _orators_of(table, card)
    return list(dict.fromkeys(found))


def _orators_of(table: Table, card: Card) -> list[int]:
    """Who answers for its NPCs: the Orator who took part, or all of them if that one is an Orator no more."""
    involved = card.orator if isinstance(card, Exchange) else 0
    if involved and (involved in table.loge.orators or not table.loge.orators):
        return [involved]
    return list(table.loge.orators)


@query("peek", button=True)
def peek(table: Table) -> None:
    """Voir, and Mes dés. An Orator with no dice of their own to play gets those that are awaited."""
    card = table.clicked(DiceCard, closed_too=True)
    if _is_deserted(table, card):
        table.whisper(Pick(card.id, term("fight-deserted"), [Option(term("button-settle"), go_on.verb)]))
        return
    if isinstance(card, FightCard):
        seats = _seats_to_play(table, card)
    else:
        whole = isinstance(card, RollCard) or table.is_orator
        seats = [seat for seat in ([0] if whole else card.seats) if visibility.sees_seat(table, card, seat)]
    require(seats, "secret-roll" if isinstance(card, RollCard) else "no-dice-here")
    table.whisper_seats(card, seats)


@change("go-on", button=True)
def go_on(table: Table) -> None:
    """Reveal an exchange that waits only for the dead or the deleted."""
    card = table.clicked(FightCard)
    require(table.is_orator or any(fighters.is_own(table, each) for each in card.seats.values()), "not-in-this-fight")
    expect(_is_deserted(table, card))
    exchanges.advance(table, card)


@query("reopen", button=True)
async def reopen(table: Table, card_id: int) -> None:
    """Post a waiting card again, when its message is far up the channel or deleted."""
    card = await table.fetch("card", card_id)
    require(isinstance(card, Card) and awaited(table, card), "nothing-awaited")
    table.show(CardView(card_id))


@change("cancel", button=True)
def cancel(table: Table) -> None:
    """An Orator drops any waiting card. A challenger may withdraw until the dice are thrown."""
    card = table.clicked(Card)
    if isinstance(card, OutcomeCard):
        _spare(table, card)
        return
    withdraws = isinstance(card, FightCard) and not card.thrown and card.author == table.user
    require(card.SCRATCH or withdraws or table.is_orator, "orator-only")
    expect(card.pending)
    table.put(replace(card, cancelled=True))
    if not card.SCRATCH:
        table.record(term("entry-cancelled", what=term(f"card-{card.KIND}"), number=str(card.id)))


def _seats_to_play(table: Table, card: FightCard) -> list[int]:
    rolling = card.standing(Stance.FIGHTS)
    own = [seat for seat, each in rolling.items() if fighters.is_own(table, each)]
    unsettled = [seat for seat, each in rolling.items() if not each.settled and visibility.sees_seat(table, card, seat)]
    return [seat for seat in own if seat in unsettled] or unsettled or own


def _spare(table: Table, card: OutcomeCard) -> None:
    """The result stands, and its winner gives up the damage."""
    if (striker := card.striker) is None:
        raise Stale
    fighters.require_voice(table, striker)
    table.put(replace(card, damaged=True))
    table.record(term("entry-spared", who=striker.who))


def _is_deserted(table: Table, card: Card) -> bool:
    return isinstance(card, FightCard) and card.thrown and card.pending and not (card.cancelled or awaited(table, card))


def _owing(table: Table, card: Card) -> list[Who]:
    match card:
        case FightCard(thrown=False):
            return [each.who for each in card.standing(Stance.WAITING).values()]
        case OutcomeCard():
            return [card.striker.who] if card.striker else []
        case DamageCard():
            return [card.hit.target] if card.hit.target else []
        case HazardCard():
            return [card.who]
        case AgonyCard():
            return [card.who] if agony.goes_on(table, card) else []
        case AskCard():
            missing = (table.magisters.get(each) for each in card.invited if each not in card.seats)
            return [each.who for each in missing if each]
        case AwardCard():
            return [each.who for each in card.awards.values() if each.dilemme is None]
        case DiceCard():
            return [each.who for each in card.seats.values() if not each.settled]
    return []
