"""Who can read a channel, from what Discord says of it."""
