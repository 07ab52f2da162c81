"""An Orator's secret note is played as an item is: a passage at a time, and with the rolls that it holds."""

from dataclasses import dataclass

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.features.rolls import written
from bot.model.values import EntryNumber

from . import notes, readers
from .records import NoteCard


@dataclass(frozen=True, slots=True)
class NotePassageForm:
    card: NoteCard


def is_prepared(ctx: Context, card: NoteCard) -> bool:
    """By an Orator, and in an Orator's hands. A player's secret is theirs to tell."""
    of_a_player = card.author not in (ctx.user, *ctx.loge.orators) if card.of_a_player is None else card.of_a_player
    return card.secret and ctx.reads_secrets and not of_a_player


@query("note-passage-form", button=True)
def ask_passage(ctx: Context) -> None:
    ctx.out.show_private(NotePassageForm(_in_hand(ctx)))


@change("note-passage", button=True)
def reveal_passage(ctx: Context, since: EntryNumber, form: Form) -> None:
    """It is a note of its own, and the whole stays secret."""
    edits.count_once(ctx, f"passage {_in_hand(ctx).id}", since)
    passage = notes.drafted(ctx, form.get("text", ""), form.get("title", ""))
    notes.tell(ctx, notes.addressed(passage, readers.picked(ctx, form, readers.living(ctx))))


@change("note-ask", button=True)
def ask_roll(ctx: Context, name: int, difficulty: int) -> None:
    _in_hand(ctx)
    written.ask(ctx, name, difficulty)


def _in_hand(ctx: Context) -> NoteCard:
    card = ctx.clicked(NoteCard)
    ctx.require_secrets()
    expect(is_prepared(ctx, card))
    return card
