"""Recaps and fights' closing cards are drawn from the journal, so a change to the past outdates them."""

from bot.core.context import Context
from bot.db.play.archive import Archive
from bot.features.combat.records.exchanges import ChallengeCard, ExchangeCard
from bot.features.combat.records.fights import FightCard
from bot.model.story import BOUNDS, FIGHT_END, card_of

from .records import WrittenCard


async def outdated(ctx: Context) -> set[int]:
    """Once the action is committed. Gauges carry over, so putting one back reaches every later card."""
    work, loge = ctx.work, ctx.loge
    changed = [each for each in work.changed_cards() if each.number < work.number]
    if any(kind == "character" for kind, _ in work.originals):  # a challenge falls with them, or stands again
        challenges = (each for each in work.cards.values() if isinstance(each, ChallengeCard))
        changed += [each for each in challenges if each.is_closed(work.state) != each.is_closed(work)]
    closed_before = work.number if loge.seance_ended else loge.seance_start
    told = (each for each in changed if isinstance(each, WrittenCard | ExchangeCard) and not each.of_fight)
    retold = [each for each in told if each.number < closed_before]
    numbers = {*work.undone, *(each.number for each in retold)}
    for card in retold:
        numbers.update(await work.archive.touching("card", card.id))
    if not numbers:
        return set()
    later = await _since(work.archive, min(numbers))
    carried = any(kind == "character" for kind, _ in work.originals) or any(isinstance(e, FightCard) for e in changed)
    if work.undone and carried:
        return set(later)
    seances = set(map(loge.seance_of, numbers))
    return {card for card, number in later.items() if loge.seance_of(number - 1) in seances}


async def _since(archive: Archive, number: int) -> dict[int, int]:
    """The cards of the séances and fights closed or opened since that entry, each with its own entry."""
    found = {}
    for entry, story in await archive.milestones_with((*BOUNDS, FIGHT_END), number):
        if story[0].get("term") in BOUNDS:
            found[entry] = entry
        found |= {card_of(each): entry for each in story if each.get("term") == FIGHT_END}
    return found
