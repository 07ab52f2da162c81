"""Discord's limits on the command tree and on autocomplete answers."""

import unicodedata

from tests.standin.wire import Json

from .bounds import Problems, amount, size, unique

SLASH, ON_MESSAGE = 1, 3
SUBCOMMAND, GROUP = 1, 2
KINDS = {SLASH: ("slash commands", 100), 2: ("user commands", 15), ON_MESSAGE: ("message commands", 15)}


def check_tree(commands: list[Json]) -> Problems:
    for kind, (what, most) in KINDS.items():
        names = [command["name"] for command in commands if command.get("type", SLASH) == kind]
        yield from size(what, names, 0, most)
        yield from unique("command name", names)
    for command in commands:
        path = f"/{command['name']}"
        if command.get("type", SLASH) == SLASH:
            yield from _node(path, command, may_nest={SUBCOMMAND, GROUP})
            yield from amount(f"{path} total characters", _weight(command), 0, 8000)
        else:
            for name in _variants(command, "name"):
                yield from size(f"{path} name", name, 1, 32)
            if command.get("description") or command.get("options"):
                yield f"{path} takes no description and no option"


def check_choices(path: str, choices: list[Json]) -> Problems:
    yield from size(f"{path} choices", choices, 0, 25)
    for choice in choices:
        for name in _variants(choice, "name"):
            yield from size(f"{path} choice name", name, 1, 100)
        if isinstance(choice["value"], str):
            yield from size(f"{path} choice value", choice["value"], 0, 100)


def _node(path: str, node: Json, may_nest: set[int]) -> Problems:
    for name in _variants(node, "name"):
        if not _valid_name(name):
            yield f"{path} invalid name: {name!r}"
    for description in _variants(node, "description"):
        yield from size(f"{path} description", description, 1, 100)
    yield from check_choices(path, node.get("choices") or [])
    if node.get("choices") and node.get("autocomplete"):
        yield f"{path} has both choices and autocomplete"
    options = node.get("options") or []
    yield from _siblings(path, options)
    for option in options:
        if option["type"] in {SUBCOMMAND, GROUP} - may_nest:
            yield f"{path} {option['name']} is nested too deep"
        yield from _node(f"{path} {option['name']}", option, {SUBCOMMAND} if option["type"] == GROUP else set())


def _siblings(path: str, options: list[Json]) -> Problems:
    yield from size(f"{path} options", options, 0, 25)
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{path} has a required option after an optional one"
    yield from unique(f"option name in {path}", (option["name"] for option in options))
    for locale in sorted({code for option in options for code in option.get("name_localizations") or {}}):
        known_as = [{o["name"], (o.get("name_localizations") or {}).get(locale, o["name"])} for o in options]
        yield from unique(f"{locale} option name in {path}", (name for names in known_as for name in names))


def _variants(node: Json, key: str) -> list[str]:
    return [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]


def _valid_name(name: str) -> bool:
    r"""Lower case and ``^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$``."""
    return (
        1 <= len(name) <= 32
        and name == name.lower()
        and all(
            char in "-_'"
            or unicodedata.category(char)[0] in "LN"
            or unicodedata.name(char, "").startswith(("DEVANAGARI", "THAI"))
            for char in name
        )
    )


def _weight(node: Json) -> int:
    """Names, descriptions and choice values; each field counts its longest translation."""
    own = sum(max(map(len, _variants(node, key))) for key in ("name", "description")) + len(str(node.get("value", "")))
    return own + sum(map(_weight, [*(node.get("options") or []), *(node.get("choices") or [])]))
