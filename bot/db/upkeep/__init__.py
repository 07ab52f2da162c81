"""Backups, migrations and checks."""
