"""The manual inside Discord, and the bot's first words on a server."""
