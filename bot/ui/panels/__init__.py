"""One renderer for each view that has no stored card behind it."""

from . import board, cast, chronicle, evolution, help, journal, odds, privacy, sheets, transfers

__all__ = ["board", "cast", "chronicle", "evolution", "help", "journal", "odds", "privacy", "sheets", "transfers"]
