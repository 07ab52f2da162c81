"""Characters: creating, importing, editing and evolving them."""
