"""Changes that need the Orator's agreement."""
