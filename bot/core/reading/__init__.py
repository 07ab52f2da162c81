"""What every reader of typed text shares: its tokens, its numbers and the small words of each language."""
