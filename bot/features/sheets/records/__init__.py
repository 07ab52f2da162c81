"""Drafts, and sheets in reserve."""
