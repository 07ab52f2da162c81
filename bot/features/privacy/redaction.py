"""Take one person out of a Loge's documents and journal entries, and leave the others' history readable."""

import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from bot.features.approvals.records import ApprovalCard
from bot.model.cards import Card
from bot.model.items import Item
from bot.model.journal import Change, Entry, UndoBy
from bot.model.people import Member, Text, Who
from bot.model.pictures import ERASED, Picture
from bot.model.storing import documents
from bot.model.storing.blanking import BLANK
from bot.model.storing.documents import MALFORMED, Document
from bot.model.storing.shapes import is_opaque, shape_of
from bot.model.storing.visiting import Visitor, people_in
from bot.model.values import Is, entry_number

_SHEETS = ("character", "reserve", "late")  # a sheet keeps its id from one kind to the next


class Redaction:
    """It learns what was theirs from the whole journal, oldest entry first, and only then removes anything."""

    def __init__(self, user: int) -> None:
        self.user = user
        self.learnt = 0  # the latest entry
        self.erased: set[int] = set()  # the characters that they own, or owned when they were deleted
        self.given: dict[int, str] = {}  # those that they once owned, by today's name; empty once deleted
        self._spans: defaultdict[int, list[list[float]]] = defaultdict(list)  # the entries that they owned each for
        self._owned: set[tuple[str, int]] = set()  # other records that go with them
        self._holders: dict[tuple[str, int], int] = {}  # records that go with a character that they had by then
        self._played: defaultdict[int, dict[int, int]] = defaultdict(dict)  # by card, when it last changed each sheet

    def learn(self, entry: Entry) -> None:
        self.learnt = entry.number
        for change in entry.changes:
            if change.kind in _SHEETS:
                self._learn_owner(change, entry.number)
            elif not change.path and (whole := change.after or change.before):
                if self.user in _marked(change.kind, whole, Is.OWNER):
                    self._owned.add(change[:2])
                for holder in self._spans.keys() & _marked(change.kind, whole, Is.HOLDER):
                    self._holders[change[:2]] = holder
        if theirs := self.erased.intersection(each.id for each in entry.changes if each.kind == "character"):
            for card in (each.id for each in entry.changes if each.kind == "card" and each.path):
                self._played[card] |= dict.fromkeys(theirs, entry.number)

    def learn_character(self, document: Document) -> None:
        """As it now stands, which settles whose it is."""
        key = document["id"]
        if document.get("owner") == self.user:
            self.erased.add(key)
        elif key in self._spans:
            self.erased.discard(key)
            self.given[key] = document["sheet"]["name"]

    def was_theirs(self, character: int, number: int) -> bool:
        return character in self.erased or any(a <= number <= b for a, b in self._spans.get(character, ()))

    def record(self, kind: str, document: Document, seance_start: int) -> Document | None:
        """What remains of it, if anything."""
        number = entry_number(document["id"])
        if kind == "item":
            return _left_of_item(_Eraser(self, number).record(kind, document))
        if is_opaque(documents.class_of(kind, document)) or self.user in _marked(kind, document, Is.OWNER):
            return None
        if kind == "character" and document["id"] in self.erased:
            return None
        for holder in _marked(kind, document, Is.HOLDER):
            # What a character that was given away still needs, such as an Atout's use this séance, stays.
            if holder in self.erased or (
                self.was_theirs(holder, number) and not _in_play(kind, document, seance_start)
            ):
                return None
        eraser = _Eraser(self, number)
        left = eraser.record(kind, document)
        names_them = kind == "card" and not eraser.characters.isdisjoint(self.erased)
        stranded = names_them and _cannot_go_on(left, self.erased)
        return left | {"cancelled": True} if stranded else left

    def entry(self, entry: Entry) -> Entry:
        """The rest of an action stands in an earlier one's way, and can be undone if that leaves nothing half done."""
        eraser = _Eraser(self, entry.number)
        story = eraser.phrase(entry.story)
        for change in filter(lambda each: each.path, entry.changes):  # to meet whoever a lone text may belong to
            eraser.change(change)
        changes = [left for each in entry.changes if (left := self._change(each, eraser))]
        emptied = (entry.changes and not changes) or any(self._approves_theirs(each) for each in entry.changes)
        halved = any(self._cannot_put_back(each, entry.number) for each in entry.changes)
        return replace(
            entry,
            actor=eraser.member(entry.actor),
            confidant=eraser.user(entry.confidant),
            story=story,
            changes=changes,
            undo_by=UndoBy.NOBODY if emptied or halved else entry.undo_by,
        )

    def _cannot_put_back(self, change: Change, number: int) -> bool:
        """What it, or its card, did to a sheet that another now holds is forgotten. So is one from the reserve."""
        if change.kind == "card":
            return any(number < last and self.given.get(e) for e, last in self._played.get(change.id, {}).items())
        is_missed = change.kind == "reserve" or (change.kind == "character" and self.given.get(change.id))
        return bool(is_missed) and self.was_theirs(change.id, number)

    def _approves_theirs(self, change: Change) -> bool:
        """Refusing it would take the card away, and leave the sheet as it is."""
        card = change.after if change.kind == "card" and not change.path else None
        if not card or card.get("kind") != ApprovalCard.KIND:
            return False
        return self.was_theirs(card.get("who", {}).get("id", 0), entry_number(change.id))

    def _learn_owner(self, change: Change, number: int) -> None:
        if not (change.path == ["owner"] or (not change.path and change.after)):
            return
        key, owner = change.id, change.after if change.path else change.after.get("owner")
        if owner == self.user:
            if key not in self.erased:
                self._spans[key].append([number, math.inf])
            self.erased.add(key)
            self.given.pop(key, None)
        elif key in self.erased:
            for span in self._spans.get(key, [])[-1:]:
                span[1] = number
            self.erased.remove(key)
            self.given[key] = ""

    def _change(self, change: Change, eraser: "_Eraser") -> Change | None:
        character = change.id if change.kind in _SHEETS else self._holders.get(change[:2], 0)
        if change[:2] in self._owned or self.was_theirs(character, eraser.number):
            return None
        left = eraser.change(change)
        return None if left.before == left.after != change.before else left


