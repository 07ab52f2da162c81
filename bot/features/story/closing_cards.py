"""Recaps and fights' closing cards are drawn from the journal, so a change to the past outdates them."""

from bot.core.context import Context
from bot.db.play.archive import Archive
from bot.db.play.unit_of_work import UnitOfWork
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard
from bot.features.combat.records.fights import FightCard
from bot.model.cards import Card
from bot.model.story import BOUNDS, FIGHT_END, card_of

from .records import WrittenCard


async def outdated(ctx: Context) -> set[int]:
    """Once the action is committed. Gauges carry over, so putting one back reaches every later card."""
    work = ctx.work
    of_characters = any(kind == "character" for kind, _ in work.originals)
    changed = [each for each in work.changed_cards() if each.number < work.number]
    changed += _fallen_challenges(work) if of_characters else []
    if not (numbers := {*work.undone, *await _retold(work, changed)}):
        return set()
    later = await _since(work.archive, min(numbers))
    if work.undone and (of_characters or any(isinstance(each, FightCard) for each in changed)):
        return set(later)
    seances = set(map(work.loge.seance_of, numbers))
    return {card for card, number in later.items() if work.loge.seance_of(number - 1) in seances}


def _fallen_challenges(work: UnitOfWork) -> list[Card]:
    """Those that fall with a character, or stand again."""
    challenges = (each for each in work.cards.values() if isinstance(each, ChallengeCard))
    return [each for each in challenges if each.is_closed(work.state) != each.is_closed(work)]


async def _retold(work: UnitOfWork, changed: list[Card]) -> set[int]:
    """The entries of those that a closed séance's story tells."""
    closed_before = work.number if work.loge.seance_ended else work.loge.seance_start
    numbers: set[int] = set()
    for card in changed:
        if isinstance(card, WrittenCard | ExchangeCard) and not card.of_fight and card.number < closed_before:
            numbers.update((card.number, *await work.archive.touching("card", card.id)))
    return numbers


async def _since(archive: Archive, number: int) -> dict[int, int]:
    """The cards of the séances and fights closed or opened since that entry, each with its own entry."""
    found = {}
    for entry, story in await archive.milestones_with((*BOUNDS, FIGHT_END), number):
        if story[0].get("term") in BOUNDS:
            found[entry] = entry
        found |= {card_of(each): entry for each in story if each.get("term") == FIGHT_END}
    return found
