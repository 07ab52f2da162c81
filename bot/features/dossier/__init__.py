"""What a reader may know: people, clues, places and notes. And what the Orator has prepared."""
