"""``tout le monde`` and ``tous sauf Marc``, in place of a list of names."""

import re

from ordo_rules.names import fold

from .words import folded

_EVERYONE = folded(
    """tous, toutes, tout le monde, tous les Magisters, tous les joueurs, toute la table, toute la Loge, tout le groupe,
    everyone, everybody, all, all Magisters, all players, the whole table, the whole Loge, the whole party"""
)
_BUT = re.compile(r"(?<![^\s,(])(?:sauf|except[ée]|hormis|[àa] part|except(?: for)?|but)(?![^\s:<])", re.IGNORECASE)


def but(typed: str) -> str | None:
    """The names that are left out of everyone, still to be read: empty for none, and None if it is not everyone."""
    group, *rest = _BUT.split(typed, maxsplit=1)
    excepted = rest[0].strip(" :).") if rest else ""
    return excepted if fold(group) in _EVERYONE and (excepted or not rest) else None
