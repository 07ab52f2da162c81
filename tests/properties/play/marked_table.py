"""Random play in several channels, where each free text holds a word that tells who typed it, and where."""

import json
import re
from collections import Counter

from bot.core.actions import Call
from bot.i18n import text
from bot.ui.delivery import custom_ids
from tests.stage import Player
from tests.standin.limits.command_limits import SLASH
from tests.standin.reading import field_name, walk
from tests.standin.wire import APP_ID, Component
from tests.steps.found import ON_A_SHEET, UNMARKED

from .random_table import RandomTable

MARKER = re.compile(r"zq(table|annex|den|aside)(ana|ben|cleo|olga)\d+", re.IGNORECASE)
COMMON = "Garde"  # typed by everyone, so that no text tells whose it is
_STRING = 3
PUBLISHING = {text(language, "button-aside-public") for language in ("fr", "en")}


def markers(*things):
    """Each with the place where it was typed, and its author."""
    return {found[0].lower(): found.groups() for found in MARKER.finditer(json.dumps(things).lower())}


def declared(stage):
    """The options of each command, by path and name."""

    def below(nodes, prefix):
        for node in nodes:
            options = node.get("options") or []
            if any(each["type"] <= 2 for each in options):
                yield from below(options, f"{prefix}{node['name']} ")
            else:
                yield prefix + node["name"], {each["name"]: each for each in options}

    return dict(below([each for each in stage.dc.commands[None] if each["type"] == SLASH], ""))


class Typist(Player):
    """Types each command in any place that they can see."""

    def __init__(self, table, user):
        super().__init__(table.stage, user)
        self.table = table

    async def slash(self, path, /, **options):
        chance = self.table.random
        self.table.commanded[path] += 1
        places = [each for each in self.table.places.values() if each.admits(self.id)]
        place = chance.choice(places)
        for name in self.table.free_texts(path):
            if chance.random() < 0.8:
                options[name] = self._marked(place, options.get(name))
        if path == "note" and self.table.commanded[path] % 8 == 1:
            options["text"] += ". Le secret : oui"  # which may be an option, and is asked about
        return await self.at(place).slash(path, **options)

    async def press(self, label, message=None, **how):
        """Whoever cannot see a message leaves it to the Orator."""
        sees = message is None or self.table.place(message["channel_id"]).admits(self.id)
        return await Player.press(self if sees else self.table.orator, label, message, **how)

    async def submit(self, shown, values, **how):
        form = shown.reply.callback["data"]
        control, place = custom_ids.read(form["custom_id"]), shown.reply.user.place
        if control.verb not in ON_A_SHEET:
            for field in walk(form):
                if field.get("type") == Component.TEXT_INPUT and self.table.random.random() < 0.4:
                    typist = Typist(self.table, shown.reply.user)  # the Orator, if the form was left to her
                    marked = typist._marked(self.table.homes.get(control.card, place), values.get(field_name(field)))
                    values = values | {field_name(field): marked[: field.get("max_length")]}
        return await Player(self.stage, shown.reply.user).submit(shown, values, **how)

    def _marked(self, place, typed):
        if self.table.random.random() < 0.15:
            return typed or COMMON
        self.table.typed += 1
        return f"zq{place.name}{self.user.name}{self.table.typed} {typed or ''}".strip()


class MarkedTable(RandomTable):
    """Ben sees neither the den nor the private thread, and Cleo sees the den. Ana may become an Orator.

    If ``gated``, the table and its annex are behind one role and the den behind another. Eve has neither.
    """

    def __init__(self, stage, monkeypatch, seed, *, gated=False):
        super().__init__(stage, monkeypatch, seed, gated=gated)
        self.lobby = stage.dc.channel(name="lobby")
        self.typed, self.tried, self.commanded = 0, set(), Counter()
        self.homes = {}  # where each card was opened: a form writes on the card, wherever it was posted again
        run = Call.run
        monkeypatch.setattr(Call, "run", lambda call, ctx: self.tried.add(call.action.verb) or run(call, ctx))

    async def sit(self):
        await super().sit()
        dc, (ana, _, cleo, olga) = self.stage.dc, (each.user for each in self.people)
        self.places = {
            "table": dc.home.channel,
            "den": dc.channel(name="den", only=[ana, cleo, olga, APP_ID]),
            "aside": dc.thread(dc.home.channel, "aside", only=[ana, olga, APP_ID]),
        }
        if self.gated:
            insiders = dc.role("insiders")
            for user in (ana, cleo):
                user.at(dc.home, roles=[self.role, insiders])
            self.places["annex"] = self.annex
            self.places["den"] = dc.channel(name="den", only=[insiders, APP_ID])
        self.commands = declared(self.stage)
        self.people = [Typist(self, each.user) for each in self.people]
        self.orator = self.people[-1]
        return self

    async def step(self):
        """A control that has never been tried is pressed as soon as it shows."""
        shown = ((*posted, *control) for posted in self._posted[-3:] for control in self._controls(posted[0]))
        untried = [offer for offer in shown if offer[-1] not in self.tried and self._pressed[offer[-1]] < 5]
        return await (self._press(untried) if untried else super().step())

    async def run(self, player, described, *arguments, **options):
        """What comes of an Orator's private copy of a card belongs where that card does."""
        step = await super().run(player, described, *arguments, **options)
        copy = custom_ids.read(described.split()[0])
        place = self.homes[copy.card] if copy and copy.aside else step.result.reply.user.place
        for _, card in step.after.changed("card", step.before):
            self.homes.setdefault(card.id, place)
        return step

    def _controls_on(self, message):
        """Nobody chooses to publish an aside."""
        return [each for each in super()._controls_on(message) if each[0].get("label") not in PUBLISHING]

    def _weight(self, path, usual):
        """Each command is typed early, and the rare ones and those with free text more often."""
        weight = max(usual, 1, 4 * any(self.free_texts(path))) * (10 if self.commanded[path] < 2 else 1)
        return super()._weight(path, weight)

    def free_texts(self, path):
        for name, option in self.commands[path].items():
            free = option["type"] == _STRING and not (option.get("choices") or option.get("autocomplete"))
            if free and name not in UNMARKED and path.split()[0] not in ON_A_SHEET:
                yield name

    def place(self, place_id):
        return next(each for each in self.places.values() if each.id == place_id)

    def at_table(self, name):
        """The same person, who types no marker and stays in the open channel."""
        return next(each for each in self.people if each.user.name == name).at(self.places["table"])


class MarkedFights(MarkedTable):
    """The same, at a table that mostly fights."""

    def _weight(self, path, usual):
        fighting = {"fight start": 6, "fight show": 6, "fight end": 0.5, "cast list": 1, "cast add": 1, "undo": 1}
        return fighting.get(path, usual / (2 if path == "character import" else 10))
