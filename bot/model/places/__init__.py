"""Who can read a channel, and so what was played there."""
