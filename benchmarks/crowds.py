"""The heaviest Loge files that an import takes, made from a small Loge that was played."""

import gzip
import io
from collections.abc import Iterable, Iterator

import orjson

from ordo_rules.character import MAX_ATOUTS, MAX_NAME, MAX_SPECIALITIES, MAX_TEXT, PUBLIC_TEXTS, SECRET_TEXTS
from tests.standin import FakeDiscord, Json

from .load import SHEET

_OWNERS = 10**17  # and up: people who are not on the server


def longest_sheet(name: str) -> tuple[str, bytes]:
    names = [f"{number} ".ljust(MAX_NAME, "é") for number in range(MAX_SPECIALITIES)]
    lists = {
        "specialities": [{"name": each, "aptitude": "viser", "level": 1} for each in names],
        "atouts": [{"name": each, "speciality": "x" * MAX_NAME, "level": 1} for each in names[:MAX_ATOUTS]],
    }
    texts = dict.fromkeys(PUBLIC_TEXTS + SECRET_TEXTS, "é" * MAX_TEXT)
    return "sheet.json", orjson.dumps(SHEET | lists | texts | {"name": name})


async def played(dc: FakeDiscord) -> list[Json]:
    """The lines of a Loge with one longest sheet, and one roll."""
    user = dc.user("model", place=dc.guild(), admin=True)
    await dc.slash(user, "character import", file=longest_sheet("Modèle"))
    await dc.slash(user, "roll", aptitude="percevoir", difficulty=2, note="La cave")
    manager = dc.user("manager", place=user.place, admin=True)  # one who plays a Magister reads no secrets
    (content,) = (await dc.slash(manager, "loge export")).files.values()
    return [orjson.loads(line) for line in gzip.decompress(content).splitlines()]


def many_sheets(lines: list[Json], count: int) -> bytes:
    """Each sheet stands twice: as it is, and in the entry that brought it."""
    (model,), entry = _of(lines, "character"), _of(lines, "entry")[0]

    def copies() -> Iterator[Json]:
        for number in range(1, count + 1):
            sheet = model["sheet"] | {"name": f"Magister {number}", "vitals": model["sheet"]["vitals"] | {"obscur": 1}}
            yield model | {"id": number, "chosen": number, "owner": _OWNERS + number // 20, "sheet": sheet}

    entries = (entry | {"number": e["id"], "changes": [["character", e["id"], [], None, e]]} for e in copies())
    return _packed(lines, count, ({"character": each} for each in copies()), ({"entry": each} for each in entries))


def many_rolls(lines: list[Json], count: int, author: int) -> bytes:
    first, roll = _of(lines, "entry")
    first, roll = orjson.loads(orjson.dumps([first, roll]).replace(b"%d" % roll["actor"]["id"], b"%d" % author))
    card, sheet = roll["changes"][0][4], first["changes"][0][4]
    numbers = range(2, count + 1)
    cards = ({"card": card | {"id": number}} for number in numbers)
    rolls = (roll | {"number": n, "changes": [["card", n, [], None, card | {"id": n}]]} for n in numbers)
    return _packed(lines, count, cards, [{"character": sheet}, {"entry": first}], ({"entry": each} for each in rolls))


def _of(lines: list[Json], kind: str) -> list[Json]:
    return [each[kind] for each in lines if kind in each]


def _packed(lines: list[Json], entries: int, *parts: Iterable[Json]) -> bytes:
    with gzip.open(content := io.BytesIO(), "wb", 6) as file:
        for part in ([lines[0] | {"entries": entries}, lines[1]], *parts):
            file.writelines(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE) for line in part)
    return content.getvalue()
