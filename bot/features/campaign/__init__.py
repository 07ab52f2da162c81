"""A server's Loges, their séances and their rest."""
