"""A person's own data: handing it over, and erasing it."""
