"""Finding items, spoken lines and summaries by their words, among those that the reader may know."""
