"""The use cases, with their permissions. Each takes a ``Context``, calls the rules and says what to show."""
