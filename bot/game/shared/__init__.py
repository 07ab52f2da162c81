"""What every subject's use cases stand on: their context, the roster, rolls in progress, undo."""
