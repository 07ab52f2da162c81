"""Storage: the tables, and the one path by which game state is read and written."""
