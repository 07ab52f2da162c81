"""The story: notes, the journal as each person may read it, and recaps."""
