"""The journal as someone may read it, with each note, fight, attack and séance's end as it now stands."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.undoing import taken_back
from bot.core.undoing.past import Past
from bot.db.play.archive import Selection
from bot.features.combat.fights import accounts, telling
from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE
from bot.features.combat.records.fights import FightCard
from bot.features.speech.records import LineCard
from bot.model.journal import Entry
from bot.model.people import Text
from bot.model.phrases import Phrase, term
from bot.model.records import Record
from bot.model.story import CONFRONTATION, FIGHT_END, FIGHT_START, NOTE, SAID, SEANCE_END, SUMMARY, card_of, tells_story
from bot.model.values import MAX_COUNT

from . import readers, standings
from .records import NoteCard, RecapCard

QUOTED, QUOTED_SUMMARY, QUOTED_LINE = "note-quoted", "story-summary", "line-quoted"
"""The phrases that stand for a note, a summary and a spoken line once they are read."""

_CHUNK = 200  # entries read at a time, for a whole journal


async def entries(
    ctx: Context, selection: Selection, chunk: int = _CHUNK, *, newest: bool = False, until: int = MAX_COUNT
) -> AsyncIterator[Entry]:
    """Oldest or newest first. Of the story, each keeps only the phrases that tell it.

    A fight that ended after ``until`` is told as unfinished.
    """
    reader = _Reader(ctx, selection, until)
    async for found in ctx.work.archive.chunks(selection, chunk, newest=newest):
        named = {reader.card_id(entry, phrase) for entry in found for phrase in entry.story} - {0}
        cards = await ctx.work.archive.records("card", named)
        for stored in found:
            if (entry := visibility.as_read(ctx, stored) if selection.reader else stored) is None:
                continue
            entry = taken_back.as_left(entry, selection.reader, ctx.loge)
            story = await reader.story(entry, cards) if not entry.undone_by else entry.story
            if not selection.milestone:
                yield entry if story == entry.story else replace(entry, story=story)
            elif story := list(filter(_stands, story)):
                yield replace(entry, story=story, changes=[])


def written(entry: Entry) -> int:
    """How many characters of it someone wrote for the story."""
    return sum(len(words(each)) for each in entry.story if each.get("term") in (QUOTED, QUOTED_SUMMARY, QUOTED_LINE))


def words(phrase: Phrase) -> str:
    """Those that it quotes. A Loge's file may hold anything there."""
    text = phrase.get("text")
    return str(text.get("words", "")) if isinstance(text, dict) else ""


def pictures(phrase: Phrase) -> list[str]:
    """The files of those of the note that it quotes."""
    files = phrase.get("pictures")
    return list(map(str, files)) if isinstance(files, list) else []


def content(phrase: Phrase) -> str:
    """The same for every telling of a note, of the copies that still say what it says, and of an item's words."""
    return repr([phrase.get(each) for each in ("original", "title", "text", "pictures")])


def has_summary(entry: Entry) -> bool:
    return any(phrase.get("term") == QUOTED_SUMMARY for phrase in entry.story)


def number(entry: Entry) -> int:
    """The one that it is listed under. A note keeps that of its card, whenever it is revealed."""
    first = entry.story[0] if entry.story else {}
    return (first.get("term") == QUOTED and card_of(first)) or entry.number


