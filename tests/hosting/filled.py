"""Filled databases as each schema left them, with the buttons that were still posted.

Before a release that adds a migration or a kind of card, add a file with ``python -m tests.hosting.filled``.
A file that has been released is never written again: later code must read it as it is.
"""

import asyncio
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.db.backups import restore
from bot.db.engine import sqlite_url
from bot.db.migrate import HEAD, migrate

from ..databases import contents
from ..stage import Stage, plain
from ..standin import FakeDiscord, walk

FOLDER = Path(__file__).parent / "releases"
LATEST = FOLDER / f"{HEAD}.json.gz"


def read(file):
    return json.loads(gzip.decompress(file.read_bytes()))


async def fill(url, file=LATEST, server_id=None):
    """Load a kept database, through the migrations, and return what ``url`` then holds."""
    with TemporaryDirectory() as folder:
        old = Path(folder, "old.db")
        with closing(sqlite3.connect(old)) as connection:
            connection.executescript("\n".join(read(file)["dump"]))
            if server_id:
                connection.executescript(f"UPDATE servers SET id={server_id}; UPDATE loges SET server_id={server_id}")
        await restore(old, url)
    return await contents(url)


async def play(stage):
    """Leave one card of each kind waiting. Each has characters of its own, so that any can be pressed first."""
    buttons = []

    def keep(kind, player, label):
        message = player.find(label)
        (custom_id,) = (each["custom_id"] for each in walk(message) if plain(each.get("label", "")) == label)
        who = {"user": player.id, "admin": player is olga}
        buttons.append({"kind": kind, "custom_id": custom_id, "message": json.loads(json.dumps(message))} | who)

    olga = stage.member("olga", admin=True)
    names = ("Livia", "Marc", "Éloïse", "Noé", "Inès", "Théo", "Zoé", "Paul", "Anna")
    ana, ben, eve, noe, ines, theo, zoe, paul, anna = [await stage.player(name.lower(), name) for name in names]
    await olga.slash("scenario end", points=20)
    await olga.slash("session start")
    await ana.slash("atout use", name="Papa", difficulty=2)
    await ana.slash("obscur spend", amount=1)
    await ana.slash("undo")
    await ana.slash("roll", aptitude="agir", secret=True)
    keep("award", ana, "Points")
    await ana.slash("roll", aptitude="percevoir", difficulty=2, dice=[5, 1, 1, 1, 1])
    keep("roll", ana, "Écoute 2R")
    keep("roll", ana, "+1 Obscur")
    await olga.slash("ask", aptitude="percevoir/2")
    keep("ask", ben, "Lancer")
    await ben.slash("confront", opponent=eve, aptitude="se-battre", weapon="poignard")
    await eve.press("Ne pas riposter", dice=[5, 5, 5, 5])
    keep("outcome", ben, "Dégâts")
    await noe.slash("confront", opponent=ines, aptitude="se-battre")
    keep("fight", ines, "Riposter")
    await ana.slash("damage", weapon="poignard", target="Théo", dice=[5, 1, 1, 1, 1])
    keep("damage", theo, "Appliquer")
    await zoe.slash("hazard asphyxia", dice=[1, 1, 1])
    keep("hazard", zoe, "Valider")
    await anna.slash("sang wound", amount=2)
    await ana.slash("sang aid", patient="Anna", dice=[5, 1, 1])
    keep("aid", ana, "+1 Obscur")
    await paul.slash("sang wound", amount=6)
    keep("agony", paul, "Endurer/4")
    await ana.slash("character create")
    keep("draft", ana, "Au hasard")
    await zoe.slash("character create")
    await zoe.fill("Identité", {"name": "Sœur Zélie"})
    await zoe.press("Terminer")
    keep("confirm", zoe, "Confirmer")
    await stage.player("remi", "Rémi")
    keep("approval", olga, "Refuser")
    return buttons


async def main():
    with TemporaryDirectory() as folder:
        file = Path(folder, "ordo.db")
        await migrate(url := sqlite_url(file))
        async with FakeDiscord() as dc:
            stage = Stage(dc, url)
            await stage.start()
            try:
                buttons = await play(stage)
            finally:
                await stage.stop()
        with closing(sqlite3.connect(file)) as connection:
            kept = {"dump": list(connection.iterdump()), "buttons": buttons}
    FOLDER.mkdir(exist_ok=True)
    LATEST.write_bytes(gzip.compress(json.dumps(kept, ensure_ascii=False, indent=1).encode(), mtime=0))


if __name__ == "__main__":
    asyncio.run(main())
