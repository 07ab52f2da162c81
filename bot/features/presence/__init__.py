"""Who is in the scene that a channel plays."""
