"""A person's own data, on every server of this host: handing it over, and erasing it."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.core.actions import query
from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.secrets.rights import Rights
from bot.core.undoing import taken_back
from bot.core.views import Note
from bot.db.errors import LogInUse, StorageError
from bot.db.play.store import Store
from bot.db.removal import people
from bot.db.removal.bulk import FILES
from bot.db.removal.contents import Contents
from bot.features.sheets.records import DraftCard
from bot.model.journal import Entry
from bot.model.loge import Loge
from bot.model.magister import AtoutUse, Magister
from bot.model.phrases import Phrase, term
from bot.model.places.sight import Sight
from bot.model.storing import documents
from bot.model.storing.blanking import Gathering
from bot.model.storing.documents import MALFORMED
from bot.model.storing.visiting import people_in
from ordo_rules.character import Character
from ordo_rules.errors import RuleError

from . import erasure


@dataclass(frozen=True, slots=True)
class OwnRecords:
    """What is theirs in one Loge."""

    server: int
    loge: Loge
    characters: list[Character]
    borrowed: list[str]
    drafts: list[DraftCard]
    uses: list[AtoutUse]
    texts: list[str]  # what they wrote in any other record
    pictures: list[str]  # the files of those that they uploaded


@dataclass(frozen=True, slots=True)
class OwnEntry:
    """An entry that they made, or that names them."""

    entry: Entry
    readable: bool
    deleted: list[Character]  # the sheets of theirs that it removed
    replaced: list[str]  # the words of theirs that it corrected, withdrew or undid
    pictures: list[str]  # likewise, the files of their pictures


@dataclass(frozen=True, slots=True)
class OwnData:
    store: Store
    user: int
    rights: Rights

    async def parts(self) -> AsyncIterator[OwnRecords | OwnEntry]:
        """Each Loge's holdings, followed by its entries."""
        async with FILES.turn(self.user):
            for server, loge_id in await people.loges_naming(self.store, self.user):
                contents = Contents(self.store.query, loge_id)
                if server < 0 or (stored := await contents.loge()) is None:
                    continue
                loge = documents.load("loge", stored)
                yield await self._own_records(contents, server, loge)
                sight = self.rights.sight_on(server)
                async for entry in contents.entries():
                    named = entry.actor.id == self.user or self.user in people_in(entry)
                    if named and (own_entry := self._own_entry(entry, sight, loge)):
                        yield own_entry

    async def _own_records(self, contents: Contents, server: int, loge: Loge) -> OwnRecords:
        held: list[Any] = []
        texts = Gathering()
        async for kind, document in contents.documents():
            with suppress(*MALFORMED):
                texts.users.clear()
                texts.record(kind, document)
                if self.user in texts.users and documents.class_of(kind, document) in (Magister, DraftCard, AtoutUse):
                    held.append(documents.load(kind, document))
        magisters = [each for each in held if isinstance(each, Magister)]
        owned = {each.id: each.sheet for each in magisters if each.owner == self.user}
        return OwnRecords(
            server,
            loge,
            list(owned.values()),
            [each.sheet.name for each in magisters if each.loan and each.loan.borrower == self.user],
            # What an Orator typed into another's sheet is that player's secret.
            [each for each in held if isinstance(each, DraftCard) and each.character in (0, *owned)],
            [each for each in held if isinstance(each, AtoutUse)],
            self._texts_they_wrote(texts),
            self._pictures_they_sent(texts),
        )

    def _own_entry(self, entry: Entry, sight: Sight, loge: Loge) -> OwnEntry | None:
        """They may no longer be an Orator, so they read only what any player in their place would."""
        readable = visibility.is_told(entry, self.user, sight)
        gone = [each.before for each in entry.changes if each.kind == "character" and not each.path and each.before]
        deleted = [documents.load("character", each).sheet for each in gone if each["owner"] == self.user]
        earlier = Gathering()
        for change in entry.changes:
            earlier.change(change._replace(after=None))
        replaced, pictures = self._texts_they_wrote(earlier), self._pictures_they_sent(earlier)
        if not (readable or deleted or replaced or pictures or entry.actor.id == self.user):
            return None
        return OwnEntry(taken_back.as_left(entry, self.user, loge), readable, deleted, replaced, pictures)

    def _texts_they_wrote(self, gathered: Gathering) -> list[str]:
        return [each.words for each in gathered.texts if each.by == self.user]

    def _pictures_they_sent(self, gathered: Gathering) -> list[str]:
        return [each.file for each in gathered.pictures if each.by == self.user]


@dataclass(frozen=True, slots=True)
class ErasureQuestion:
    """It is no stored card: it must work in a direct message, and leave no trace of its own."""


@query("privacy-export")
def export(ctx: Context, store: Store) -> None:
    ctx.out.show_private(OwnData(store, ctx.user, ctx.actor.rights))


@query("privacy-erase")
def ask_erasure(ctx: Context) -> None:
    ctx.out.show_private(ErasureQuestion())


@query("erase", button=True)
def answer_erasure(ctx: Context, agreed: bool) -> None:
    """Whoever presses erases their own data, and nobody else's."""
    ctx.require_private_click()

    async def erase(store: Store) -> Phrase:
        try:
            ctx.out.erased_in = await erasure.erase(store, ctx.user)
        except (StorageError, LogInUse) as error:
            raise RuleError("erasure-interrupted") from error
        return term("erased")

    if agreed:
        ctx.out.beforehand, ctx.out.background = partial(erasure.begin, user=ctx.user), erase
    ctx.display(Note(term("erasing" if agreed else "confirm-dropped")))
