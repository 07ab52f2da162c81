"""In random play over private and open channels: who reads what, what the journal tells, and what an erasure leaves."""

import json
import re
from collections import Counter

import pytest

from bot.core.actions import ACTIONS
from bot.db import tables
from bot.db.play.archive import Selection
from bot.features.combat.records.foe_lists import FoeListCard
from bot.model.journal import Audience
from bot.model.places.sight import Sight

from ..databases import contents
from ..steps import found
from ..steps.missing import advice
from .play.marked_table import MARKER, MarkedFights, MarkedTable, declared, markers
from .test_random_play import OVERTIME, reporting

LEFT_OUT = found.UNTRIED | {path.replace(" ", "-"): file for path, file in found.UNTYPED.items()}
_OUT_OF_REACH = "Give it a move that leads there, or see RARE and UNTRIED in tests/steps/README.md"
UNREACHED = {302: {"open-secret"}}  # by seed; the other stress runs reach it
GIVING = ("dossier-reveal", "dossier-readers", "dossier-passage", "note-share")
GAUGES = {
    "Obscur": lambda sheet: sheet.vitals.obscur,
    "Obscur maximum": lambda sheet: sheet.vitals.obscur_max,
    "Sang": lambda sheet: sheet.vitals.sang,
    "Sang sacrifié": lambda sheet: sheet.vitals.sacrificed,
    "Évolution": lambda sheet: sheet.evolution,
}
PASSING = re.compile('"question":|"kind":"scenario-import"')
CHANGE = re.compile(rf"({'|'.join(GAUGES)}) (\d+) → (\d+)")


class Evening:
    """It watches each step for a marker that reaches the wrong person, and remembers what the checks need."""

    def __init__(self, table):
        self.table, self.steps = table, 0
        self.recorded = set()  # the places of which the journal holds a marker
        self.given, self.released = set(), set()  # cards, and their markers
        self.arrived = {key: each.sheet for key, each in table.state.records("character").items()}
        self.owned = {(each.owner, key, each.sheet.name) for key, each in table.state.records("character").items()}

    async def play(self, steps, verbs=frozenset()):
        while self.steps < steps or verbs - self.table.tried or self.table.places.keys() - self.recorded:
            assert self.steps < steps + 3 * OVERTIME, f"never tried: {verbs - self.table.tried}. {_OUT_OF_REACH}"
            if self.steps > steps / 2 and verbs:
                self.table.wanted = verbs - self.table.tried
            step = await self.table.step()
            self.steps += 1
            self.release(step)
            self.check(step.result)
            self.recorded |= {place for place, _ in markers(step.entry and step.entry.story).values()}
            for _, new in step.after.changed("character", step.before):
                self.arrived.setdefault(new.id, new.sheet)
                self.owned.add((new.owner, new.id, new.sheet.name))
            if self.steps % 300 == 0:
                await self.search()

    def release(self, step):
        """Whoever addresses a note, or carries a secret to another channel to reveal it, gives its words away.

        So does an Orator who brings an NPC into another channel, picks it among namesakes or in a list of foes, or
        starts a prepared fight, for the names; and whoever reveals an item or shares a note, for what that gives.
        """
        if step.control == "choose" and step.result.text.startswith("→"):
            self.released |= markers(step.result.text.splitlines()[0]).keys()
        if step.control == "dossier-fight":
            self.released |= markers([repr(each.foes) for each in step.after.records("item").values()]).keys()
        for old, new in step.after.changed("npc", step.before):
            if old and new.appearances != old.appearances:
                self.released |= markers(new.name).keys()
        for old, new in step.after.changed("card", step.before):
            if getattr(new, "to", ()) or (getattr(old, "secret", False) and not getattr(new, "secret", True)):
                self.given.add(new.id)
            if step.entry and step.entry.action in GIVING and not old:
                self.given.add(new.id)
            if step.control == "foe-fix" and isinstance(old, FoeListCard):
                self.released |= markers([each.name for each in new.rows]).keys() - markers(repr(old)).keys()
            if new.id in self.given:
                self.released |= markers(repr(new)).keys()

    def check(self, result):
        files = [content.decode() for name, content in result.files.items() if name.endswith((".md", ".json"))]
        self.reached(result.reply.user, result.reply.callback, result.messages, files)

    def reached(self, user, *things):
        if int(user.id) not in self.table.state.loge.orators and user.name != "ana":  # who sees every place
            leaked = [word for word, (at, _) in markers(things).items() if not self.table.places[at].admits(user.id)]
            assert self.released.issuperset(leaked), f"{user.name} read {leaked}"

    async def search(self):
        """Every message in sight, the whole journal, every suggestion, and what the dossier finds."""
        dc = self.table.stage.dc
        for player in map(self.table.at_table, ("ben", "cleo")):
            for path in ("journal export", "privacy export", "loge show"):
                self.check(result := await player.slash(path))
                assert result.files or result.public
            for path, options in self.table.commands.items():
                for name in (name for name, each in options.items() if each.get("autocomplete")):
                    if player.user.name == "ben":
                        self.reached(player.user, await dc.autocomplete(player.user, path, name, "zq"))
            for words in ("zqden", "zqaside", "garde indice texte", "lettre quai", "halte"):
                self.check(await player.slash("dossier", search=words))
            self.reached(player.user, dc.visible_to(player.user))
        eve = self.table.stage.member("eve", place=self.table.lobby)
        for path in ("journal export", "loge show", "cast list"):
            self.check(await eve.slash(path))


