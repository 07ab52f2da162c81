"""Three players and an Orator who do anything: commands, and whatever the bot's messages offer, stale or not."""

import copy
import random
from collections import Counter, deque
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from sqlalchemy import select

from bot.core.actions import ACTIONS
from bot.db import tables
from bot.db.rows import read_entry
from bot.features.combat.records.exchanges import ExchangeCard
from bot.model.journal import Entry
from bot.ui.delivery import custom_ids, dispatcher
from bot.ui.delivery.rate_limit import RateLimit
from tests.picture_files import any_picture
from tests.stage import Player, Result
from tests.standin import EPHEMERAL
from tests.standin.permissions import VIEW
from tests.standin.reading import field_name, pings, walk
from tests.standin.wire import APP_ID, Callback, Component
from tests.steps.found import TYPED, moves
from tests.steps.moves import NAMES

from .state import State

_RECENT = 5  # messages that are still on screen
_WRECKING = {
    "cancel": 0.15,
    "refuse": 0.3,
    "yield": 0.4,
    "leave": 0.15,
}  # pressed less often, so that play gets somewhere
_TO_CONDITIONS = ("orator-panel", "difficulty-form")  # two controls and a form lie before an exchange's difficulty
_LEADS_TO = {
    "confront": {"again", "exchange", "conditions", "tiebreak", "without"},
    "character create": {"create", "finish", "finish-named"},
    "character delete": {"delete"},
    "character lend": {"lend"},
    "sang aid": {"aid", "sang-aid", "unconscious"},
    "sang wound": {"sang-wound", "agony", "endure", "aid", "unconscious"},
    "ask": {"ask", "answer"},
    "roll": {"roll", "reveal", "typed-option"},
    "character import": {"import", "import-text", "speciality-aptitude", "tidy", "tidy-form"},
    "fight start": {each for each in ACTIONS if each.startswith(("fight", "foe-"))},
    "orator": {"presence", "presence-set", *(each for each in ACTIONS if each.startswith("screen"))},
    "journal show": {"journal", "journal-entry"},
    "scenario end": {"scenario-end", "award", "adjust", "adjust-form"},
    "dossier": {"dossier", "dossier-note"},
    "undo": {"undo", "refused undo-blocked"},
    "random": {"random", "finish"},
    "dossier-write-form": {"dossier-write-form", "dossier-write", "dossier-note"},
    "orator-panel": {"orator-panel", "adjust", "adjust-form"},
}  # by command or control


def _is_exchange(state, control):
    return isinstance(state.records("card").get(custom_ids.read(control["custom_id"]).card), ExchangeCard)


def _filling(random, modal):
    """Values for a form. Some fields keep what they show."""
    values = {}
    for field in walk(modal):
        options = [each["value"] for each in field.get("options") or []]
        shown = field.get("value") or any(each.get("default") for each in field.get("options") or [])
        if "custom_id" not in field or ((shown or not field.get("required", True)) and random.random() < 0.55):
            continue
        name = field_name(field)
        if options:
            values[name] = [random.choice(options)]
        elif field["type"] == Component.CHECKBOX:
            values[name] = random.random() < 0.5
        elif field["type"] == Component.FILE_UPLOAD:
            values[name] = [any_picture(random)]
        else:
            texts = TYPED.get(name, ["", "Un texte", "*un autre* @everyone"])
            values[name] = random.choice([each for each in texts if each or not field.get("required", True)])
    return values


@dataclass(frozen=True)
class Step:
    """One interaction, and all that came of it."""

    player: Player
    result: Result
    refusal: str | None  # its code
    entry: Entry | None
    before: State
    after: State
    undone: tuple[int, ...] = ()  # the entries that it marked
    control: str | None = None  # the verb of the button, menu or form
    form: dict | None = None  # the one that was submitted
    options: tuple[str, ...] = ()  # the names of those typed with a command


