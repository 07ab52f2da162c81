"""One renderer for each view that has no stored card behind it."""

from . import board, chances, chronicle, evolution, help, journal, sheets  # noqa: F401
