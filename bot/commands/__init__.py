"""The slash commands, one module for each subject. A body names a use case and passes it the options."""

from . import atouts, characters, combat, gauges, hazards, journal, loge, privacy, rolls, table

__all__ = ["atouts", "characters", "combat", "gauges", "hazards", "journal", "loge", "privacy", "rolls", "table"]
