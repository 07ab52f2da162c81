"""Random play of an investigation, where each title, part and picture is a marker that tells what it was typed as."""

import json
import re
from functools import partial
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from tests.features.scenarios.files import OURS
from tests.features.scenarios.loge import upload
from tests.picture_files import colour_of, members, picture_file, words_in
from tests.stage import Player
from tests.standin.reading import field_name, walk
from tests.standin.wire import Component

from .marked_table import MarkedTable
from .random_table import RandomTable

WORD = re.compile(r"zq[a-z]{3}qz", re.IGNORECASE)  # some are one slip apart
EVERYWHERE = "trace"  # in every text, so that one search lists all that its reader may know
_ECHO = re.compile(r"ordo:search-page:[\w:-]+")  # of what its reader typed
_PICTURES = (".png", ".jpg", ".webp")
_PLAYED = ("dossier", "search", "note", "say", "scenario", "confirm", "choose")
_PARTS = {"title": "title", "name": "title", "players": "players", "orators": "orators", "text": "note"}


class Origin(NamedTuple):
    part: str  # of an item: title, players or orators. Or else note or line
    author: str


def words(*things):
    return {each.lower() for each in WORD.findall(_ECHO.sub("", json.dumps(things)))}


def in_file(name, content):
    if name.endswith(".zip"):
        return set().union(*(in_file(*each) for each in members(content).items()))
    return {colour_of(content)} if name.endswith(_PICTURES) else words(words_in(name, content))


def on_messages(dc, messages):
    files = ((each["filename"], dc.blobs[each["id"]]) for message in messages for each in message["attachments"])
    return words(messages).union(*(in_file(*each) for each in files))


class Investigator(Player):
    """Notes on the table what they had before their eyes, and puts markers in what they write."""

    def __init__(self, table, user):
        super().__init__(table.stage, user)
        self.table = table

    async def press(self, label, message=None, **how):
        """Whoever cannot see a message leaves it to the Orator."""
        sees = self.table.place(message["channel_id"]).admits(self.id)
        self.table.in_sight = on_messages(self.stage.dc, [message])
        result = await Player.press(self if sees else self.table.orator, label, message, **how)
        self.table.behind[result.reply.id] = self.table.in_sight
        return result

    async def submit(self, shown, values, **how):
        table, form, user = self.table, shown.reply.callback["data"], shown.reply.user
        table.in_sight = table.behind.get(shown.reply.id, set()) | words(form)
        is_item = any(field_name(each) in ("players", "image") for each in walk(form) if "custom_id" in each)
        for field in (each for each in walk(form) if each.get("type") in (Component.TEXT_INPUT, Component.FILE_UPLOAD)):
            name = field_name(field)
            part = _PARTS.get(name, "players") if is_item else "note"
            if field["type"] == Component.FILE_UPLOAD:
                values = values | {name: [table.picture(part, user)] * (table.random.random() < 0.6)}
            elif name in _PARTS and (name in values or not field.get("value")):
                values = values | {name: table.text(part, user, is_title=name in ("title", "name"))}
        return await Player(self.stage, user).submit(shown, values, **how)


