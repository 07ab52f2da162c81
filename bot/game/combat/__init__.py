"""Confrontations, damage and hazards."""