class _Eraser(Visitor):
    """For one entry, or one record. With no name, a person or a character reads "someone"."""

    def __init__(self, redaction: Redaction, number: int) -> None:
        super().__init__()
        self.number = number
        self._redaction, self._user = redaction, redaction.user

    def user(self, user: int) -> int:
        return 0 if user == self._user else user

    def member(self, member: Member) -> Member:
        return Member(0, "") if member.id == self._user else member

    def who(self, who: Who) -> Who:
        self.characters.add(who.id)
        if who.user == self._user or who.id in self._redaction.erased:
            return Who(who.id, "")
        if who.id in self._redaction.given and self._redaction.was_theirs(who.id, self.number):
            return Who(who.id, self._redaction.given[who.id])
        return who

    def picture(self, picture: Picture) -> Picture:
        return ERASED if picture.by == self._user else picture

    def text(self, text: Text) -> Text:
        if text.by is not None:
            return Text(BLANK, by=0) if text.by == self._user else text
        possible = self.characters if text.of is None else {text.of}
        return replace(text, words=BLANK) if any(self._redaction.was_theirs(e, self.number) for e in possible) else text


def _left_of_item(erased: Document) -> Document | None:
    """One with no author stays for as long as it holds someone's words or pictures."""
    if erased.get("author"):
        return erased
    if not people_in(records=[("item", erased)]):
        return None
    with suppress(*MALFORMED):
        item: Item = documents.load("item", erased)
        return documents.dump(item.orphaned())
    return None


def _marked(kind: str, document: Document, mark: Is) -> list[int]:
    return [document[name] for name in shape_of(documents.class_of(kind, document)).marked(mark) if name in document]


def _in_play(kind: str, document: Document, seance_start: int) -> bool:
    with suppress(*MALFORMED):
        return bool(documents.load(kind, document).is_kept(seance_start))
    return False


def _cannot_go_on(document: Document, erased: set[int]) -> bool:
    """A waiting card that would wait for, or strike, a character who is no more."""
    with suppress(*MALFORMED):
        card: Card = documents.load("card", document)
        return card.kept_until is not None and not card.outlives(erased)
    return False
