"""In a random investigation, no title, part or picture reaches a player who was not given it, by any road."""

import re
from collections import Counter, defaultdict

import pytest
from sqlalchemy import select

from bot.core.secrets import visibility
from bot.db import tables
from bot.features.cast import npcs
from bot.features.dossier.prepared import Prepared
from bot.features.scenarios import exporting
from bot.features.speech.records import LineCard
from bot.features.story import readers
from bot.features.story.records import NoteCard, RecapCard
from bot.model.items import Part

from ..picture_files import colour_of, words_in
from ..stage import Player
from ..standin import EPHEMERAL
from ..standin.reading import walk
from .play.marked_dossier import EVERYWHERE, MarkedDossier, in_file, on_messages, words
from .test_random_play import reporting

WHOLE = ("dossier-reveal", "dossier-readers")
GOALS = {
    *WHOLE,
    *("dossier-passage", "dossier-show", "dossier-write", "scenario-import", "note-share", "say", "undo"),
    *("found title", "found players", "found note", "found line", "found a picture of players", "suggested title"),
    *("exported title", "exported players", "exported orators", "exported a picture of orators"),
}
_BEFORE = {
    "dossier-write": "dossier-write-form",
    "dossier-readers": "dossier-readers-form",
    "dossier-passage": "dossier-passage-form",
    "dossier-show": "dossier-picture",
    "note-share": "note-see",
}
_SWEEP = 120  # steps between two
_OVERTIME = 6 * _SWEEP  # each sweep takes longer than the last