class MarkedDossier(MarkedTable):
    """Olga stays the only Orator, and each player keeps their Magister."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.origins, self.in_sight, self.behind = {}, set(), {}
        self._words = (f"zq{''.join(each)}qz" for each in product(ascii_lowercase, repeat=3))
        self._colours = product(range(20, 250, 20), repeat=3)

    async def sit(self):
        await super().sit()
        self.people = [Investigator(self, each.user) for each in self.people]
        self.orator = self.people[-1]
        return self

    async def step(self):
        return await RandomTable.step(self)

    def word(self, part, user):
        return self._marker(next(self._words), part, user)

    def text(self, part, user, *, is_title=False):
        """The first line of an Orator's part may be a fight's foes, which are public."""
        if is_title:
            return self.word(part, user).capitalize()
        return "Russe faible\n" * (part == "orators") + f"Une {EVERYWHERE} de {self.word(part, user)}. Percevoir/2"

    def picture(self, part, user):
        colour = self._marker(next(self._colours), part, user)
        return picture_file(colour, name=f"{'-'.join(map(str, colour))}.png")

    def _marker(self, marker, part, user):
        self.origins[marker] = Origin(part, user.name)
        self.in_sight.add(marker)
        return marker

    def _controls_on(self, message):
        return [each for each in super()._controls_on(message) if each[1].startswith(_PLAYED)]

    async def _type(self):
        self.in_sight, one = set(), self.random.choice
        moves = {
            self._open: 7,
            self._browse: 4,
            self._note: 3,
            self._say: 2,
            self._cast: 1,
            self._import: 0.5,
        }
        (move,) = self.random.choices([*moves, self._undo, self._seance], [*moves.values(), 1, 0.5])
        player, path, options = move(one([*self.people, self.orator]))
        place = one([each for each in self.places.values() if each.admits(player.id)])
        options = {name: value for name, value in options.items() if value is not None}
        shown = {name: value for name, value in options.items() if name not in ("file", "image")}
        return await self.run(
            player, f"/{path} {shown} in {place.name}", partial(player.at(place).slash, path, **options)
        )

    def _maybe(self, make, *arguments, **options):
        return make(*arguments, **options) if self.random.random() < 0.4 else None

    def _open(self, player):
        """Mostly by the Orator, who then has an item's controls at hand."""
        titles = [each.title.words for each in self.state.records("item").values() if each.title]
        titles += [each.name for each in self.state.records("npc").values()]
        if not titles:
            return self._import(player)
        return self.random.choice([player, *[self.orator] * 3]), "dossier", {"search": self.random.choice(titles)}

    def _browse(self, player):
        return player, "dossier", {"search": self._maybe(lambda: EVERYWHERE)}

    def _note(self, player):
        user, readers = player.user, ["Livia", "Marc", "Nora", "Orator"]
        options = {"title": self._maybe(self.text, "note", user, is_title=True), "text": self.text("note", user)}
        options |= {"to": self._maybe(self.random.choice, readers), "secret": self._maybe(lambda: True)}
        return player, "note", options | {"image": self._maybe(self.picture, "note", user)}

    def _say(self, player):
        cast = [each.name for each in self.state.records("npc").values()]
        npc = self.random.choice(cast) if cast and player is self.orator else None
        self.in_sight |= words(npc)
        return player, "say", {"text": self.text("line", player.user), "npc": npc}

    def _cast(self, _):
        user = self.orator.user
        options = {
            "name": self.text("title", user, is_title=True),
            "note": f"Une {EVERYWHERE} {self.word('orators', user)}",
        }
        options |= {"description": self._maybe(self.text, "players", user)}
        return self.orator, "cast add", options | {"image": self._maybe(self.picture, "players", user)}

    def _import(self, _):
        user, pictures, blocks = self.orator.user, {}, []
        for heading in ("PNJ", "Indices", "Lieux", "Combats"):
            (theirs, _), (ours, _) = both = self.picture("players", user), self.picture("orators", user)
            pictures |= dict(both)
            blocks += [f"## {heading}", f"### {self.text('title', user, is_title=True)}"]
            blocks += [f"{self.text('orators', user)}\n![]({ours})", f"> {self.text('players', user)}\n> ![]({theirs})"]
        name = self.word("orators", user)
        return self.orator, "scenario import", {"file": upload({f"{name}.md": OURS + "\n\n".join(blocks), **pictures})}

    def _undo(self, player):
        return player, "undo", {}

    def _seance(self, _):
        if self.state.loge.seance_number and not self.state.loge.seance_ended:
            return self.orator, "session end", {"summary": self.text("line", self.orator.user)}
        return self.orator, "session start", {}
