"""Take one person out of a Loge's documents and journal entries, and leave the others' history readable."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.model.documents import Document
from bot.model.journal import Change, Entry, UndoBy
from bot.model.people import Member
from ordo_rules.names import fold

BLANK = "…"
_TYPED = ("name", "names", "speciality", "before", "after", "note")  # the values that may be a player's words
_SHARED = ("ask", "award")  # cards that the others can finish without the character


class Redaction:
    """It learns what was theirs from the whole journal, oldest entry first, and only then removes anything."""

    def __init__(self, user: int) -> None:
        self.user = user
        self.learnt = 0  # the latest entry
        self._said: set[str] = set()  # their display names and their notes
        self._spans: defaultdict[int, list[list[float]]] = defaultdict(list)  # the entries that they owned it for
        self._words: defaultdict[int, set[str]] = defaultdict(set)  # each character's names, past and present
        self._borrowed: set[int] = set()
        self._uses: defaultdict[int, list[Document]] = defaultdict(list)
        self._kept: dict[int, Document] = {}  # the others' characters
        self._erased: set[int] = set()
        self._names: set[str] = set()
        self._dropped: set[tuple[str, int]] = set()

    def learn(self, entry: Entry) -> None:
        self.learnt = entry.number
        if entry.actor.id == self.user:
            self._said.add(entry.actor.name)
            if entry.action != "reveal":  # which repeats the note of whoever rolled
                self._said.update(str(each.get("text")) for each in entry.story if each.get("term") == "note")
        for change in entry.changes:
            if change.kind == "character":
                self._learn_character(change, entry.number)
            elif change.kind == "use" and not change.path and change.after:
                self._uses[change.id].append(change.after)

    def settle(self, characters: list[Document]) -> None:
        """A character is theirs if they own it, or owned it when it was deleted. One given away stays."""
        self._kept = {each["id"]: each for each in characters if each["owner"] != self.user}
        for each in characters:
            self._words[each["id"]].update(_names(each))
        owned = {each["id"] for each in characters if each["owner"] == self.user}
        last_owned = {key for key, spans in self._spans.items() if spans[-1][1] == math.inf}
        self._erased = (self._erased | owned | last_owned) - self._kept.keys()
        self._names = {word for key in (*self._erased, *self._spans) for word in self._words[key]}
        for uses in self._uses.values():
            for use in uses:
                self.record("use", use)

    def record(self, kind: str, document: Document) -> Document | None:
        """What remains of it, if anything."""
        if kind == "loge":
            return document | {"orators": self._others(document["orators"])}
        left = {"character": self._character, "use": self._use, "card": self._card}[kind](document)
        if left is None:
            self._dropped.add((kind, document["id"]))
        return left

    def entry(self, entry: Entry) -> Entry:
        """The rest of an action can still be undone, and still stands in the way of undoing an earlier one."""
        changes = [left for each in entry.changes if (left := self._change(each, entry.number))]
        return replace(
            entry,
            actor=Member(0, "") if entry.actor.id == self.user else entry.actor,
            confidant=0 if entry.confidant == self.user else entry.confidant,
            story=self._scrub(entry.story, entry.number),
            changes=changes,
            undo_by=entry.undo_by if changes or not entry.changes else UndoBy.NOBODY,
        )

    def _learn_character(self, change: Change, number: int) -> None:
        for value in (change.before, change.after):
            named = {change.path[-1]: value} if change.path else value
            self._words[change.id].update(_names(named))
            if isinstance(named, dict) and self.user in (named.get("borrower"), _at(named, "loan", "borrower")):
                self._borrowed.add(change.id)
        if change.path == ["owner"] or (not change.path and change.after):
            owner = change.after if change.path else change.after["owner"]
            spans = self._spans.get(change.id)
            if spans and spans[-1][1] == math.inf:
                spans[-1][1] = math.inf if owner == self.user else number
            elif owner == self.user:
                self._spans[change.id].append([number, math.inf])

    def _was_theirs(self, character: object, number: int) -> bool:
        if not isinstance(character, int):
            return False
        return character in self._erased or any(a <= number <= b for a, b in self._spans.get(character, ()))

    def _character(self, document: Document) -> Document | None:
        if document["id"] in self._erased or document["owner"] == self.user:
            return None
        lent = _at(document, "loan", "borrower") == self.user
        return {key: value for key, value in document.items() if not (lent and key == "loan")}

    def _use(self, use: Document) -> Document | None:
        """An Atout that a character given away has used stays used."""
        for kept in self._kept.values():
            if fold(kept["sheet"]["name"]) == use["character"]:
                return use | {"owner": kept["owner"]} if use["owner"] == self.user else use
        return None if use["owner"] == self.user or use["character"] in map(fold, self._names) else use

    def _card(self, card: Document) -> Document | None:
        """Every question goes, since its stored arguments may name anyone in any spelling."""
        theirs = card["author"] == self.user or self._was_theirs(card.get("character"), card["id"])
        if card["kind"] == "confirm" or (card["kind"] == "draft" and theirs):
            return None
        left: Document = card if card["kind"] == "draft" else self._scrub(card, card["id"])
        return left

    def strands(self, card: Document) -> bool:
        """Whether a waiting card would wait for, or strike, a character who is no more."""
        return card["kind"] not in _SHARED and not self._erased.isdisjoint(_cast(card))

    def _change(self, change: Change, number: int) -> Change | None:
        kind, record_id, path, before, after = change
        if (kind, record_id) in self._dropped or (kind == "character" and self._was_theirs(record_id, number)):
            return None
        if kind == "character" and path[:1] == ["loan"] and record_id in self._borrowed:
            return None
        values = []
        for value in (before, after):
            if kind == "card" and path and isinstance(value, str):  # a lone name, with nothing to say whose
                value = BLANK if value in self._names and path[-1] in _TYPED else value
            elif kind == "card":
                value = self._scrub(value, number)
            elif path == ["orators"] and isinstance(value, list):
                value = self._others(value)
            elif value and not path:
                value = self._character(value) if kind == "character" else self._use(value)
            values.append(value)
        return None if values[0] == values[1] != before else Change(kind, record_id, path, *values)

    def _others(self, people: list[int]) -> list[int]:
        return [each for each in people if each != self.user]

    def _scrub(self, value: Any, number: int, theirs: bool = False, key: str = "") -> Any:
        """A phrase, a story or a card. ``theirs`` tells that the words at hand are about their character."""
        if isinstance(value, str):
            typed = (theirs and key in _TYPED) or (key == "note" and value in self._said)
            return BLANK if value and typed else value
        if isinstance(value, list):
            scrubbed = []
            for each in value:  # in a story, what follows a character's name is about that character
                theirs = self._is_about_theirs(each, number, theirs)
                scrubbed.append(self._scrub(each, number, theirs, key))
            return scrubbed
        if not isinstance(value, dict):
            return 0 if value == self.user else value
        if _is_name(value):
            return self._name(value)
        if value.get("term") == "note":
            return value | {"text": self._scrub(value.get("text"), number, theirs, "note")}
        theirs = self._is_about_theirs(value, number, theirs)
        return {
            name: each if name in ("thrown", "weapon") else self._scrub(each, number, theirs, name)
            for name, each in value.items()
        }

    def _is_about_theirs(self, value: Any, number: int, otherwise: bool) -> bool:
        if not isinstance(value, dict):
            return otherwise
        who = _at(value, "seats", "0", "who") if value.get("kind") == "roll" else value.get("who")
        return self._was_theirs(who.get("who", who.get("id")), number) if isinstance(who, dict) else otherwise

    def _name(self, tag: dict[str, Any]) -> dict[str, Any]:
        """With no name, it reads "someone". A player with no sheet rolls under their display name."""
        if "member" in tag:
            return {"member": 0, "name": ""} if tag["member"] == self.user else tag
        character = tag.get("who", tag.get("id", 0))
        if character in self._erased or (not character and tag["name"] in self._said):
            return tag | {"name": ""}
        if character in self._spans:  # given away: under the name that it has now
            return tag | {"name": _at(self._kept.get(character), "sheet", "name") or ""}
        return tag


def _is_name(value: dict[str, Any]) -> bool:
    """A character or a member, in a phrase or on a card."""
    if len(value) != 2 or not isinstance(value.get("name"), str):
        return False
    return isinstance(value.get("who", value.get("id", value.get("member"))), int)


def _at(value: Any, *path: str) -> Any:
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _dicts(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _dicts(each)


def _names(value: Any) -> Iterator[str]:
    return (each["name"] for each in _dicts(value) if isinstance(each.get("name"), str))


def _cast(card: Document) -> Iterator[int]:
    return (each.get("id", 0) for each in _dicts(card) if _is_name(each))