class RandomTable:
    def __init__(self, stage, monkeypatch, seed, *, undoing=True, gated=False):
        """If ``gated``, the table and an annex are behind the players' role."""
        self.gated = gated
        self.stage, self.random = stage, random.Random(seed)
        self.reached = Counter()  # actions that were recorded, and states that a character entered
        self.wanted = set()  # actions that play should now head for
        self.trail = deque(maxlen=12)  # the latest moves, for a failure's report
        self._barred = {"erase"} if undoing else {"erase", "undo", "refuse"}
        self._pressed = Counter()
        self._read = {}  # the components last seen on a message, and their controls
        self._posted, self._copies, self._forms, self._refusals = [], [], [], []
        monkeypatch.setattr(RateLimit, "take", lambda *_: None)  # or the machine's speed would steer the play
        word = dispatcher.refusal
        monkeypatch.setattr(
            dispatcher, "refusal", lambda error, *how: self._refusals.append(error) or word(error, *how)
        )

    async def sit(self):
        self.orator = self.stage.member("olga", admin=True)
        await self.orator.slash("loge orator", member=self.orator)
        seats = zip(("ana", "ben", "cleo"), NAMES, strict=False)
        self.people = [await self.stage.player(name, character, evolution=20) for name, character in seats]
        if self.gated:
            self._gate()
        self.people.append(self.orator)
        self.state = await State.of(self.stage)
        self.seated = self.state.entries
        return self

    def _gate(self):
        dc = self.stage.dc
        self.role = dc.role("players")
        for player in self.people:
            player.user.at(dc.home, roles=[self.role])
        for target, bits in ((self.role, {"allow": VIEW}), (APP_ID, {"allow": VIEW}), (dc.home, {"deny": VIEW})):
            dc.overwrite(dc.home.channel, target, **bits)
        self.annex = dc.channel(name="annex", only=[self.role, self.orator.user, APP_ID])

    async def step(self):
        if self._forms and self.random.random() < 0.7:  # a form may stay open while others play
            return await self._submit(*self._forms.pop())
        offers = self._offers()
        untried = any(not self._pressed[control["custom_id"]] for _, _, control, _ in offers)
        offers = offers if self.random.random() < (0.62 if untried else 0.3) else []
        return await (self._press(offers) if offers else self._type())

    async def run(self, player, described, acting, control=None, *, form=None, options=()):
        self.trail.append(f"{player.user.name}: {described}")
        self._refusals.clear()
        before, result = self.state, await acting()
        self.state = await State.of(self.stage)
        self.trail[-1] += f" -> {result.text[:200]!r}"
        entry, undone = None, ()
        if self.state.entries != before.entries:
            rows = await self.stage.store.query(select(tables.journal).filter_by(number=self.state.entries))
            entry = read_entry(rows.one())
            if entry.action in ("undo", "refuse"):
                marked = select(tables.journal.c.number).filter_by(undone_by=entry.number)
                undone = tuple((await self.stage.store.query(marked)).scalars())
        refusal = self._refusals[0].code if self._refusals else None
        step = Step(player, result, refusal, entry, before, self.state, undone, control, form, options)
        self._remember(step)
        return step

    def bar(self, verb):
        self._barred.add(verb)

    async def undo(self, player=None, **options):
        """By the Orator, unless told, who answers any question."""
        player = player or self.orator
        step = await self.run(player, f"/undo {options}", partial(player.slash, "undo", **options))
        if not (step.refusal or step.entry.story):
            confirm = partial(player.confirm, step.result)
            step = await self.run(player, "Confirmer", confirm, "confirm")
        return step

    def _remember(self, step):
        if step.entry and step.entry.story:
            self.reached[step.entry.action.removesuffix("-named")] += 1  # a draft is finished either way
        self.reached.update([f"refused {step.refusal}"] if step.refusal else [])
        for old, new in step.after.changed("character", step.before):
            if old and old.sheet.vitals.state is not new.sheet.vitals.state:
                self.reached[new.sheet.vitals.state.value] += 1
        if step.result.reply.callback["type"] == Callback.MODAL:
            self._forms.append((step.player, step.result))
        for message in step.result.messages:
            if self._controls(message):
                self._posted = [each for each in self._posted if each[0] is not message] + [(message, step.player)]
                self._copies.append((copy.deepcopy(message), step.player))

    def _controls(self, message):
        components, controls = self._read.get(id(message), (None, []))
        if components is not message.get("components"):  # an edit replaces them
            controls = self._controls_on(message)
            self._read[id(message)] = message.get("components"), controls
        return controls

    def _controls_on(self, message):
        """A menu of buttons counts as those buttons."""
        found = []
        for control in (each for each in walk(message) if "custom_id" in each):
            if (verb := custom_ids.read(control["custom_id"]).verb) == custom_ids.MENU:
                by_verb = groupby(control["options"], key=lambda option: custom_ids.read(option["value"]).verb)
                found += [(control | {"options": list(options)}, verb) for verb, options in by_verb]
            else:
                found.append((control, verb))
        return [(control, verb) for control, verb in found if verb not in self._barred]

    def _offers(self):
        self._posted = [each for each in self._posted if self._controls(each[0])]
        on_screen, far_up, outdated = self._posted[-_RECENT:], self._posted[-40:], self._copies[-15:]
        (shown,) = self.random.choices((on_screen, far_up, outdated), (8, 1, 1))
        return [(message, reader, *each) for message, reader in shown for each in self._controls(message)]

    def _appeal(self, _message, reader, control, verb):
        """What has been tried least is tried next, except that every fight needs its answers."""
        worn = 0 if verb in ("settle", "peek", "riposte") else self._pressed[verb]
        if verb in _TO_CONDITIONS and not self.reached["conditions"] and _is_exchange(self.state, control):
            return 1
        if self.wanted & _LEADS_TO.get(verb, {verb}) and not self._pressed[control["custom_id"]]:
            return 3
        if verb == "dossier-write-form":  # one id for everyone, and another form for the Orator
            return 10 if ("dossier-write" if reader.id == self.orator.id else "dossier-note") in self.wanted else 0.1
        return _WRECKING.get(verb, 1) / (3 + worn) / (1 + self._pressed[control["custom_id"]]) ** 2

    async def _press(self, offers):
        ((message, reader, control, verb),) = self.random.choices(offers, [self._appeal(*each) for each in offers])
        self._pressed.update((verb, control["custom_id"]))
        awaited = [each for each in self.people if each.id in pings(message)] or [reader]
        likely = [*awaited * 4, reader, *[self.orator] * 3, *self.people]
        player = reader if message["flags"] & EPHEMERAL else self.random.choice(likely)
        pick = [self.random.choice(control["options"])["value"]] if "options" in control else []
        press = partial(player.press, control["custom_id"], message, pick=pick)
        return await self.run(player, f"{control['custom_id']} {pick}", press, verb)

    async def _submit(self, player, shown):
        values = _filling(self.random, shown.reply.callback["data"])
        described = f"{shown.reply.callback['data']['custom_id']} {values}"
        verb = custom_ids.read(shown.reply.callback["data"]["custom_id"]).verb
        return await self.run(
            player, described, partial(player.submit, shown, values), verb, form=shown.reply.callback["data"]
        )

    async def _type(self):
        known = moves(self.random, self.people, self.state)
        paths = [path for path in known if path not in self._barred]
        (path,) = self.random.choices(paths, [self._weight(each, known[each][0]) for each in paths])
        _, for_orator, options = known[path]
        player = self.orator if for_orator and self.random.random() < 0.85 else self._someone()
        options = {name: value for name, value in options.items() if value is not None}
        held = sorted(each.sheet.name for each in self.state.records("character").values())
        if held and player is self.orator and path.split()[0] in ("sang", "obscur"):
            options["character"] = self.random.choice(held)
        shown = {name: getattr(value, "user", value) for name, value in options.items() if name != "file"}
        return await self.run(
            player, f"/{path} {shown}", partial(player.slash, path, **options), options=tuple(options)
        )

    def _weight(self, path, usual):
        return usual * (8 if self.wanted & _LEADS_TO.get(path, {path.replace(" ", "-")}) else 1)

    def _someone(self):
        """Mostly those who have someone standing."""
        standing = {each.owner for each in self.state.records("character").values() if each.sheet.vitals.conscious}
        return self.random.choices(self.people, [3 if int(each.id) in standing else 1 for each in self.people])[0]
