"""What a reader of the journal still gets of an entry, once something in it has been taken back."""

from dataclasses import replace

from bot.model.journal import Entry
from bot.model.loge import Loge
from bot.model.phrases import Phrase, encode, term
from bot.model.storing.blanking import without_words

from . import undo_stories

BOND = "setting-bond"


def as_left(entry: Entry, reader: int, loge: Loge) -> Entry:
    """Words that were undone or replaced are left to their author, and a roll that was told again to its own entry."""
    if undo_stories.subject(entry):
        return replace(entry, story=undo_stories.discreet(entry.story))
    if entry.undone_by and undo_stories.amendment(entry):
        return replace(entry, story=[term("undone-was", action=undo_stories.headline(entry))])
    if entry.undone_by or any(_is_former_bond(each, loge) for each in entry.story):
        return replace(entry, story=without_words(entry.story, reader))
    return entry


def _is_former_bond(phrase: Phrase, loge: Loge) -> bool:
    return phrase.get("term") == BOND and phrase.get("text") != encode(loge.bond)
