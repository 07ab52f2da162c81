"""A Loge that has played, and the means to take its file apart and put it together again."""

import gzip
from heapq import merge
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import orjson

from bot.features.transfers.loge_zip import LOGE

from ..databases import contents

FIGHT = [5, 5, 5, 5, 1, 1, 1, 4]


async def play_an_evening(orator, ana, ben):
    """It ends with an award and a challenge that both wait for Ben, and a wound that can be undone."""
    await orator.slash("loge orator", member=orator)
    await orator.slash("loge settings", damage_explodes=True)
    await orator.slash("session start")
    await ana.slash("roll", aptitude="percevoir/2", note="une *note*", dice=[6, 5, 2, 1, 1, 4])
    await ana.press("Écoute 2R")
    await ana.slash("roll", aptitude="agir", secret=True, note="en cachette")
    await ana.slash("atout use", name="papa")
    await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="poignard")
    await ben.press("Riposter", dice=FIGHT)
    await ben.press("Valider")
    await ana.press("Valider", (await ana.press("Mes dés")).message, dice=[4, 1, 1, 1, 1])
    await ben.slash("hazard fall", metres="3.5")
    await ben.slash("character create", name="Brouillon")
    await ben.slash("obscur spend", amount=1)
    await ben.slash("undo")
    await orator.slash("scenario end", points=3)
    await ana.press("Points")
    await orator.slash("npc", level="fort", against="marc", name="Russe")
    await ana.slash("sang wound", amount=1)


async def exported(orator):
    (content,) = (await orator.slash("loge export")).files.values()
    return content


def lines_of(content):
    """A Loge that has pictures comes in a zip."""
    if is_zipfile(BytesIO(content)):
        content = ZipFile(BytesIO(content)).read(LOGE)
    return [orjson.loads(line) for line in gzip.decompress(content).splitlines()]


def packed(lines):
    return gzip.compress(b"\n".join(map(orjson.dumps, lines)), 1)


def newcomer(stage):
    """The manager of a server where nothing has been played."""
    return stage.member("nina", admin=True, place=stage.dc.guild())


async def bring(manager, content, **options):
    return await manager.slash("loge import", file=("loge.jsonl.gz", content), **options)


async def everything(stage):
    """Every row of every table, as text. A row's own ``repr`` cuts long values short."""
    return repr({table: [tuple(row) for row in rows] for table, rows in (await contents(stage.url)).items()})


def lengthened(content, entries):
    """The same Loge, after its first open roll was played again until the journal has so many entries."""
    header, *lines = lines_of(content)
    roll = next(each["entry"] for each in lines if each.get("entry", {}).get("action") == "roll")
    card, tally = roll["changes"][0][4], lines[-1]["entry"]["tally"]
    added = range(header["entries"] + 1, entries + 1)
    yield header | {"entries": entries}
    yield from (each for each in lines if "loge" in each)
    cards = ({"card": card | {"id": number, "counted": False}} for number in added)
    yield from merge((each for each in lines if "card" in each), cards, key=lambda each: each["card"]["id"])
    yield from (each for each in lines if not each.keys() & {"loge", "card"})
    for number in added:
        changes = [["card", number, [], None, card | {"id": number}]]
        yield {"entry": roll | {"number": number, "tally": tally, "changes": changes}}
