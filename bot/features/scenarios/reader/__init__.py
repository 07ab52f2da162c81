"""From the bytes of an upload to plain items. It runs in a child process: see ``worker``."""

IN_A_WORKER = True
