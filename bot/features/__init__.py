"""One folder for each subject: its ``records``, its use cases, and in ``ui`` its drawing and commands."""
