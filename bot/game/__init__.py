"""The use cases, with their permissions. Each takes a loaded ``Table``, calls the rules and says what to show."""
