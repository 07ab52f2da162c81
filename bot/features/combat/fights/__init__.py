"""A whole fight: its opening, its tours, and what players and the Orator do in it."""
