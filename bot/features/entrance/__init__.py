"""Where each person starts from: their sheet, creation, or the Orator's screen."""
