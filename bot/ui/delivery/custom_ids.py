"""What a button, menu or form carries: ``ordo:<verb>:<loge>:<card>:<seat>[:<argument>...]``.

Posted buttons are stored data, so this format and the verbs only ever grow. Nothing in an id is trusted:
the use case checks the rights, and whether the card still expects this click.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

_FORMAT = re.compile(r"ordo:([a-z-]+):([0-9]{1,16}):([0-9]{1,12}):([0-9]{1,12})((?::[\w-]{1,40})*)", re.ASCII)


MENU = "menu"
"""The verb of a menu of buttons, each of whose values is a button's own id."""
ASIDE = "#aside"
"""Follows the id of each control on an Orator's private copy of a card."""
_ERA = re.compile(r"#@([0-9a-f]{1,8})")


class CustomId(NamedTuple):
    verb: str
    loge: int
    card: int
    seat: int
    args: list[str]
    aside: bool = False
    era: int = 0


def write(verb: str, loge: int, card: int, seat: int, args: Iterable[object], era: int = 0) -> str:
    """A control that names no card ends with its Loge's era, once a restore has given it one."""
    written = f"ordo:{verb}:{loge}:{card}:{seat}"
    for each in args:
        written += f":{int(each) if isinstance(each, bool) else each}"
    return f"{written}#@{era:x}" if era and not card else written


def unwrapped(data: dict[str, Any]) -> dict[str, Any]:
    """A pick in a menu of buttons is a click on that button."""
    picked = data.get("values") if data["custom_id"].startswith(f"ordo:{MENU}:") else None
    return {"custom_id": str(picked[0])} if picked else data


def read(custom_id: str) -> CustomId | None:
    """Besides an aside and an era, a ``#`` tells apart two menus of one message, or two states of one form."""
    if found := _FORMAT.fullmatch(custom_id.partition("#")[0]):
        era = int(marked[1], 16) if (marked := _ERA.search(custom_id)) else 0
        return CustomId(
            found[1], int(found[2]), int(found[3]), int(found[4]), found[5].split(":")[1:], ASIDE in custom_id, era
        )
    return None
