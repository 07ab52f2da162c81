"""Falls, collisions, fire and asphyxia."""
