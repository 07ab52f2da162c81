"""One renderer for each view that has no stored card behind it."""

from . import board, chances, chronicle, evolution, help, journal, privacy, sheets, transfers

__all__ = ["board", "chances", "chronicle", "evolution", "help", "journal", "privacy", "sheets", "transfers"]
