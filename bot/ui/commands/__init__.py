"""Declaring slash commands, and the options that they share."""
