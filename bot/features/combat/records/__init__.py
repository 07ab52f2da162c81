"""The cards of confrontations, fights and damage."""
