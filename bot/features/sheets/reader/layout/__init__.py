"""Where a text is cut into parts: at its labels and its figures."""
