"""One renderer for each view that has no stored card behind it."""

from . import board, book, cast, chronicle, evolution, help, journal, odds, privacy, sheets, transfers

__all__ = [
    "board",
    "book",
    "cast",
    "chronicle",
    "evolution",
    "help",
    "journal",
    "odds",
    "privacy",
    "sheets",
    "transfers",
]
