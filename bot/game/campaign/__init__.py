"""The table over time: Loges, séances, the journal, undo, and what is still awaited."""
