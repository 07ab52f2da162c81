"""What the host does with the bot: set it up, run it, and look after its database."""
