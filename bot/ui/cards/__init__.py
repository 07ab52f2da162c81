"""One renderer for each kind of stored card."""

from . import approvals, awards, drafts, fights, harm, notices, outcomes, rolls

__all__ = ["approvals", "awards", "drafts", "fights", "harm", "notices", "outcomes", "rolls"]
