"""The table at a glance, and what is still awaited."""
