"""The Orator's NPCs, remembered from one scene to the next."""
