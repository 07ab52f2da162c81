"""The characters at the table: finding them, their rolls in progress, and the phrases that tell those."""
