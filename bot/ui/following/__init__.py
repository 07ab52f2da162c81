"""Posted messages follow play."""
