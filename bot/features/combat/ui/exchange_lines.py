"""The lines that tell an exchange: each fighter's dice, the score, and a blow."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.core.table import stories
from bot.features.combat.exchanges import damage, exchanges
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ExchangeCard, RevealedCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Engagement, Fighter, Stance
from bot.features.combat.records.fights import FightCard
from bot.features.combat.records.hits import Hit
from bot.model.phrases import Phrase, term
from bot.ui.drawing.markup import RULE, small, spaced, title, unbroken, verdict
from bot.ui.drawing.posts import Control, Post, fits_a_page
from bot.ui.drawing.renderer import DANGER, MAIN, Renderer
from bot.ui.pieces import gauges
from bot.ui.pieces.parts import brief_roll
from ordo_rules.confrontation import TieBreak
from ordo_rules.vitals import FULL_SANG

C = TypeVar("C", NpcExchangeCard, FightCard)

_NAME_WIDTHS = (24, 12)


def margin(fighter: Fighter) -> Phrase:
    check = fighter.check
    if check.foregone:
        return stories.result(check)
    key = "margin" if check.succeeded else "margin-failed"
    return term(key, successes=check.successes, needed=check.needed, margin=check.margin)


def result(renderer: Renderer, card: ExchangeCard, *notes: str) -> list[str]:
    """Of an exchange between Magisters."""
    heading, won = map(renderer.say.word, (exchanges.headline(card), exchanges.verdict(card.engagement)))
    return [title(heading), verdict(won), *notes, RULE, *rolls(renderer, card.engagement, contest=card.is_contest)]


def rolls(renderer: Renderer, engagement: Engagement, *, contest: bool = False) -> list[str]:
    """The winner first."""
    lines, won = [], engagement.victory
    if won and (engagement.required or (won[1] is not TieBreak.MARGIN and not engagement.seats[won[0]].npc)):
        lines.append(small(renderer.say("tie-broken", reason=won[1])))
    for seat in sorted(engagement.seats, key=lambda seat: (not won or seat != won[0], engagement.seats[seat].team)):
        fighter = engagement.seats[seat]
        if why := no_dice(renderer, engagement, fighter, contest=contest):
            lines.append(f"{title(renderer.say.word(fighter.who))} · {renderer.say.word(why)}")
            continue
        check, foes = fighter.check, engagement.foes(seat)
        notes = [stories.at_difficulty(fighter.aptitude, None if check.certain else check.difficulty)]
        notes += [term("outnumbered", foes=foes)] if foes > 1 and fighter.numbers else []
        notes += [term("fleeing")] if fighter.flight else []
        lines += brief_roll(renderer, fighter, margin(fighter) if foes else None, *notes)
    return lines


def no_dice(renderer: Renderer, engagement: Engagement, fighter: Fighter, *, contest: bool = False) -> Phrase | None:
    if fighter.gone:
        return term("stance-dead" if fighter.who.id in renderer.ctx.magisters else "stance-gone")
    if fighter.stance is not Stance.FIGHTS:
        return term("stance-abstains" if contest else "stance-passive")
    return None if engagement.has_dice or fighter.check.certain else term("stance-overwhelmed")


def score(renderer: Renderer, card: ExchangeCard) -> str:
    """Of a contest, once someone has won an exchange."""
    decided = isinstance(card, RevealedCard) and not (isinstance(card, NpcExchangeCard) and card.undecided)
    won = card.new_score if isinstance(card, RevealedCard) and decided else card.score
    if not (card.is_contest and any(won)):
        return ""
    sides = [term("side-score", who=card.engagement.names(team), won=won[team]) for team in (ATTACK, DEFENCE)]
    return renderer.say("score", facts=sides)


def departures(renderer: Renderer, card: RevealedCard) -> str:
    gone = [card.seats[seat].who for seat in card.left if seat in card.seats]
    return small(renderer.say("entry-left", who=gone)) if gone else ""


def aftermath(renderer: Renderer, hit: Hit) -> str:
    """What a blow left of its target, as it was then."""
    say = renderer.say
    if not hit.damage.wounds:
        return small(say("scratch"))
    if hit.waived:
        return small(say("entry-blow-waived", who=hit.target))
    if hit.npc and hit.applied:
        wounds = gauges.npc_wounds(say, hit.npc.wounds, hit.npc.most)
        return spaced(say.word(hit.target), wounds, title(unbroken(say("state-out"))) if hit.npc.is_out else "")
    if hit.vitals is None:
        return small(say("applied")) if hit.applied else ""
    left = hit.vitals.sang
    change = term("gauge-change", gauge=term("gauge-sang"), before=hit.sang, after=left) if hit.sang else ""
    told = f"{say.inline([hit.target, change])} {gauges.pips(left, FULL_SANG)}"
    return spaced(told, gauges.state(say, hit.vitals), *map(say.word, stories.wound_penalty(hit.vitals)))


def apply_button(renderer: Renderer, hits: dict[int, Hit]) -> Control:
    kills = any(hit.would_kill(renderer.ctx) for hit in hits.values())
    label = renderer.label("button-apply-fatal" if kills else "button-apply")
    return renderer.button(label, damage.apply(kills), style=DANGER if kills else MAIN)


def falls(renderer: Renderer, hits: dict[int, Hit]) -> list[str]:
    """The headline of each Magister whom these blows left dying or dead."""
    struck = ((hit.target, hit.vitals) for hit in hits.values() if hit.target and hit.vitals)
    return [gauges.fall(renderer.say, who, vitals.state) for who, vitals in struck if not vitals.sang]


def fitted(renderer: Renderer, card: C, draw: Callable[[C], Post]) -> Post:
    """When digits in place of dice are not enough, long names lose their middle."""
    post = draw(card)
    longest = max(len(each.who.name) for each in card.seats.values())
    for width in () if renderer.say.emojis else _NAME_WIDTHS:
        if longest > width and not fits_a_page(post):
            post = draw(shortened(card, width))
    return post


def shortened(card: C, width: int) -> C:
    def short(name: str) -> str:
        return name if len(name) <= width else f"{name[: width // 2 - 1]}…{name[-width // 2 :]}"

    seats = {seat: replace(each, who=replace(each.who, name=short(each.who.name))) for seat, each in card.seats.items()}
    return replace(card, seats=seats)
