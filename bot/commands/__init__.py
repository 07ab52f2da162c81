"""The slash commands, one module for each subject. A body names a use case and passes it the options."""

from . import atouts, campaign, characters, combat, fights, gauges, hazards, journal, loge, notes, privacy, rolls

__all__ = [
    "atouts",
    "campaign",
    "characters",
    "combat",
    "fights",
    "gauges",
    "hazards",
    "journal",
    "loge",
    "notes",
    "privacy",
    "rolls",
]
