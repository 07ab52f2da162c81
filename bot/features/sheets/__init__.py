"""Characters: creating, importing and editing them."""
