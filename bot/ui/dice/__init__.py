"""Dice on a card: our drawings, their upload as the application's emojis, and the line that shows a throw."""
