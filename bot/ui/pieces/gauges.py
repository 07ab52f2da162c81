"""A Magister's condition at a glance: gauges as pips, and the headline of a faint, an agony or a death."""

from contextlib import suppress

from bot.core.table import stories
from bot.model.journal import Change
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.ui.drawing.markup import SMALL, headline, spaced, title, unbroken
from bot.ui.drawing.wording import Wording
from ordo_rules.errors import RuleError
from ordo_rules.vitals import FULL_SANG, State, Vitals

_MOST_PIPS = 12  # more would not fit a phone's line
_SIGNS = {State.UNCONSCIOUS: "💫", State.AGONY: "🩸", State.DEAD: "💀"}


def pips(left: int, most: int, signs: str = "●○") -> str:
    """They only repeat the figures beside them."""
    return signs[0] * left + signs[1] * (most - left) if most <= _MOST_PIPS else ""


def obscur(vitals: Vitals) -> str:
    return _gauge("Obscur", vitals.obscur, vitals.obscur_max, pips(vitals.obscur, vitals.obscur_max, "◆◇"))


def sang(vitals: Vitals) -> str:
    """Sacrificed points are crossed out."""
    return _gauge(
        "Sang", vitals.sang, FULL_SANG, pips(vitals.sang, FULL_SANG - vitals.sacrificed) + "×" * vitals.sacrificed
    )


def both(vitals: Vitals) -> str:
    return spaced(obscur(vitals), sang(vitals))


def moved(line: str, vitals: Vitals, change: Change) -> str:
    """A small line that shows this gauge as the change left it also says where it stood: Obscur 6 → 5/6."""
    draw = {"obscur": obscur, "sang": sang}.get(gauge := change.path[-1])
    if not (draw and line.startswith(SMALL) and getattr(vitals, gauge) == change.after):
        return line
    shown = draw(vitals)
    return line.replace(shown, shown.replace(unbroken(" "), unbroken(f" {change.before} → "), 1))


def npc_wounds(say: Wording, wounds: int, most: int | None) -> str:
    """With narrow pips, so that six fit a phone's line after a name."""
    figures = f"{wounds}/{most} {pips(min(wounds, most), most, '×•')}" if most else str(wounds)
    return unbroken(f"{say('gauge-wounds')} {figures}".rstrip())


def state(say: Wording, vitals: Vitals) -> str:
    """Nothing for someone who can act."""
    return "" if vitals.conscious else unbroken(f"{_SIGNS[vitals.state]} {title(say.word(vitals.state))}")


def burdens(vitals: Vitals) -> list[Phrase]:
    """What the pips do not say."""
    sacrificed = [term("sacrificed", points=vitals.sacrificed)] if vitals.sacrificed else []
    return [*sacrificed, *stories.wound_penalty(vitals)]


def standing(say: Wording, phrase: object) -> list[str]:
    """Stored facts about a Magister. Gauges get pips and a line of their own, since a phone wraps it."""
    match phrase:
        case {"term": "about", "who": who, "facts": list(facts)}:
            return [title(say.word(who)), *standing(say, term("facts", facts=facts))]
        case {"term": "facts", "facts": [{"term": "gauges"} as figures, *rest]}:
            return [*standing(say, figures), spaced(*map(say.word, rest))]
        case {"term": "facts", "facts": list(facts)}:
            return [spaced(*map(say.word, facts))]
        case {"term": "gauges", "obscur": int(left), "most": int(most), "sang": int(health)}:
            with suppress(RuleError):  # a Loge's file may hold any figures here
                return [both(Vitals(left, most, health))]
    return [say.word(phrase)]


def fall(say: Wording, who: Who, into: State) -> str:
    """The first line of the card on which someone faints, starts to die, or dies."""
    return headline(f"{_SIGNS[into]} {say(f'now-{into.value}', who=who).removesuffix('.')}")


def _gauge(name: str, left: int, most: int, drawn: str) -> str:
    return unbroken(f"{name} {left}/{most} {drawn}".rstrip())
