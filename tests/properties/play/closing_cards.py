"""A recap or a fight's closing card agrees with the journal.

The journal is replayed forwards here, from its stored changes, and the cards are read as text. Only French ones are.
"""

import re
from collections import Counter

from sqlalchemy import select

from bot.db import tables
from bot.db.rows import read_entry
from tests.stage import reads
from tests.standin import EPHEMERAL

_HEADINGS = {"end": "## Fin de la séance", "start": "## Début de la séance", "fight": "Combat terminé au tour"}
_UNDOS = ("undo", "refuse")
_RETELLING = (*_UNDOS, "session-start", "session-end", "note-correct", "note-withdraw")
_STANDING = re.compile(r"^-# (.+)\n-# Obscur (\d+)/(\d+)\D*Sang (\d)/6", re.MULTILINE)


class ClosingCards:
    def __init__(self, stage, twins=frozenset()):
        """``twins`` are channels with the same readers, and so with one story."""
        self.stage, self.checked, self._twins = stage, Counter(), twins
        self._entries = []

    async def check(self, step):
        ends_fight = step.entry and any(each.get("term", "").startswith("story-fight") for each in step.entry.story)
        if not (step.entry and (ends_fight or step.entry.action in _RETELLING)):
            return
        journal = Journal(await self._standing_entries(), step.after)
        for message in self.stage.dc.messages.values():
            text = "" if message["flags"] & EPHEMERAL else reads(message)
            for kind in (kind for kind, heading in _HEADINGS.items() if re.search(f"^{heading}", text, re.MULTILINE)):
                number = int(re.findall(r"n° (\d+)", text)[-1])
                if number in step.after.records("card"):  # or else it is a notice, of an undo
                    self._check(kind, text, journal, number, int(message["channel_id"]))

    def _check(self, kind, text, journal, number, channel):
        self.checked[kind] += 1
        try:
            if kind == "fight":
                _check_fight(text, journal, number)
                return
            told = journal.seance(number, opening=kind == "start")
            shared = self._twins if channel in self._twins else {channel}
            _check_fates(text, told)
            _check_summary(text, journal, told, shared)
            if "only:story" not in text:
                _check_passages(text, journal, told, shared)
            if kind == "end":
                _check_standings(text, journal, number)
        except AssertionError as error:
            error.add_note(text)
            raise

    async def _standing_entries(self):
        row, query = tables.journal.c, self.stage.store.query
        fresh = await query(select(tables.journal).where(row.number > len(self._entries)).order_by(row.number))
        self._entries += map(read_entry, fresh)
        undone = set((await query(select(row.number).where(row.undone_by.is_not(None)))).scalars())
        return [each for each in self._entries if each.number not in undone and each.action not in _UNDOS]


class Journal:
    def __init__(self, entries, state):
        self.entries, self.cards, self._starts = entries, state.records("card"), state.loge.seance_starts

    def seance(self, number, *, opening):
        first = max([1, *(each for each in self._starts if each < number)])
        return [each for each in self.entries if first <= each.number <= number - opening]

    def sheets(self, number):
        """By character, its name and its gauges after that entry."""
        found = {}
        for _, key, path, _, after in _changes((e for e in self.entries if e.number <= number), "character"):
            if not path:
                found[key] = after and after["sheet"]["vitals"] | {"name": after["sheet"]["name"]}
            elif found.get(key) and (path == ["sheet", "name"] or path[:2] == ["sheet", "vitals"]):
                found[key][path[-1]] = after
        return {key: each for key, each in found.items() if each}

    def ending(self, fight):
        """The entry that ended it, if one has."""
        ends = (each for each in self.entries if any(e.get("term", "").startswith("story-fight") for e in each.story))
        return next((each for each in ends if any(e[:2] == ("card", fight) for e in each.changes)), None)


def _changes(entries, kind):
    return [change for entry in entries for change in entry.changes if change.kind == kind]


def _lines(text, words):
    return sum(line.startswith("- ") and bool(re.search(words, line)) for line in text.splitlines())