class _Reader:
    """It puts in what an entry's phrases leave to their cards."""

    def __init__(self, ctx: Context, selection: Selection, until: int) -> None:
        self._ctx, self._selection, self._until = ctx, selection, until
        self._past = Past(ctx)

    def card_id(self, entry: Entry, phrase: Phrase) -> int:
        """0 for a phrase that reads as it is stored."""
        key = phrase.get("term")
        if key in (NOTE, SUMMARY, SAID, FIGHT_END):
            return card_of(phrase)
        opens = self._selection.milestone and key in (FIGHT_START, CONFRONTATION) and phrase is entry.story[0]
        return entry.number if opens and tells_story(phrase) else 0

    async def story(self, entry: Entry, cards: Mapping[int, Record]) -> list[Phrase]:
        story = []
        for phrase in entry.story:
            card = cards.get(self.card_id(entry, phrase))
            story += await self._read(phrase, card) if card else [phrase]
        if story and story[0].get("term") == SEANCE_END and not self._selection.milestone:
            story += await standings.at(self._ctx, self._past, entry.number)
        return story

    async def _read(self, phrase: Phrase, card: Record) -> list[Phrase]:
        key = phrase["term"]
        if key == FIGHT_END and isinstance(card, FightCard) and card.over:
            return await self._fight_end(phrase, card)
        if key == FIGHT_START and isinstance(card, FightCard):
            return await self._fight_start(card)
        if key == CONFRONTATION and isinstance(card, ChallengeCard | NpcExchangeCard):
            return _attack(self._ctx, card)
        return [phrase | self._quote(phrase, card)]

    def _quote(self, phrase: Phrase, card: Record) -> Phrase:
        """A note, a summary or a line that is withdrawn or erased keeps only its number."""
        key = phrase["term"]
        if key == NOTE and isinstance(card, NoteCard) and card.text and card.text.by and self._may_read(card):
            return _quoted_note(card, card.text.by, phrase.get("by"))
        if key == SUMMARY and isinstance(card, RecapCard) and card.text and card.text.by:
            return term(QUOTED_SUMMARY, text=card.text, prose=True)
        if key == SAID and isinstance(card, LineCard) and not card.is_erased:
            return term(QUOTED_LINE, text=card.text, prose=True, lead=card.who)
        return {}

    def _may_read(self, note: NoteCard) -> bool:
        allowed = readers.seats_of(self._ctx, note) if self._selection.reader else note.is_public
        return bool(allowed) and not note.is_emptied

    async def _fight_end(self, phrase: Phrase, fight: FightCard) -> list[Phrase]:
        """The story gives it one line, and the whole journal all that its closing card says."""
        account = await accounts.account(self._ctx, fight, self._past)
        ending = phrase | {"term": "story-fight-end", "result": account.outcome}
        if not self._selection.milestone:
            return [ending, *(term("story-fight-toll", toll=each) for each in account.toll)]
        return [term("story-fight-hurt", fight=ending, who=account.hurt) if account.hurt else ending]

    async def _fight_start(self, fight: FightCard) -> list[Phrase]:
        """Nothing, if this reading has its end in the same séance."""
        loge = self._ctx.loge
        ended = (await accounts.span(self._ctx, fight)).ended if fight.over else None
        if ended is None or ended > self._until or loge.seance_of(ended) != loge.seance_of(fight.number):
            return [await self._begun("story-fight-unfinished", fight)]
        told = await self._ctx.work.archive.page(replace(self._selection, first=ended, last=ended), 1, newest=True)
        return [] if told else [await self._begun("story-fight-begun", fight)]

    async def _begun(self, key: str, fight: FightCard) -> Phrase:
        told = await telling.as_told(self._ctx, fight, self._selection, self._until)
        return term(key, theirs=telling.foes(told))


def _quoted_note(card: NoteCard, author: int, kept_for: object) -> Phrase:
    """``kept_for`` names its author, where someone else kept their message."""
    body, title = card.body, card.title or ""
    pictures = [each.file for each in body.pictures if each]
    about = [title, kept_for or "", term("prose-pictures", count=len(pictures)) if pictures else ""]
    lead = term("facts", facts=about) if any(about) else ""
    text = Text(body.text, by=author)
    quoted = term(QUOTED, text=text, prose=True, lead=lead, title=title, pictures=pictures, waiting=card.secret)
    return quoted | {"original": 0 if card.source else card.original or card.id}


def _attack(ctx: Context, card: ChallengeCard | NpcExchangeCard) -> list[Phrase]:
    """Nothing for a challenge that was withdrawn or fell, or for a contest, where nobody is struck."""
    if card.is_closed(ctx) or card.is_contest:
        return []
    attackers, defenders = (card.engagement.names(team) for team in (ATTACK, DEFENCE))
    return [term("story-attack", attackers=attackers, defenders=defenders, count=len(attackers))]


def _stands(phrase: Phrase) -> bool:
    """A prepared note has its place in the story where it was revealed, and until then where it was written."""
    if phrase.get("term") == QUOTED:
        return bool(phrase.get("waiting") or not phrase.get("prepared"))
    if phrase.get("term") == QUOTED_LINE:
        return True
    return phrase.get("term") not in (NOTE, SUMMARY, CONFRONTATION) and tells_story(phrase)
