"""One server imports a scenario with 50 pictures, while another keeps rolling."""

import asyncio
import io
import random
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from tests.standin import FakeDiscord, User

from .fairness import Trial
from .harness import launch, percentile, resident, show

PICTURES = 50
_SETTLING = 8  # seconds, after which the idle child processes have ended
_ROLLS = 200


def photo(seed: int, size: tuple[int, int] = (2400, 1800)) -> bytes:
    """About 190 KiB, so that 50 fit Discord's limit on a file."""
    blots = Image.frombytes("RGB", (48, 36), random.Random(seed).randbytes(48 * 36 * 3))
    blots.resize(size, Image.Resampling.BICUBIC).save(file := io.BytesIO(), "JPEG", quality=45)
    return file.getvalue()


def scenario() -> bytes:
    clues = "".join(f"### Indice {each}\n> ![]({each}.jpg)\n\n" for each in range(PICTURES))
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("album.md", f"---\nordo: 1\n---\n# L’album\n\n## Indices\n{clues}")
        for each in range(PICTURES):
            archive.writestr(f"{each}.jpg", photo(each))
    return file.getvalue()


async def run(folder: Path) -> None:
    album, portrait = scenario(), photo(0, (8160, 6144))
    async with FakeDiscord() as dc:
        dc.patience = 300
        await launch(dc, folder)
        trial = Trial(dc, folder)
        trial.neighbour, orator = await trial.seat(dc.guild(), "Voisine"), await trial.seat(dc.guild(), "Livia")
        await trial.meanwhile("nothing", asyncio.sleep(3))
        before, rolls = resident(dc), [await _rolls(trial, orator, "none")]
        await trial.meanwhile("uploads 50 megapixels", trial.do(orator, "character edit", image=("a.jpg", portrait)))
        rolls.append(await _rolls(trial, orator, "uploaded"))
        await trial.meanwhile(
            f"imports and exports {PICTURES} pictures ({len(album) / 2**20:.1f} MiB)", _import(trial, album)
        )
        await asyncio.sleep(_SETTLING)
        after = resident(dc)
    headings = ["one server", "s", "rolls", "p99 ms", "x quiet median", "missed", "peak MiB"]
    show(f"Another server's /roll meanwhile (quiet median {trial.quiet:.2f} ms; goal: 10 times)", headings, trial.rows)
    show("Memory in MiB (goal: under 120 afterwards)", ["before", f"{_SETTLING} s after"], [[before, after]])
    show("A /roll and its portrait (goal: one call)", ["portrait", "median ms", "calls"], rolls)


async def _import(trial: Trial, album: bytes) -> None:
    orator = trial.dc.user("orator", place=trial.dc.guild(), admin=True)
    preview = await trial.do(orator, "scenario import", file=("album.zip", album))
    await trial.dc.click(orator, preview.message, "Confirmer")
    exported = await trial.do(orator, "scenario export")
    if (size := sum(map(len, exported.files.values()))) < len(album) // 4:
        raise RuntimeError(f"the pictures were not imported: their export has {size} bytes")


async def _rolls(trial: Trial, user: User, portrait: str) -> list[object]:
    calls = len(trial.dc.calls)
    waits = [(await trial.do(user, "roll", aptitude="percevoir", difficulty=2)).duration or 0 for _ in range(_ROLLS)]
    return [portrait, percentile(waits), (len(trial.dc.calls) - calls) / _ROLLS]
