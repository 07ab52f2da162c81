import asyncio
import tempfile
from pathlib import Path

import click

from . import endurance, fairness, interactions, load, pictures, postgres, rules, scale, scenes, search

PARTS = {
    "load": load.run,
    "interactions": interactions.run,
    "scenes": scenes.run,
    "search": search.run,
    "scale": scale.run,
    "fairness": fairness.run,
    "pictures": pictures.run,
    "burst": endurance.burst,
    "memory": endurance.memory,
    "start": endurance.start_up,
    "rules": rules.run,
    "postgres": postgres.run,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory(prefix="ordo-bench-") as folder:
            asyncio.run(PARTS[part](Path(folder)))


main()
