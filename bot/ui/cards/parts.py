"""The pieces that several cards are made of."""

from bot.game import telling
from bot.game.actions import Action
from bot.game.campaign import pending
from bot.game.names import tag
from bot.game.rolling import attempts
from bot.model.cards import Attempt, Card, DiceCard
from bot.model.fights import FightCard
from bot.model.people import Member
from bot.model.phrases import term
from bot.ui.markup import SMALL, small, title, verdict
from bot.ui.posts import Control, Post, Tone
from bot.ui.scene import MAIN, Scene
from ordo_rules.checks import Check
from ordo_rules.vitals import STARTING_OBSCUR

_MOST_MENTIONS = 20
_MOST_BUTTONS = 6  # Spécialités; more go in a menu


def tone(check: Check) -> Tone:
    if check.verdict is None:
        return Tone.NEUTRAL
    return Tone.GOOD if check.succeeded else Tone.BAD


def roll_lines(scene: Scene, attempt: Attempt) -> list[str]:
    """The verdict, the dice, then what bore on them and the character's gauges."""
    check, magister = attempt.check, scene.table.magisters.get(attempt.who.id)
    condition = telling.condition(magister.sheet.vitals) if magister and attempt.aptitude else []
    return [
        verdict(scene.say.word(telling.result(check))),
        scene.say.word(telling.dice_line(check)),
        small(scene.say.inline([*telling.modifiers(check), *condition])),
    ]


def brief_roll(scene: Scene, attempt: Attempt, result: object = None, *more: object) -> list[str]:
    """One roll among several: who and how it went, then the dice and what bore on them."""
    say, check = scene.say, attempt.check
    return [
        f"{title(say.word(attempt.who))} · {say.word(result or telling.result(check))}",
        say.inline([telling.dice_line(check), *more, *telling.modifiers(check)]),
    ]


def roll_controls(scene: Scene, card: DiceCard, seat: int) -> list[Control]:
    """The Spécialités, +1 Obscur, and Valider where something hangs on the roll."""
    attempt = card.seats[seat]
    left = attempts.choices(scene.table, card, attempt)
    labels = {tag(each.name): f"{each.name} {each.level}R" for each in left.specialities}
    if len(labels) > _MOST_BUTTONS:
        controls = scene.menus(scene.label("menu-speciality"), attempts.use_speciality, labels, seat=seat)
    else:
        controls = [scene.button(label, attempts.use_speciality(name), seat=seat) for name, label in labels.items()]
    if left.obscur:
        buy = attempts.buy_success(attempt.check.bought)
        controls.append(scene.button(scene.label("button-obscur"), buy, seat=seat))
    if (card.STAKES or isinstance(card, FightCard)) and not (attempt.settled or scene.table.is_closed(card)):
        controls.append(scene.button(scene.label("button-settle"), attempts.settle(), seat=seat, style=MAIN))
    return controls


def difficulty_button(scene: Scene) -> Control:
    return scene.button(scene.label("button-difficulty"), attempts.ask_difficulty())


def cancel_button(scene: Scene, key: str = "button-cancel") -> Control:
    return scene.button(scene.label(key), pending.cancel())


def obscur_first(scene: Scene, action: Action[...], key: str) -> list[Control]:
    """Where Obscur cannot follow the throw, a menu spends it with the button's own action."""
    if scene.table.loge.rules.obscur_after_throw:
        return []
    options = {points: scene.label("obscur-points", points=points) for points in range(1, STARTING_OBSCUR + 1)}
    return scene.menus(scene.label(key), action, options)


def mentions(scene: Scene, post: Post, users: list[int]) -> str:
    """Let the post ping these people. It does so only if it also holds the text that this returns."""
    post.pings = users
    return " ".join(scene.say.word(Member(user, "")) for user in users[:_MOST_MENTIONS])


def waiting(scene: Scene, card: Card, post: Post) -> Post:
    """Say whose answer the card awaits, and ping them if this is a new message."""
    if awaited := pending.awaited(scene.table, card):
        named = mentions(scene, post, pending.players(scene.table, card))
        post.footer.insert(0, f"{scene.say('waiting-for', who=awaited)} {named}")
        post.tone = Tone.WAITING
    return post


def numbered(scene: Scene, card: Card, post: Post) -> Post:
    """The number by which ``/undo`` and the journal know the action that made the card."""
    closed = [term("cancelled" if card.cancelled else "closed")] if scene.table.is_closed(card) else []
    if scene.table.server.id and not card.SCRATCH:
        number = scene.say.inline([*closed, term("number", number=str(card.id))])
        last = post.footer or post.lines
        if last[-1].startswith(SMALL):  # one line less on a phone
            last[-1] += f" · {number}"
        else:
            post.footer.append(small(number))
    return post
