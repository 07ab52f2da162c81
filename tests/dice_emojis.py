"""The dice's emojis on the stand-in: putting them there, and reading them as the digits that they replace."""

import re

from bot.ui.dice.upload import names

from .standin.clock import snowflake

FACE_NAMED = {name: face for language in ("fr", "en") for face, name in names(language).items()}
_EMOJI = re.compile(rf"<:({'|'.join(FACE_NAMED)}):\d+>")
_THROW = re.compile(rf"(?:^## )?(?:{_EMOJI.pattern})(?: ?{_EMOJI.pattern})*", re.MULTILINE)


def already_uploaded(dc):
    """As on any start but an application's first."""
    dc.emojis.extend({"id": snowflake(), "name": name, "roles": []} for name in FACE_NAMED)


def as_digits(words):
    return _THROW.sub(_digits, words)


def _digits(throw):
    chains = [[FACE_NAMED[name] for name in _EMOJI.findall(die)] for die in throw[0].removeprefix("## ").split()]
    thrown = " ".join(_chain(chain) for chain in chains if chain[0][0] != "bought")
    bought = sum(chain[0][0] == "bought" for chain in chains)
    return f"{thrown} · +{bought} Obscur".removeprefix(" · ") if bought else thrown


def _chain(chain):
    *followed, (_, last) = chain
    return "".join(f"~~{n}~~ ↻ " if kind == "rerolled" else f"{n} → " for kind, n in followed) + str(last)
