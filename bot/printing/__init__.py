"""Printable sheets and charts, typeset by typst."""
