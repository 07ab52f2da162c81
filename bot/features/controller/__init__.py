"""The sheet as the place to play from. Its controls call the other subjects' use cases."""
