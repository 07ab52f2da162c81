"""The pieces that several cards are made of."""

from bot.core import pending
from bot.core.actions import Action
from bot.core.reading.names import tag
from bot.core.table import attempts, stories
from bot.model.cards import Attempt, Card, DiceCard
from bot.model.people import Member
from bot.model.phrases import Phrase, term
from bot.model.values import entry_number
from bot.ui.drawing.markup import GAP, RULE, SMALL, small, spaced, title, verdict
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer
from ordo_rules.checks import Check, Verdict
from ordo_rules.vitals import STARTING_OBSCUR, State

from . import gauges

_ALLOWANCES: dict[Verdict | None, str] = {
    Verdict.TOTAL_SUCCESS: "allows-total-success",
    Verdict.TOTAL_FAILURE: "allows-total-failure",
}
_MOST_MENTIONS = 20
MOST_BUTTONS = 4  # that a player sees on a roll or a fight


def tone(check: Check) -> Tone:
    if check.verdict is None:
        return Tone.NEUTRAL
    return Tone.GOOD if check.succeeded else Tone.BAD


def large_dice(renderer: Renderer, dice: Phrase) -> str:
    """The dice of a card's one throw. Emojis grow with a heading, and digits would rival the verdict."""
    line = renderer.say.word(dice)
    return verdict(line) if line.startswith("<:") else line


def roll_lines(renderer: Renderer, attempt: Attempt) -> list[str]:
    """The verdict, the dice, what they allow, then what bore on them and the gauges of the time."""
    check = attempt.check
    return [
        verdict(renderer.say.word(stories.result(check))),
        large_dice(renderer, stories.dice_line(check)),
        allowance(renderer, check),
        small(spaced(*map(renderer.say.word, stories.modifiers(check)))),
        small(gauges.both(attempt.vitals)) if attempt.vitals else "",
    ]


def allowance(renderer: Renderer, check: Check) -> str:
    """What a total success or failure lets the table do."""
    key = _ALLOWANCES.get(check.verdict)
    return small(renderer.say(key)) if key else ""


def faint(renderer: Renderer, attempt: Attempt) -> str:
    """The headline of a roll that took the last point of Obscur."""
    fainted = attempt.vitals is not None and attempt.check.bought and not attempt.vitals.obscur
    return gauges.fall(renderer.say, attempt.who, State.UNCONSCIOUS) if fainted else ""


def brief_roll(renderer: Renderer, attempt: Attempt, result: object = None, *more: object) -> list[str]:
    """One roll among several: who and how it went, then the dice and what bore on them."""
    say, check = renderer.say, attempt.check
    return [
        f"{title(say.word(attempt.who))} · {say.word(result or stories.result(check))}",
        say.inline([stories.dice_line(check), *more, *stories.modifiers(check)]),
    ]


def roll_buttons(renderer: Renderer, card: DiceCard, seat: int) -> tuple[list[Control], list[Control]]:
    """The Spécialités, then +1 Obscur, and Valider where something hangs on the roll."""
    attempt, buttons = card.seats[seat], []
    left = attempts.choices(renderer.ctx, card, attempt)
    if left.obscur:
        buy = attempts.buy_success(attempt.check.bought)
        buttons.append(renderer.button(renderer.label("button-obscur"), buy, seat=seat))
    if card.takes_valider and not (attempt.settled or card.is_closed(renderer.ctx)):
        buttons.append(renderer.button(renderer.label("button-settle"), attempts.settle(), seat=seat, style=MAIN))
    labels = _speciality_labels(left).items()
    return [renderer.button(label, attempts.use_speciality(name), seat=seat) for name, label in labels], buttons


def roll_controls(renderer: Renderer, card: DiceCard, seat: int, beside: int = 1) -> list[Control]:
    """``beside`` counts the card's other buttons. Spécialités that would make too many go in a menu."""
    specialities, buttons = roll_buttons(renderer, card, seat)
    if len(specialities) + len(buttons) + beside <= MOST_BUTTONS:
        return specialities + buttons
    labels = _speciality_labels(attempts.choices(renderer.ctx, card, card.seats[seat]))
    return buttons + renderer.menus(renderer.label("menu-speciality"), attempts.use_speciality, labels, seat=seat)


def _speciality_labels(left: attempts.Choices) -> dict[int, str]:
    return {tag(each.name): f"{each.name} {each.level}R" for each in left.specialities}


def difficulty_button(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-difficulty"), attempts.ask_difficulty())


def cancel_button(renderer: Renderer, key: str = "button-cancel") -> Control:
    return renderer.button(renderer.label(key), pending.cancel())


def obscur_first(renderer: Renderer, action: Action[...], key: str) -> list[Control]:
    """Where Obscur cannot follow the throw, a menu spends it with the button's own action."""
    if renderer.ctx.loge.rules.obscur_after_throw:
        return []
    options = {points: renderer.label("obscur-points", points=points) for points in range(1, STARTING_OBSCUR + 1)}
    return renderer.menus(renderer.label(key), action, options)


def mentions(renderer: Renderer, post: Post, users: list[int]) -> str:
    """Let the post ping these people. It does so only if it also holds the text that this returns."""
    post.pings = users
    return " ".join(renderer.say.word(Member(user, "")) for user in users[:_MOST_MENTIONS])


def waiting(renderer: Renderer, card: Card, post: Post) -> Post:
    """Say whose answer the card awaits, and ping them if this is a new message."""
    if awaited := card.awaited(renderer.ctx):
        named = mentions(renderer, post, card.players(renderer.ctx))
        post.footer.insert(0, f"{renderer.say('waiting-for', who=awaited)} {named}")
        post.tone = Tone.WAITING
    return post


def numbered(renderer: Renderer, card: Card, post: Post) -> Post:
    """The number by which ``/undo`` and the journal know the action that made the card."""
    state = ("rest-cancelled" if card.took_effect else "cancelled") if card.cancelled else "closed"
    closed = [term(state)] if card.is_closed(renderer.ctx) else []
    if renderer.ctx.work.server.id and not card.SCRATCH:
        number = renderer.say.inline([*closed, term("number", number=str(entry_number(card.stands_for)))])
        post.lines = list(filter(None, post.lines))
        if post.lines[-1] == RULE and not post.footer:
            post.lines.pop()
        last = post.footer or post.lines
        if last[-1].startswith(SMALL):  # one line less on a phone
            last[-1] += GAP + number
        else:
            post.footer.append(small(number))
    return post
