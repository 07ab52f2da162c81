"""Private messages follow play for as long as a token can edit them. They are known in memory only."""

from collections.abc import Iterable
from heapq import nlargest
from weakref import WeakSet

from bot.core.context import Context
from bot.db.play.messages import Owing
from bot.db.play.unit_of_work import UnitOfWork
from bot.model.cards import Card, DiceCard
from bot.ui.delivery.recent import Recent

from .drawings import revision
from .redraws import Message, Redraws
from .subjects import Subject
from .trickle import Trickle

_KEPT = 512  # of all Loges, at about 6 KiB each
_FOLLOWING = 24  # of a Loge's live panels, those that were opened or tapped last


class PrivateCopies:
    def __init__(self, redraws: Redraws) -> None:
        self._redraws = redraws
        self._following = Trickle(redraws.outdate, _latest)
        self._kept: Recent[int, Message] = Recent(_KEPT)
        self._by_loge: Recent[int, WeakSet[Message]] = Recent(_KEPT)
        self._following_journal: Recent[int, WeakSet[Message]] = Recent(_KEPT)  # apart, since every roll looks here

    def keep(self, message: Message, subject: Subject | None) -> None:
        message.subject = subject
        if subject:
            self._kept.put(message.posted.message, message)
            self._by_loge.get_or_make(subject.loge, lambda _: WeakSet()).add(message)
            if subject.follows_journal:
                self._following_journal.get_or_make(subject.loge, lambda _: WeakSet()).add(message)

    def notice(self, ctx: Context, taken_back: Owing | None, redrawn: Iterable[int]) -> None:
        """Once the action has been answered. ``redrawn`` are the cards whose public messages it outdates."""
        changed = _changes_panels(ctx.work)
        if ctx.work.entry and (following := self._following_journal.get(ctx.loge.id)):
            behind = (each for each in following if each.token and each.revision != revision(ctx))
            self._following.add(ctx.loge.id, (each for each in behind if each.subject and each.subject.follows_journal))
        cards = _cards(*ctx.work.changed_cards(), *map(ctx.cards.get, redrawn))
        followed = {each.id for each in cards if each.SCRATCH or (isinstance(each, DiceCard) and each.OPPOSED)}
        followed |= _overtaken(ctx.work) if changed else set()
        if not (changed or taken_back or followed):
            return
        copies = {each: subject for each, subject in self._of(ctx.loge.id).items() if each.revision != revision(ctx)}
        sheets = _sheets_changed(ctx.work) if changed else set()
        live = (each for each, subject in copies.items() if changed and _follows(subject, sheets))
        self._following.add(ctx.loge.id, live)
        outdated = [each for each, subject in copies.items() if subject.card in followed]
        if taken_back:
            outdated += (each for each, subject in copies.items() if _may_show(subject, taken_back))
        for message in outdated:
            self._redraws.outdate(message)

    def flush(self) -> None:
        self._following.flush()

    def outdate_all(self, loge: int) -> None:
        for message in self._of(loge):
            self._redraws.outdate(message)

    def _of(self, loge: int) -> dict[Message, Subject]:
        return {each: each.subject for each in self._by_loge.get(loge) or () if each.subject and each.token}


def _latest(messages: Iterable[Message]) -> list[Message]:
    return nlargest(_FOLLOWING, messages, key=lambda each: each.interaction)


def _changes_panels(work: UnitOfWork) -> bool:
    """A plain roll changes none: a panel shows a card only while it awaits someone."""
    if not work.entry:
        return False
    both = (each for key, before in work.originals.items() for each in (before, work.get(*key)) if each)
    return any(not isinstance(each, Card) or (each.pending and not each.SCRATCH) for each in both)


def _overtaken(work: UnitOfWork) -> set[int]:
    """The scratch cards that show something which the action changed."""
    return {each.id for each in work.cards.values() if each.FOLLOWS_PLAY and each.facts(work.state) != each.facts(work)}


def _sheets_changed(work: UnitOfWork) -> set[int] | None:
    """None for any. Obscur, which moves most often, shows on no other sheet than its own while its Magister stands."""
    changes = [each for each in work.entry.changes if each.kind != "card"] if work.entry else []
    only_obscur = all(each.path[-1:] == ["obscur"] and each.before and each.after for each in changes)
    waits = any(each.pending for key, before in work.originals.items() for each in _cards(before, work.get(*key)))
    return {each.id for each in changes} if only_obscur and not waits else None


def _cards(*records: object) -> list[Card]:
    return [each for each in records if isinstance(each, Card)]


def _follows(subject: Subject, sheets: set[int] | None) -> bool:
    shown = subject.asked and subject.asked.only_sheet
    is_another_sheet = shown and sheets is not None and shown not in sheets
    return subject.is_live and not is_another_sheet


def _may_show(subject: Subject, taken_back: Owing) -> bool:
    return taken_back.covers(subject.about) if subject.about else subject.asked is not None