def _check_standings(text, journal, number):
    alive = (each for each in journal.sheets(number).values() if not each["dead"])
    sheets = {each["name"]: (each["obscur"], each["obscur_max"], each["sang"]) for each in alive}
    shown = {name: tuple(map(int, figures)) for name, *figures in _STANDING.findall(text)}
    assert shown.items() <= sheets.items()
    worn = {name for name, (obscur, most, sang) in sheets.items() if (obscur, sang) != (most, 6)}
    assert worn <= shown.keys() or len(shown) == 15


def _check_fates(text, told):
    """Each agony that began or ended, and each death."""
    moves = Counter()
    for entry in told:
        fields = {(each.id, each.path[-1]): each for each in _changes([entry], "character") if each.path}
        for (key, name), change in fields.items():
            if name == "dead" and change.after:
                moves["succombe"] += 1
            elif name == "agony" and change.before is None:
                moves["agonise"] += 1
            elif name == "agony" and change.after is None and (key, "dead") not in fields:
                moves["survit"] += 1
    for words in ("succombe", "agonise", "survit"):
        passing = sum(_passes_through_agony(each) for each in told)
        assert moves[words] <= _lines(text, words) <= moves[words] + passing, words


def _passes_through_agony(entry):
    """It began and ended in the same action, and so changed no field."""
    began = any(each.get("term") == "now-agony" for each in entry.story)
    return began and not any(each.path[-1:] == ["agony"] for each in entry.changes)


def _check_summary(text, journal, told, shared):
    ends = [each for each in told if each.action == "session-end"]
    written = [getattr(journal.cards[each.number], "text", None) for each in ends]
    first = text.partition("Précédemment…\n")[2] if "Début de" in text else text.partition("\n")[2]
    if not any(written):
        assert first.startswith(("- ", "-# ", "Rien de notable")) or not first
    elif ends[-1].channel in shared:
        assert first.replace("\\", "").replace("\u200b", "").startswith(f"> {written[-1].words}")


def _check_passages(text, journal, told, shared):
    """All that was played in the open here, and nothing that was not played."""
    open_ = [each for each in told if not each.audience]
    notes = [
        each
        for each in open_
        if each.story[0]["term"] == "story-note" and journal.cards[int(each.story[0]["number"])].text
    ]
    titles = {card.title.words for card in journal.cards.values() if getattr(card, "title", None)}
    leads = "|".join(["Avec (une|[0-9]+) images?", *map(re.escape, titles)])
    cards = {each.number: journal.cards[int(each.story[0]["number"])] for each in notes if each.channel in shared}
    distinct = {(each.title, each.body) if each.source else key for key, each in cards.items()}  # a clue is told once
    assert len(distinct) <= _lines(text, f"^- («|({leads})( ·| :|$))") <= len(notes)
    numbers = {each.number: each for each in open_}
    fights = [key for key, each in journal.cards.items() if each.KIND == "combat"]
    marks = [[numbers.get(key), numbers.get(getattr(journal.ending(key), "number", 0))] for key in fights]
    here = sum(any(each and each.channel in shared for each in pair) for pair in marks)
    carried = {each.id for each in _changes(told, "card") if each.id in fights and each.id < told[0].number}
    assert (
        here
        <= _lines(text, "Combat contre")
        <= sum(any(pair) or key in carried for key, pair in zip(fights, marks, strict=True))
    )


def _check_fight(text, journal, number):
    ending = journal.ending(number)
    assert ending, "it shows an end that the journal does not have"
    after, seated, hurt = journal.sheets(ending.number), set(), set()
    for entry in (each for each in journal.entries if number <= each.number <= ending.number):
        for change in (each for each in entry.changes if each[:2] == ("card", number) and each.before is None):
            seats = change.after["seats"].values() if not change.path else [change.after]
            seated |= {each["who"]["id"] for each in seats if change.path[:-1] in ([], ["seats"]) and "who" in each}
        lost = (each for each in _changes([entry], "character") if each.path[-1:] == ["sang"])
        hurt |= {each.id for each in lost if each.after < each.before and each.id in seated & after.keys()}
    assert not (hurt and "Personne n'a été blessé" in text)
    for fighter in journal.cards[number].magisters.values():
        line = next((each for each in text.splitlines() if each.startswith(f"{fighter.who.name} · ")), "")
        assert line or fighter.who.id not in hurt
        if figure := re.search(r"(\d)/6", line):
            assert int(figure[1]) == after[fighter.who.id]["sang"]
