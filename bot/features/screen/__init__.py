"""The Orator's screen: each of its controls runs the use case of a command."""
