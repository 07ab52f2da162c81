"""The Magisters at any earlier entry: as they are today, less what the actions that stand have done to them since."""

from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.core.context import Context
from bot.model.journal import Change, Entry
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.storing import documents
from bot.model.storing.documents import MALFORMED
from ordo_rules.vitals import Vitals

from . import undo_stories

_NAME, _VITALS = ["sheet", "name"], ["sheet", "vitals"]


class Standing(NamedTuple):
    who: Who
    vitals: Vitals

    @classmethod
    def of(cls, magister: Magister) -> "Standing":
        return cls(magister.who, magister.sheet.vitals)


class Step(NamedTuple):
    """What one entry did to one Magister, who has no standing while not in the Loge."""

    entry: int
    before: Standing | None
    after: Standing | None


class Past:
    """It reads the journal backwards, once, and only as far as it is asked. Gauges are no secret, so it reads all."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._unread = ctx.work.state.entries + bool(ctx.work.entry)  # the latest such entry
        self._steps: defaultdict[int, list[Step]] = defaultdict(list)  # newest first

    async def go_back_to(self, number: int) -> None:
        """Before asking about that entry, or a later one."""
        if number >= self._unread:
            return
        async for entry in self._ctx.work.archive.changing("character", number + 1, self._unread):
            if undo_stories.subject(entry) is None:
                self._take_back(entry)
        self._unread = number

    def standing(self, character: int, number: int) -> Standing | None:
        """As that entry left it."""
        if later := self._count_after(character, number):
            return self._steps[character][later - 1].before
        magister = self._ctx.magisters.get(character)
        return Standing.of(magister) if magister else None

    def everyone(self, number: int) -> dict[int, Standing]:
        known = {*self._ctx.magisters, *self._steps}
        return {each: found for each in known if (found := self.standing(each, number))}

    def steps(self, character: int, first: int, last: int) -> list[Step]:
        return self._steps[character][self._count_after(character, last) : self._count_after(character, first - 1)]

    def _count_after(self, character: int, number: int) -> int:
        return bisect_left(self._steps[character], -number, key=lambda each: -each.entry)

    def _take_back(self, entry: Entry) -> None:
        changed: defaultdict[int, list[Change]] = defaultdict(list)
        for each in entry.changes:
            if each.kind == "character" and (each.path in ([], _NAME) or each.path[:-1] == _VITALS):
                changed[each.id].append(each)
        for character, changes in changed.items():
            after = self.standing(character, entry.number)
            with suppress(*MALFORMED):  # a Loge's file may hold any old value
                self._steps[character].append(Step(entry.number, _before(after, changes), after))


def _before(after: Standing | None, changes: list[Change]) -> Standing | None:
    if not changes[0].path:
        return Standing.of(documents.load("character", changes[0].before)) if changes[0].before else None
    if after is None:  # its arrival was undone
        return None
    fields = {each.path[-1]: each.before for each in changes}
    name = str(fields.pop("name", after.who.name))
    return Standing(replace(after.who, name=name), replace(after.vitals, **fields))
