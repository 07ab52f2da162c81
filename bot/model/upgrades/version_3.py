"""From version 2: recaps and closing cards keep nothing that the journal gives, and a summary is on one card only.

Notes and summaries become prose, so the signs that they held as text are escaped.
"""

import re
from typing import Any

Json = dict[str, Any]

_RECAP_COPIES = ("summary", "passages", "abridged", "details", "struck", "quotes")
_AGONY_ENDS = ("now-dead", "now-stable", "story-saved")
_UNDOS = ("entry-undone", "entry-refused", "entry-redone")
_SIGNS = re.compile(
    r"""
    <a?:\w{1,32}:[0-9]{1,20}> | https?://[A-Za-z0-9_./?=&%\#+-]{0,400}[A-Za-z0-9/]  # these stay whole
    | (?P<sign>[\\*] | \|(?=\|) | (?<![^\W_])_ | _(?![^\W_]) | <(?=t:|https?:) | ^-(?=[ ]))
    | ^[0-9]+(?P<dot>\.)(?=[ ])
    """,
    re.VERBOSE,
)


class Step:
    def __init__(self) -> None:
        self._fighters: dict[int, list[Json]] = {}  # by fight, its Magisters

    def record(self, kind: str, document: Json) -> Json:
        if kind == "card" and document["kind"] == "combat":
            named = (each["who"] for each in document.get("seats", {}).values())
            self._fighters[document["id"]] = [{"who": each["id"], "name": each["name"]} for each in named if each["id"]]
        return _document(kind, document)

    def entry(self, entry: Json) -> Json:
        story, changes = entry["story"], entry["changes"]
        if story:
            story = _with_survivals(_without_copies(self._with_fight(story, changes), changes), changes)
        return entry | {"story": story, "changes": [new for each in changes if (new := _change(*each))]}

    def _with_fight(self, story: list[Json], changes: list[list[Any]]) -> list[Json]:
        """A fight's end names its card, in place of its outcome and its toll."""
        fight = next((each[1] for each in changes if _ends_fight(*each)), None)
        if fight is None:
            return story
        over = {"term": "story-fight-over", "number": str(fight), "ours": self._fighters.get(fight, [])}
        return [
            over | {"theirs": each["theirs"], "tours": each["tours"]} if each.get("term") == "story-fight-end" else each
            for each in story
            if each.get("term") != "story-fight-toll"
        ]


def _document(kind: str, document: Json) -> Json:
    if kind == "card" and document["kind"] == "recap":
        own = (
            {"text": _as_prose(document["summary"])} if "summary" in document and not document.get("opens_next") else {}
        )
        return _without(document, _RECAP_COPIES) | own
    if kind == "card" and document["kind"] == "note" and "text" in document:
        return document | {"text": _as_prose(document["text"])}
    if kind == "card" and document["kind"] == "combat":
        return _without(document, ("arrived", "final")) | {"over": "final" in document}
    return document


def _as_prose(text: Json | None) -> Json | None:
    return text and text | {"words": _SIGNS.sub(_escaped, text["words"])}


def _escaped(found: re.Match[str]) -> str:
    return f"{found[0][:-1]}\\{found[0][-1]}" if found.lastgroup else found[0]


def _without(document: Json, names: tuple[str, ...]) -> Json:
    return {name: value for name, value in document.items() if name not in names}


def _change(kind: str, record_id: int, path: list[str], *values: Any) -> list[Any] | None:
    if not path:
        return [kind, record_id, path, *(each and _document(kind, each) for each in values)]
    if kind == "card" and path == ["text"]:  # only a note had one
        return [kind, record_id, path, *map(_as_prose, values)]
    if kind == "card" and path == ["final"]:
        return [kind, record_id, ["over"], *(each is not None for each in values)]
    return None if kind == "card" and path[0] in ("arrived", "final") else [kind, record_id, path, *values]


def _ends_fight(kind: str, _: int, path: list[str], before: Any, after: Any) -> bool:
    return kind == "card" and after is not None and (path == ["final"] if path else "final" in after)


def _without_copies(story: list[Json], changes: list[list[Any]]) -> list[Json]:
    """A séance's end loses its standings and its summary's words, and an undo what it quoted of those or of a toll."""
    if story[0].get("term") in _UNDOS:
        quoting = ("story-summary", "story-fight-toll")
        return [each for each in story if each.get("term") != "undo-with" or each["action"].get("term") not in quoting]
    if story[0].get("term") != "entry-seance-end":
        return story
    card = next((each[1] for each in changes if each[0] == "card"), 0)
    summary = {"term": "story-summarised", "number": str(card)}
    kept = (each for each in story if each.get("term") != "about")
    return [summary if card and each.get("term") == "story-summary" else each for each in kept]


def _with_survivals(story: list[Json], changes: list[list[Any]]) -> list[Json]:
    """Healing and edits ended an agony without saying so."""
    if any(each.get("term") in (*_UNDOS, *_AGONY_ENDS) for each in story):
        return story
    fields = {(key, path[-1]): after for kind, key, path, _, after in changes if kind == "character" and path}
    ended = {key for (key, name), after in fields.items() if name == "agony" and after is None}
    who = story[0].get("who")
    survives = isinstance(who, dict) and who.get("who") in ended and not fields.get((who["who"], "dead"))
    return [*story, {"term": "story-survived", "who": who}] if survives else story
