"""From a view to a message or a form."""
