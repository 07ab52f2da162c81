"""A sheet being created or edited."""
