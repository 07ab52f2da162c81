"""Évolution points: their award at a scenario's end, and what they buy."""
