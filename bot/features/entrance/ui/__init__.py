"""Its drawing and its commands."""
