"""Odds, as text and as a chart."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.core.table import stories
from bot.features.rolls.odds import CheckOdds, OddsByOpponent, OpposedOdds
from bot.model.phrases import Phrase, term
from bot.printing.chart import Bar
from bot.ui.drawing.markup import RULE, big, small, spaced, title, unbroken
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces.figures import chart, percent

_LONGEST_FRACTION = 30  # characters


@draw.register
def draw_check_odds(view: CheckOdds, renderer: Renderer) -> Post:
    say, language, difficulty = renderer.say, renderer.say.language, view.check.difficulty
    lines = [title(say.inline([view.subject, *stories.modifiers(view.check)]))]
    if difficulty is None:
        names = {level: term(f"difficulty-{level}") for level in view.chances}
        return _by_level(renderer, lines, names, view.chances, "odds-by-difficulty")
    chances = view.chances[difficulty]
    verdicts = [
        unbroken(f"{say.word(verdict)} {percent(language, each)}") for verdict, each in view.verdicts.items() if each
    ]
    lines += [
        big(say("odds-success", difficulty=difficulty, chance=percent(language, chances[0]))),
        spaced(*verdicts),
    ]
    return _with_obscur(renderer, lines, chances)


@draw.register
def draw_opposed_odds(view: OpposedOdds, renderer: Renderer) -> Post:
    say, language, bare = renderer.say, renderer.say.language, view.chances[0]
    rest = {name: percent(language, getattr(bare, name)) for name in ("tie", "loss", "neither")}
    lines = [
        _versus(renderer, view),
        big(say("odds-win", chance=percent(language, bare.win))),
        spaced(*(unbroken(say(f"odds-{name}", chance=chance)) for name, chance in rest.items())),
    ]
    return _with_obscur(renderer, lines, [each.win for each in view.chances])


@draw.register
def draw_odds_by_opponent(view: OddsByOpponent, renderer: Renderer) -> Post:
    names = {dice: term("odds-facing", dice=dice) for dice in view.chances}
    lines = [_versus(renderer, view), renderer.say("odds-unknown-level")]
    return _by_level(renderer, lines, names, view.chances, "odds-by-opponent")


def _versus(renderer: Renderer, view: OpposedOdds | OddsByOpponent) -> str:
    subject = term("facts", facts=[view.subject, *stories.modifiers(view.check)])
    return title(renderer.say("odds-against", subject=subject, opponent=view.opponent))


def _by_level(
    renderer: Renderer, lines: list[str], names: Mapping[int, Phrase], rows: Mapping[int, list[Fraction]], caption: str
) -> Post:
    language = renderer.say.language
    lines.append(RULE)
    for level, (bare, *bought) in rows.items():
        lines.append(f"{renderer.say('odds-level', level=names[level])} {title(percent(language, bare))}")
        if bought:
            gains = (unbroken(f"+{points} → {percent(language, each)}") for points, each in enumerate(bought, 1))
            lines.append(small(spaced("Obscur", *gains)))
    bars = [Bar(str(level), float(each[0]), percent(language, each[0])) for level, each in rows.items()]
    return Post(lines, upload=chart(renderer, "odds.png", renderer.label(caption), bars))


def _with_obscur(renderer: Renderer, lines: list[str], chances: Sequence[Fraction]) -> Post:
    language, exact = renderer.say.language, str(chances[0])
    lines.append(RULE)
    for points in range(1, len(chances)):
        chance, gain = (percent(language, each) for each in (chances[points], chances[points] - chances[points - 1]))
        lines.append(renderer.say("odds-obscur", points=points, chance=chance, gain=gain))
    if "/" in exact and len(exact) <= _LONGEST_FRACTION:
        lines.append(small(renderer.say("odds-exact", fraction=exact)))
    bars = [Bar(f"+{n}", float(each), percent(language, each), highlight=not n) for n, each in enumerate(chances)]
    return Post(lines, upload=chart(renderer, "odds.png", renderer.label("odds-by-obscur"), bars))
