"""Words that were withdrawn, corrected, undone or erased are in nothing that another reader can get."""

import json
from collections import Counter

import pytest
from sqlalchemy import select

from bot.db import tables
from tests.picture_files import words_in

from .play.marked_table import MarkedTable, markers

WORDS = {"text", "note", "reason", "summary", "bond"}  # the options in which a person speaks
GOALS = {"note-withdraw": 2, "note-correct": 2, "undo of a card": 3, "undo of a notice": 2}
MOST_STEPS = 1500
_OFTEN = {"note": 25, "undo": 30, "obscur spend": 14, "sang ritual": 4, "journal show": 8, "session end": 3}
_FILES = [
    ("journal show", {}),
    ("journal export", {}),
    ("journal export", {"only": "story"}),
    ("journal export", {"only": "secrets"}),
    ("privacy export", {}),
    ("loge export", {}),
]


class TalkingTable(MarkedTable):
    """They write a lot, and often think better of it."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.spoken, self.gone, self.taken_back = {}, {}, Counter()
        self._just_said = None

    def free_texts(self, path):
        return [name for name in self.commands[path] if name in WORDS]

    def _weight(self, path, usual):
        return _OFTEN.get(path, usual)

    def _appeal(self, message, reader, control, verb):
        lacking = any(self.taken_back[each] < GOALS[each] for each in ("note-withdraw", "note-correct"))
        return super()._appeal(message, reader, control, verb) * (8 if lacking and verb.startswith("note-") else 0.2)

    async def step(self):
        regretted, self._just_said = self._just_said, None
        if regretted and not regretted[0].user.place.admits(regretted[0].id):  # its door has closed since
            regretted = None
        step = await (self.undo(regretted[0], entry=regretted[1]) if regretted else super().step())
        typed = step.result.reply.request["data"]
        if step.entry and step.entry.story and (step.options or step.control == "note-correct"):
            self.spoken |= markers(typed)
            is_notice = all(each.kind != "card" for each in step.entry.changes)
            wanted = is_notice and self.taken_back["undo of a notice"] < GOALS["undo of a notice"]
            if markers(typed) and (wanted or self.random.random() < 0.3):
                undoer = self.random.choice([step.player, self.orator]).at(step.result.reply.user.place)
                self._just_said = undoer, step.entry.number
        earlier, standing = self.gone, await self._standing()
        self.gone = {word: by for word, by in self.spoken.items() if word not in standing}
        if self.gone.keys() - earlier.keys() and step.entry:
            with_card = any(each.kind == "card" for each in step.entry.changes)
            undone = "undo of a card" if with_card else "undo of a notice"
            self.taken_back[undone if step.undone else step.entry.action] += 1
        self.check(None if self.gone != earlier else step.result.messages)
        return step

    async def _standing(self):
        """What a record holds, or the story of an action that was not undone. The Loge has one bond at a time."""
        told = select(tables.journal.c.story).filter_by(undone_by=None).where(tables.journal.c.action != "settings")
        found = {}
        for query in (select(tables.records.c.data), select(tables.loges.c.data), told):
            rows = await self.stage.store.query(query.where(query.selected_columns[0].contains("zq")))
            found |= markers(rows.scalars().all())
        return found

    def check(self, among=None):
        dc = self.stage.dc
        for reader in self.people:
            seen = [each for each in dc.visible_to(reader.user) if among is None or each in among]
            for each in (*seen, *dc.options_readable_by(reader.user)):
                self._assert_clean(reader, each)

    async def check_files(self):
        for reader in self.people:
            for path, options in _FILES:
                result = await self.at_table(reader.user.name).slash(path, **options)
                files = [words_in(*each) for each in result.files.items()]
                self._assert_clean(reader, [path, result.messages, *files])

    def _assert_clean(self, reader, got):
        found = [word for word, (_, author) in markers(got).items() if word in self.gone and author != reader.user.name]
        shown = json.dumps(got, ensure_ascii=False)
        assert not found, "\n".join([f"{reader.user.name} reads {found} in {shown[:2000]}", *self.trail])


async def play(stage, monkeypatch, seed):
    table = await TalkingTable(stage, monkeypatch, seed, gated=seed % 2 == 0).sit()
    for _ in range(MOST_STEPS):
        await table.step()
        if table.taken_back >= Counter(GOALS):
            break
    assert table.taken_back >= Counter(GOALS), table.taken_back
    await table.check_files()
    for name in ("ana", "olga"):
        leaving = table.at_table(name)
        last_words = f"zqtable{name}0"
        assert last_words in (await leaving.slash("note", text=last_words)).public
        table.spoken |= markers(last_words)
        await leaving.confirm(await leaving.slash("privacy erase"))
        table.gone |= {word: by for word, by in table.spoken.items() if by[1] == name}
        table.check()
    await table.check_files()


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(each, marks=pytest.mark.stress) for each in range(3, 10))])
async def test_words_that_were_taken_back_reach_no_other_reader(stage, monkeypatch, seed):
    await play(stage, monkeypatch, seed)
