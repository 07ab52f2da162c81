"""Which posted messages an action has made untrue."""
