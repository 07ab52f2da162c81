import asyncio
import tempfile
from functools import partial
from pathlib import Path

import click

from . import endurance, fairness, interactions, load, pictures, postgres, rules, scale, scenes, search, tour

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
@click.option(
    "--subject",
    "subjects",
    multiple=True,
    type=click.Choice(list(tour.SUBJECTS)),
    help="Tour only this one in `interactions`. It may be repeated.",
)
def main(parts: tuple[str, ...], subjects: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them."""
    runs = PARTS | {"interactions": partial(interactions.run, subjects=subjects)}
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory(prefix="ordo-bench-") as folder:
            asyncio.run(runs[part](Path(folder)))


main()
