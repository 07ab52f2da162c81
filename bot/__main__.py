"""``python -m bot`` is the ``ordo`` command."""

from bot.cli import main

main(prog_name="ordo")
