"""Go through every person, character, text and picture of a document or a story, by their types."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from bot.model.journal import Change, Entry
from bot.model.people import Member, Text, Who
from bot.model.phrases import decode, encode
from bot.model.pictures import ERASED, Picture
from bot.model.values import MAX_ID, Is

from .documents import Document, shapes_at
from .shapes import REFERENCES, Shape

Reference = Who | Member | Text | Picture

_NO_PICTURE = asdict(ERASED)


class Visitor:
    """It notes whom it meets. A subclass replaces them, by returning something else."""

    def __init__(self) -> None:
        self.users: set[int] = set()
        self.characters: set[int] = set()
        self.pictures: dict[Picture, None] = {}

    def user(self, user: int) -> int:
        self.users.add(user)
        return user

    def member(self, member: Member) -> Member:
        self.users.add(member.id)
        return member

    def who(self, who: Who) -> Who:
        self.users.add(who.user or 0)
        self.characters.add(who.id)
        return who

    def text(self, text: Text) -> Text:
        """A sheet's text in a lone field of a change has neither ``by`` nor ``of``."""
        self.users.add(text.by or 0)
        return text

    def picture(self, picture: Picture) -> Picture:
        self.users.add(picture.by)
        if picture:
            self.pictures[picture] = None
        return picture

    def record(self, kind: str, document: Document) -> Document:
        visited: Document = self._at(kind, [], document)
        return visited

    def change(self, change: Change) -> Change:
        kind, record_id, path, before, after = change
        return Change(kind, record_id, path, self._at(kind, path, before), self._at(kind, path, after))

    def phrase(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.phrase(each) if isinstance(each, (dict, list)) else each for each in value]
        if "term" in value:
            return {name: self.phrase(each) if isinstance(each, (dict, list)) else each for name, each in value.items()}
        reference = decode(value)
        return value if reference is None or (met := self._meet(reference)) is reference else encode(met)

    def _at(self, kind: str, path: list[str], value: Any) -> Any:
        for shape in shapes_at(kind, path, value) if value is not None else ():
            value = self._value(value, shape, None)
        return value

    def _meet(self, reference: Reference) -> Reference:
        if isinstance(reference, Picture):
            return self.picture(reference)
        if isinstance(reference, Who):
            return self.who(reference)
        return self.member(reference) if isinstance(reference, Member) else self.text(reference)

    def _value(self, value: Any, shape: Shape, subject: int | None) -> Any:
        """A change does not say what kind of card it is in, so ``value`` may not have this shape."""
        if isinstance(value, dict):
            return self._mapping(value, shape, subject)
        if isinstance(value, list) and shape.item and shape.item.personal:
            visited = [self._value(each, shape.item, subject) for each in value]
            erased = 0 if Is.USER in shape.item.marks else _NO_PICTURE
            return [each for each in visited if each != erased]
        if isinstance(value, int) and Is.USER in shape.marks:
            return self.user(value)
        if isinstance(value, str) and value and Is.SHEET_TEXT in shape.marks:
            return self.text(Text(value, of=subject)).words
        return value

    def _mapping(self, value: dict[str, Any], shape: Shape, subject: int | None) -> dict[str, Any]:
        if Is.PHRASE in shape.marks:
            phrase: dict[str, Any] = self.phrase(value)
            return phrase
        if shape.item:
            return {key: self._value(each, shape.item, subject) for key, each in value.items()}
        if shape.type in REFERENCES and value.keys() <= shape.fields.keys():
            reference = shape.type(**value)
            if (met := self._meet(reference)) is reference:
                return value
            return {name: each for name in shape.fields if (each := getattr(met, name)) is not None}
        if shape.subject and shape.subject in value:
            subject = value[shape.subject]["id"]
        visited = value.copy()
        for name, inner in shape.personal_fields.items():
            if name in value:
                visited[name] = self._value(value[name], inner, subject)
        return visited


def pictures_at(kind: str, path: list[str], value: Any) -> list[str]:
    """The files of the pictures in a document, or in one of its fields."""
    files: list[str] = []
    for shape in shapes_at(kind, path, value) if value is not None else ():
        if shape.pictured:
            files += _files(value, shape)
    return files and list(dict.fromkeys(files))


def _files(value: Any, shape: Shape) -> Iterator[str]:
    """It goes only where a picture may be: an import writes thousands of records. ``value`` may have another shape."""
    if shape.type is Picture:
        if isinstance(value, dict) and value.get("file"):
            yield value["file"]
    elif shape.item and isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _files(each, shape.item)
    elif isinstance(value, dict):
        for name, inner in shape.pictured_fields.items():
            if value.get(name):
                yield from _files(value[name], inner)


def people_in(entry: Entry | None = None, records: Iterable[tuple[str, Document]] = ()) -> set[int]:
    """Everyone whom an entry or some documents name."""
    visitor = Visitor()
    for kind, document in records:
        visitor.record(kind, document)
    if entry:
        visitor.users |= {entry.actor.id, entry.confidant}
        visitor.phrase(entry.story)
        for change in entry.changes:
            visitor.change(change)
    return {each for each in visitor.users if isinstance(each, int) and 0 < each <= MAX_ID}
