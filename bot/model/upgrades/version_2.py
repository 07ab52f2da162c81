"""From version 1: texts say who wrote them, séances' fields say what they count, and a card's message leaves it."""

from typing import Any

Json = dict[str, Any]

_RENAMED = {
    "loge": {"seances": "seance_starts", "adjourned": "seance_ended"},
    "use": {"seance": "seance_start"},
    "loan": {"seance": "seance_number"},
    "click": {"home": "message"},
}
_SHEET_WORDS = {
    "speciality": ("name",),
    "atout-subject": ("name",),
    "step-speciality": ("name",),
    "entry-atout-added": ("name", "speciality"),
    "entry-atout-lost": ("name",),
    "entry-atout-renamed": ("before", "after"),
    "seance-atouts": ("names",),
    "atouts-woken": ("names",),
}


class Step:
    def __init__(self) -> None:
        # By card. An entry that reveals, rejudges or undoes one repeats its author's note and name.
        self._noted_by: dict[int, int] = {}
        self._named_after: dict[int, int] = {}

    def record(self, kind: str, document: Json) -> Json:
        document = _renamed(kind, document)
        for inner in document.keys() & {"loan", "click"}:
            document[inner] = _renamed(inner, document[inner])
        return _card(document) if kind == "card" else document

    def entry(self, entry: Json) -> Json:
        card = next((each[1] for each in entry["changes"] if each[0] == "card"), 0)
        for kind, record_id, path, _, after in entry["changes"]:
            if kind == "card" and after and not path:
                if after.get("note"):
                    self._noted_by.setdefault(record_id, after["author"])
                if _bears_authors_name(after):
                    self._named_after.setdefault(record_id, after["author"])
        phrases = _Phrases(self._noted_by.get(card, entry["actor"]["id"]), self._named_after.get(card))
        changes = [self._change(*each) for each in _with_whole_names(entry["changes"])]
        return entry | {"story": phrases.upgraded(entry["story"]), "changes": changes}

    def _change(self, kind: str, record_id: int, path: list[str], *values: Any) -> list[Any]:
        if not path:
            return [kind, record_id, path, *(each and self.record(kind, each) for each in values)]
        if path == ["loan"]:
            return [kind, record_id, path, *(each and _renamed("loan", each) for each in values)]
        names = _RENAMED.get(path[-2] if len(path) > 1 else kind, {})
        return [kind, record_id, [*path[:-1], names.get(path[-1], path[-1])], *values]


class _Phrases:
    """In version 1, a sheet's words were those of the character named last."""

    def __init__(self, writer: int, sheetless: int | None, character: int = 0) -> None:
        self._writer, self._sheetless, self._character = writer, sheetless, character

    def upgraded(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.upgraded(each) for each in value]
        if not isinstance(value, dict) or "term" not in value:
            return value
        if value["term"] == "note":
            return value | {"text": {"words": value["text"], "by": self._writer}}
        if isinstance(who := value.get("who"), dict) and "name" in who:
            self._character = who["who"]
            if self._sheetless and not self._character:
                value = value | {"who": who | {"user": self._sheetless}}
        words = _SHEET_WORDS.get(value["term"], ())
        return {name: self._of_sheet(each) if name in words else self.upgraded(each) for name, each in value.items()}

    def _of_sheet(self, words: Any) -> Any:
        if isinstance(words, list):
            return [self._of_sheet(each) for each in words]
        return {"words": words, "of": self._character}


def _renamed(what: str, document: Json) -> Json:
    return {_RENAMED.get(what, {}).get(name, name): value for name, value in document.items()}


def _card(card: Json) -> Json:
    card.pop("home", None)
    author = card["author"]
    if card["kind"] == "roll":
        first = card["seats"]["0"]
        if _bears_authors_name(card):
            card["seats"] = card["seats"] | {"0": first | {"who": first["who"] | {"user": author}}}
        card["subject"] = _Phrases(author, None, first["who"]["id"]).upgraded(card["subject"])
        if note := card.pop("note", ""):
            card["note"] = {"words": note, "by": author}
    elif card["kind"] == "approval":
        card["story"] = _Phrases(author, None).upgraded(card["story"])
    elif _bears_authors_name(card):
        card["attacker"] = card["attacker"] | {"user": author}
    return card


def _bears_authors_name(card: Json) -> bool:
    """Someone with no sheet rolled it, under their display name."""
    if card["kind"] == "roll":
        return bool(card["subject"].get("term") == "pool")
    return card["kind"] == "damage" and not (card["attacker"]["id"] or card.get("fight"))


def _with_whole_names(changes: list[list[Any]]) -> list[list[Any]]:
    """When fighters changed seats, a name's change stood apart from its id's."""
    halves = {(*each[:2], *each[2]): each for each in changes if each[2][-2:-1] == ["who"]}
    joined = []
    for change in changes:
        kind, record_id, path = change[:3]
        ids, names = (halves.get((kind, record_id, *path[:-1], half)) for half in ("id", "name"))
        if not (ids and names):
            joined.append(change)
        elif change is ids:
            joined.append([kind, record_id, path[:-1], *({"id": ids[at], "name": names[at]} for at in (3, 4))])
    return joined
