"""Reading the journal: its pages, the chronicle, the book and the statistics."""
