"""Confrontations, fights and damage."""
