"""One renderer for each kind of stored card."""

from . import approvals, awards, damage, drafts, fights, notices, outcomes, rolls, vitals

__all__ = ["approvals", "awards", "damage", "drafts", "fights", "notices", "outcomes", "rolls", "vitals"]
