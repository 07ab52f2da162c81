"""Speak as one's Magister, or as an NPC: under his own name, which makes him known, or under another."""

from dataclasses import dataclass, fields, replace

from bot.core import confirmations, edits
from bot.core.actions import Form, change, query
from bot.core.context import Context, Stale, Unconfirmed, expect
from bot.core.reading.names import pick
from bot.core.reading.texts import clean_line, clean_prose, unhidden
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.core.views import Note
from bot.db.play.shelves import Shelves
from bot.features.cast import npcs
from bot.model.cards import ConfirmCard
from bot.model.cast import Npc
from bot.model.journal import UndoBy
from bot.model.people import Text, Who
from bot.model.phrases import term
from bot.model.story import SAID
from bot.model.values import RecordId
from ordo_rules.character import MAX_NAME
from ordo_rules.errors import require

from .records import FirstLineCard, LineCard, disguises_of

MAX_LINE = 2000  # as long as a message
_LOOKED_AT = 50  # lines, for the name that an NPC last spoke under


@dataclass(frozen=True, slots=True)
class NameForm:
    card: FirstLineCard


class Unknown(Unconfirmed):
    """Nobody here knows the NPC who is about to speak. Confirmer answers for the portrait that it shows."""

    def __init__(self, npc: Npc, text: Text) -> None:
        face = edits.fingerprint(npc.image.file if npc.image else npc.portrait)
        super().__init__(term("say-unknown", who=npc.who, face=face))
        self.npc, self.text = npc, text


@confirmations.card_for.register
def card_for_first_line(asked: Unknown, card: ConfirmCard) -> ConfirmCard:
    asking = {each.name: getattr(card, each.name) for each in fields(card)}
    return FirstLineCard(**asking, npc=asked.npc.id, who=asked.npc.who, text=asked.text)


def voices(ctx: Context) -> dict[str, Npc]:
    """By name, those whom the actor may make speak."""
    return npcs.within_reach(ctx) if ctx.is_orator else {}


@change("say")
def say(ctx: Context, text: str, npc: str | None = None) -> None:
    require(words := clean_prose(text), "say-empty")
    line = Text(words, by=ctx.user)
    if npc is None:
        require(not ctx.is_orator or roster.active(ctx, ctx.user), "say-as-whom")
        magister = roster.acting(ctx)
        magister.sheet.vitals.require_alive()
        _speak(ctx, magister.who, line)
        return
    require(ctx.is_orator, "say-orator-only")
    speaker = pick(ctx, npc, voices(ctx), "npc")
    asked = Unknown(ctx.cast.get(speaker.id, speaker), line)
    if npcs.unknown_here(ctx, [speaker]) and asked.question != ctx.agreed:
        raise asked
    npcs.appear(ctx, speaker)
    _speak(ctx, speaker.who, line)


@query("say-name-form", button=True)
def ask_name(ctx: Context) -> None:
    ctx.out.show_private(NameForm(_waiting(ctx)))


@change("say-under", button=True)
def say_under(ctx: Context, form: Form) -> None:
    card = _waiting(ctx)
    require(name := unhidden(clean_line(form.get("name", "")))[:MAX_NAME], "name-empty")
    _disguise(ctx, card, name)


@change("say-under-same", button=True)
async def say_under_same(ctx: Context, line: RecordId) -> None:
    """Under the name of one of his earlier lines."""
    card, earlier = _waiting(ctx), await ctx.work.archive.record("card", line)
    if not (isinstance(earlier, LineCard) and earlier.behind == card.npc):
        raise Stale
    _disguise(ctx, card, earlier.who.name)


async def last_disguise(ctx: Context, npc: int) -> LineCard | None:
    """Among those heard by all who read this place: a name from an aside would tell them of it."""
    spoken = await Shelves(ctx.work.archive).linked("card", [disguises_of(npc)]) if npc else []
    latest = await ctx.work.archive.records("card", sorted(spoken)[-_LOOKED_AT:])
    heard = await visibility.fitting_here(ctx, [each for each in latest.values() if isinstance(each, LineCard)])
    return max((each for each in heard if isinstance(each, LineCard)), key=lambda each: each.id, default=None)


def _waiting(ctx: Context) -> FirstLineCard:
    card = ctx.clicked(FirstLineCard)
    ctx.require_orator()
    expect(card.pending)
    return card


def _disguise(ctx: Context, card: FirstLineCard, name: str) -> None:
    """The NPC is left as he was, and the entry does not name him."""
    ctx.work.put(replace(card, done=True))
    _speak(ctx, Who(0, name), card.text, behind=card.npc)
    ctx.out.redrawn = Note(term("say-disguised", who=card.who, name=name))


def _speak(ctx: Context, who: Who, text: Text, behind: int | None = None) -> None:
    card = LineCard(id=ctx.work.number, author=ctx.user, who=who, text=text, behind=behind)
    ctx.journal.record(term(SAID, who=who, number=str(card.id)), undo_by=UndoBy.AUTHOR)
    ctx.open(card)
