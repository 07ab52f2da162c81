"""Undo and redo, and the Loge as it was at an earlier entry."""
