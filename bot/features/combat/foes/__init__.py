"""Reading a list of foes."""