class Inquiry:
    """It works out who was given what from the notes and lines that are stored, and from where each was posted."""

    def __init__(self, table):
        self.table, self.dc, self.steps = table, table.stage.dc, 0
        self.players = table.people[:-1]
        self.knows = defaultdict(set)  # by user's name
        self.readers = defaultdict(set)  # by record
        self.prepared = {}  # by id, the markers of the notes that the Orator wrote in secret for the table
        self.colours = {}  # by stored file

    async def play(self, steps, goals=frozenset()):
        while (missing := goals - set(+self.table.reached)) or self.steps < steps:
            assert self.steps < steps + _OVERTIME, f"never reached: {missing}"
            self.table.wanted = {*missing, *(_BEFORE[each] for each in missing & _BEFORE.keys())}
            step = await self.table.step()
            self.steps += 1
            await self.learn(step)
            self.check(step.result)
            if self.steps % _SWEEP == 0:
                await self.sweep()

    async def learn(self, step):
        pictures = tables.pictures.c
        new = select(pictures.file, pictures.data).where(pictures.small != b"", pictures.file.not_in(self.colours))
        self.colours |= {file: colour_of(data) for file, data in await self.table.stage.store.query(new)}
        action, place = step.entry and step.entry.action, step.result.reply.user.place
        present = {each.user.name for each in self.players if place.admits(each.id) and action != "undo"}
        for old, new in step.after.changed("npc", step.before):
            self.readers["npc", new.id] |= (
                present if set(new.appearances) - set(old.appearances if old else ()) else set()
            )
            self.tell(("npc", new.id), self.held((new.name, new.image)))
            self.tell(("portrait", new.id), self.held(new.image))
        for old, new in step.after.changed("card", step.before):
            if isinstance(new, NoteCard | LineCard | RecapCard):
                self.check_what_is_given(action, self.held(new) - self.held(old))
                self.readers["card", new.id] |= self.given_to(old, new, present)
                self.tell(("card", new.id), self.held(new))
            if isinstance(new, NoteCard) and new.version:  # to be given someone whole is to know him
                for npc in (each for each in step.after.records("npc").values() if each.item == new.source):
                    self.readers["portrait", npc.id] |= self.readers["card", new.id]
                    self.tell(("portrait", npc.id), self.held(npc.image))
            if isinstance(new, NoteCard) and new.author == int(self.table.orator.id):
                self.prepared |= {new.id: set()} if new.secret and not (old or new.to) else {}
                self.prepared.get(new.id, set()).update(self.held(new))

    def given_to(self, old, card, present):
        if not isinstance(card, NoteCard):
            return set() if old else present
        owners = {each.id: each.owner for each in self.table.state.records("character").values()}
        named = {card.author, *(owners[each.id] for each in card.to if not card.secret)}
        is_posted = card.is_public and not (old and old.is_public)
        return {each.user.name for each in self.players if int(each.id) in named} | (present if is_posted else set())

    def tell(self, record, markers):
        for name in self.readers[record]:
            self.knows[name] |= markers

    def held(self, record):
        stored = repr(record)
        return words(stored) | {colour for file, colour in self.colours.items() if file in stored}

    def check_what_is_given(self, action, markers):
        if action != "undo":
            assert markers <= self.table.in_sight, f"{action} gave {markers - self.table.in_sight} unseen"
        if action in WHOLE:
            ours = [each for each in markers if self.table.origins[each].part == "orators"]
            assert not ours, f"{action} gave the Orators' {ours}"

    def check(self, result):
        """Gives the markers that it holds."""
        for message in (each for each in result.messages if not each["flags"] & EPHEMERAL):
            for player in (each for each in self.players if self.table.place(message["channel_id"]).admits(each.id)):
                self.reached(player.user, on_messages(self.dc, [message]))
        files = (in_file(*each) for each in result.files.items())
        markers = words(result.reply.callback).union(on_messages(self.dc, result.messages), *files)
        self.reached(result.reply.user, markers)
        return markers

    def reached(self, user, markers):
        if user.name != self.table.orator.user.name:
            unknown = (each for each in markers - self.knows[user.name])
            leaked = {each: origin for each in unknown if (origin := self.table.origins[each]).author != user.name}
            assert not leaked, f"{user.name} read {leaked}"

    def count(self, how, markers):
        parts = ((isinstance(each, tuple), self.table.origins[each].part) for each in markers)
        self.table.reached += Counter(f"{how} {'a picture of ' * is_picture}{part}" for is_picture, part in parts)

    async def sweep(self):
        for player in (self.table.at_table(each.user.name) for each in self.players):
            await self.suggestions(player)
            await self.searches(player)
            for path in ("journal export", "privacy export", "dossier"):
                self.check(await player.slash(path))
            assert (refused := await player.slash("scenario export")).refusal and not refused.files
            self.reached(player.user, on_messages(self.dc, self.dc.visible_to(player.user)))
        await self.exports(self.table.at_table("olga"))
        self.table.state = await type(self.table.state).of(self.table.stage)

    def secrets_of(self, player):
        """A few, each as it is spelt and with a slip."""
        unknown = [
            each for each in self.table.origins if isinstance(each, str) and each not in self.knows[player.user.name]
        ]
        return [typed for each in self.table.random.sample(unknown, min(3, len(unknown))) for typed in (each, each[1:])]

    async def suggestions(self, player):
        for typed in ("", "zq", *self.secrets_of(player)):
            offered = words(await self.dc.autocomplete(player.user, "dossier", "search", typed))
            self.reached(player.user, offered)
            self.count("suggested", offered)

    async def searches(self, player):
        """Every page of the search that matches everything, with two of its matches opened."""
        found = set()
        for typed in self.secrets_of(player):
            found |= self.check(await player.slash("dossier", search=typed))
        page = await player.slash("dossier", search=EVERYWHERE)
        while page:
            found |= self.check(page)
            for menu in (each for each in walk(page.message) if each.get("options")):
                for option in self.table.random.sample(menu["options"], min(2, len(menu["options"]))):
                    found |= self.check(await player.press(menu["custom_id"], page.message, pick=[option["value"]]))
            page = await player.press("Suivante ›", page.message) if "Suivante ›" in page.labels else None
        standing = self.held(list(self.table.state.rows.values()))
        assert found <= standing, f"{player.user.name} found {found - standing}, which was taken back"
        self.count("found", found)

    async def exports(self, orator):
        """Each scenario has only what the Orator prepared, and quotes nothing of her own part."""
        first = await orator.slash("scenario export")
        results = [first]
        for label in [] if first.files else first.labels[:-1][-3:]:
            results.append(await Player.press(orator, label, (await orator.slash("scenario export")).message))
        for name, content in (each for result in results for each in result.files.items()):
            markers, origins = in_file(name, content), self.table.origins
            unprepared = markers.difference(*self.prepared.values())
            others = [each for each in unprepared if origins[each].part in ("note", "line")]
            quoted = words(re.findall("^>.*", words_in(name, content), re.MULTILINE))
            assert not others + [each for each in quoted if origins[each].part == "orators"], f"exported {name}"
            self.count("exported", markers)


async def inquire(stage, monkeypatch, seed, steps, goals=frozenset()):
    inquiry = Inquiry(await MarkedDossier(stage, monkeypatch, seed, gated=seed % 2 == 1).sit())
    with reporting(inquiry.table):
        await inquiry.play(steps, goals)


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.stress) for each in range(401, 409))])
async def test_titles_parts_and_pictures_reach_only_those_who_were_given_them(stage, monkeypatch, seed):
    await inquire(stage, monkeypatch, seed, 2 * _SWEEP, GOALS)


async def _all(_, cards):
    return cards


def _with_every_picture(item):
    return Part(item.document.players.pieces, (*item.document.players.pictures, *item.document.orators.pictures))


BROKEN = {
    "notes are for all": (readers, "known", _all, "read"),
    "lines are heard everywhere": (visibility, "seen", _all, "read"),
    "every NPC is suggested": (npcs, "known", lambda ctx: {each.name: each for each in ctx.cast.values()}, "read"),
    "Révéler gives every picture": (Prepared, "handout", property(_with_every_picture), "gave the Orators'"),
    "every note is exported": (exporting, "_was_prepared", _all, "exported"),
}


@pytest.mark.parametrize("rule", BROKEN)
async def test_the_search_finds_the_leak_when_a_rule_is_broken(stage, monkeypatch, rule):
    *patch, finding = BROKEN[rule]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=rf"^(\S+ )?{finding} "):
        await inquire(stage, monkeypatch, 0, _OVERTIME)
