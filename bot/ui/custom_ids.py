"""What a button, menu or form carries: ``ordo:<verb>:<loge>:<card>:<seat>[:<argument>...]``.

Posted buttons are stored data, so this format and the verbs only ever grow. Nothing in an id is trusted:
the use case checks the rights, and whether the card still expects this click.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

_FORMAT = re.compile(r"ordo:([a-z-]+):([0-9]{1,16}):([0-9]{1,12}):([0-9]{1,12})((?::[\w-]{1,40})*)", re.ASCII)


class CustomId(NamedTuple):
    verb: str
    loge: int
    card: int
    seat: int
    args: list[str]


def write(verb: str, loge: int, card: int, seat: int, args: Iterable[object]) -> str:
    written = "".join(f":{int(each) if isinstance(each, bool) else each}" for each in args)
    return f"ordo:{verb}:{loge}:{card}:{seat}{written}"


def read(custom_id: str) -> CustomId | None:
    """What follows a ``#`` only tells apart two menus of one message."""
    if found := _FORMAT.fullmatch(custom_id.partition("#")[0]):
        return CustomId(found[1], int(found[2]), int(found[3]), int(found[4]), found[5].split(":")[1:])
    return None
