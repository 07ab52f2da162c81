"""What an action takes back: an entry that it undoes, someone's words on a card, or the Loge's former bond."""

from bot.db.play.messages import OF_AN_ENTRY, Kind, Owing
from bot.db.play.unit_of_work import UnitOfWork
from bot.model.cards import Card
from bot.model.journal import Audience, Entry
from bot.model.people import Text
from bot.model.pictures import Picture
from bot.model.storing import documents
from bot.model.storing.blanking import Gathering, without_words

from . import portraits


def words_on(card: Card | None) -> set[Text | Picture]:
    """Those that people wrote or uploaded, and that were not erased with them."""
    words = Gathering()
    if card:
        words.record("card", documents.dump(card))
    return {*words.texts, *words.pictures}


async def taken_back(work: UnitOfWork) -> Owing | None:
    """The messages that must stop showing it, or show it again after a redo. Most actions take nothing back."""
    typed = _losing_words(work)
    former_bond = work.state.loge.bond
    if not (typed or work.undone or portraits.withdrawn(work) or (former_bond and former_bond != work.loge.bond)):
        return None
    ids = {kind: set(work.undone) for kind in OF_AN_ENTRY}
    ids[Kind.CARD] = {key for kind, key in work.originals if kind == "card"}
    ids[Kind.SHEET] = {key for kind, key in work.originals if kind == "character"}
    if former_bond != work.loge.bond:
        ids[Kind.NOTICE].update(await work.archive.touching("loge", 0))
    undone = [await work.archive.entry(number) for number, by in work.undone.items() if by]
    return Owing(ids, typed, quoting=[each.number for each in undone if each and _notice_quotes(each)])


def _notice_quotes(entry: Entry) -> bool:
    """A card has its own message, and the bond's form only redraws the recap."""
    on_a_card = entry.action == "bond" or any(each.kind == "card" for each in entry.changes)
    return entry.audience == Audience.EVERYONE and not on_a_card and without_words(entry.story) != entry.story


def _losing_words(work: UnitOfWork) -> set[int]:
    """The cards. Only what the entry replaced is looked at first, which is little."""
    found = set()
    for change in work.entry.changes if work.entry else ():
        if change.kind == "card" and change.before:
            (replaced := Gathering()).change(change._replace(after=None))
            if (lost := {*replaced.texts, *replaced.pictures}) and lost - words_on(work.cards.get(change.id)):
                found.add(change.id)
    return found
