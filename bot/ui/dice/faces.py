"""The faces that are drawn, and a throw as a line of emojis, digits or glyphs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from ordo_rules.dice import EXPLOSION, SUCCESS

Face = tuple[str, int]  # a kind, and the number that it shows
Emojis = Mapping[Face, str]
Chains = Sequence[Sequence[int]]

BOUGHT: Face = ("bought", 1)
FACES: list[Face] = [
    *((kind, number) for kind in ("failure", "bonus-failure", "rerolled") for number in range(1, SUCCESS)),
    *((kind, number) for kind in ("success", "bonus-success") for number in range(SUCCESS, EXPLOSION + 1)),
    BOUGHT,
]

UPLOADED: dict[str, Emojis] = {}
"""By language, once all its faces are known to Discord. A process serves one application."""

_GLYPHS = "⚀⚁⚂⚃⚄⚅"
_MOST_DRAWN = 30
_MOST_LISTED = 60  # past this, dice are counted by face


def picture(face: Face) -> Path:
    kind, number = face
    return Path(__file__).parent / "pictures" / f"{kind}-{number}.png"


def drawn(thrown: Chains, bought: int, emojis: Emojis) -> str:
    """Empty where digits must do. A die touches its rerolls and bonus dice, and stands apart from the next."""
    if not emojis or bought + sum(map(len, thrown)) > _MOST_DRAWN:
        return ""
    dice = ["".join([emojis[_face(chain, place)] for place in range(len(chain))]) for chain in thrown]
    return " ".join(dice + [emojis[BOUGHT]] * bought)


def digits(thrown: Chains) -> str:
    """``6 → 4   5   2 ↻ 3``: successes in bold, rerolled dice struck out."""
    if sum(map(len, thrown)) > _MOST_LISTED:
        counts = Counter(face for chain in thrown for face in chain)
        return "\N{EM SPACE}".join(f"{_digit(face)} × {counts[face]}" for face in sorted(counts, reverse=True))
    return "\N{EM SPACE}".join(
        "".join(f"**{face}** → " if face == EXPLOSION else f"~~{face}~~ ↻ " for face in chain[:-1]) + _digit(chain[-1])
        for chain in thrown
    )


def glyphs(thrown: Chains) -> str:
    """``⚅→⚃ ⚄ ⚁↻⚂``, for where there is neither an emoji nor any markup."""
    return " ".join(
        "".join(_GLYPHS[face - 1] + ("→" if face == EXPLOSION else "↻") for face in chain)[:-1] for chain in thrown
    )


def _face(chain: Sequence[int], place: int) -> Face:
    number = chain[place]
    if number < SUCCESS and place < len(chain) - 1:
        return "rerolled", number
    kind = "success" if number >= SUCCESS else "failure"
    return f"bonus-{kind}" if place and chain[place - 1] == EXPLOSION else kind, number


def _digit(face: int) -> str:
    return f"**{face}**" if face >= SUCCESS else str(face)
