"""Rolls: plain, asked of everyone, by an Atout, and their odds."""