async def journal_of(player, name):
    """The lines of a character's journal, oldest first."""
    page, lines = await player.slash("journal show", character=name), []
    while True:
        lines[:0] = [line for line in page.text.splitlines() if not line.startswith(("#", "-#"))]
        older = [label for label in page.labels if "ancien" in label]
        if not older:
            return lines
        page = await player.press(older[0], page.messages[-1])


def changes_in(line, name, names):
    """As a reader takes them: a change belongs to the name that stands alone before it, or else to the line's hero."""
    owner = name
    for part in line.split(" · "):
        if change := CHANGE.fullmatch(part):
            if owner == name:
                yield change[1], int(change[2]), int(change[3])
        else:
            owner = part if part in names else name


async def gauges_can_be_rebuilt(evening):
    table, counted = evening.table, 0
    await table.at_table("olga").slash("loge settings", language="fr")
    magisters = table.state.records("character")
    names = {each.sheet.name for each in (magisters | table.state.records("late")).values()} | {"quelqu'un"}
    for key, magister in magisters.items():
        player = next(each for each in table.people if int(each.id) == magister.owner).at(table.places["table"])
        rebuilt = {gauge: read(evening.arrived[key]) for gauge, read in GAUGES.items()}
        for line in await journal_of(player, magister.sheet.name):
            for gauge, before, after in dict.fromkeys(changes_in(line, magister.sheet.name, names)):
                assert rebuilt[gauge] == before, (magister.sheet.name, line)
                rebuilt[gauge], counted = after, counted + 1
        assert rebuilt == {gauge: read(magister.sheet) for gauge, read in GAUGES.items()}, magister.sheet.name
    return counted


async def rows_of(stage):
    """As text, by key. A question or an import's preview may name anyone, and goes at any erasure."""
    stored = await contents(stage.url)
    records = {(row.kind, row.id): row.data for row in stored["records"] if not PASSING.search(row.data)}
    entries = {row.number: " ".join(map(str, row)) for row in stored["journal"] if row.audience != Audience.NOBODY}
    return records | entries, json.dumps(stored, default=tuple)


async def erasure_takes_only_their_own(evening, name):
    player = evening.table.at_table(name)
    before, _ = await rows_of(player.stage)
    await player.confirm(await player.slash("privacy erase"))
    after, everything = await rows_of(player.stage)

    theirs = [player.id]
    for owner, key, character in evening.owned:
        if owner == int(player.id):
            theirs += [character, f'["character",{key},', f'"character":{key},', f'"holder":{key},', f'"of":{key}}}']
    untouched = {key: row for key, row in before.items() if not any(each in row for each in theirs)}
    assert untouched and {key: after.get(key) for key in untouched} == untouched

    def written(rows):
        return Counter(each[0] for each in MARKER.finditer(" ".join(rows.values())) if each[2] != name)

    assert written(before) and written(after) == written(before)
    assert player.id not in everything
    assert not re.search(rf"\b{name}\b", everything)
    return [word for word, (_, author) in markers(everything).items() if author == name]


@pytest.mark.parametrize(
    ("seed", "spared"),
    [
        (5, found.RARE),
        *(pytest.param(each, UNREACHED.get(each, set()), marks=pytest.mark.stress) for each in range(300, 308)),
    ],
)
async def test_every_verb_keeps_words_in_their_channel_gauges_in_the_journal_and_others_texts(
    stage, monkeypatch, seed, spared
):
    evening = Evening(await MarkedTable(stage, monkeypatch, seed, gated=seed % 2 == 0).sit())
    with reporting(evening.table):
        await evening.play(600, ACTIONS.keys() - LEFT_OUT.keys() - spared)
        await evening.search()
    await check_what_is_stored(evening)


@pytest.mark.parametrize("seed", [6, *(pytest.param(each, marks=pytest.mark.stress) for each in range(310, 314))])
async def test_so_do_fights(stage, monkeypatch, seed):
    evening = Evening(await MarkedFights(stage, monkeypatch, seed, gated=seed % 2 == 0).sit())
    with reporting(evening.table):
        await evening.play(500, {"fight-strike", "fight-order", "cast-edit"})
        await evening.search()
    await check_what_is_stored(evening)


async def check_what_is_stored(evening):
    assert await gauges_can_be_rebuilt(evening) > 10
    # A seed may leave nobody else with words to keep.
    assert (await evening.table.at_table("ben").slash("roll", aptitude="1D", note="zqtableben0")).public
    assert await erasure_takes_only_their_own(evening, "cleo") == []
    await erasure_takes_only_their_own(evening, "olga")  # the names that she gave to NPCs are the table's


async def test_random_play_types_every_command(stage, monkeypatch):
    table = await MarkedTable(stage, monkeypatch, 0).sit()
    typed, expected = (
        found.moves(table.random, table.people, table.state),
        declared(stage).keys() - found.UNTYPED.keys(),
    )
    assert typed.keys() == expected, advice("a line of moves(d)", {f"/{path}" for path in expected - typed.keys()})
    assert LEFT_OUT.keys() | found.RARE <= ACTIONS.keys()
    assert all((found.TESTS.parent / file).exists() for file in LEFT_OUT.values())


async def test_the_search_finds_the_leak_when_channels_are_not_minded(stage, monkeypatch):
    monkeypatch.setattr(Sight, "covers", lambda *_: True)
    monkeypatch.setattr(Selection, "allowed", tables.journal.c.audience != Audience.NOBODY)
    evening = Evening(await MarkedTable(stage, monkeypatch, 5).sit())
    with pytest.raises(AssertionError, match=r"(ben|cleo) read \['zq"):
        await evening.play(OVERTIME)
