"""Records as JSON documents, and what is read from their types."""
