"""One renderer for each kind of stored card."""

from . import (
    approvals,
    awards,
    challenges,
    clashes,
    damage,
    drafts,
    fight_forms,
    fights,
    hazards,
    notices,
    outcomes,
    rolls,
    vitals,
)

__all__ = [
    "approvals",
    "awards",
    "challenges",
    "clashes",
    "damage",
    "drafts",
    "fight_forms",
    "fights",
    "hazards",
    "notices",
    "outcomes",
    "rolls",
    "vitals",
]
