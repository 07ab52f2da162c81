"""Which field each part goes to, and what is left over."""
