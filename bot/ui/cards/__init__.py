"""One renderer for each kind of stored card."""

from . import approvals, awards, drafts, fights, harm, notices, outcomes, rolls, survival

__all__ = ["approvals", "awards", "drafts", "fights", "harm", "notices", "outcomes", "rolls", "survival"]
