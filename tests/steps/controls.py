"""What a subject's cases are written with: a button, a menu or a form, held ready for the races."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.ui.delivery import custom_ids

from ..stage import Player, plain, sheet_file
from ..standin import choices
from ..standin.client import Client
from ..standin.wire import Interaction


@dataclass
class Control:
    """As it was drawn, so that using it again is a double click."""

    player: Player
    kind: int
    data: dict
    message: dict
    modal: dict | None = None

    def use(self, player=None):
        """Unchecked by Discord's client, so anyone can send it from anywhere."""
        player = player or self.player
        return player.stage.dc.interact(player.user, self.kind, self.data, self.message)


def button(player, label, pick=()):
    message = copy.deepcopy(player.find(label))
    written = next(each for each in choices(message) if plain(each) == label)
    return Control(player, Interaction.COMPONENT, _client(player).click(message, written, pick), message)


async def form(player, label, values):
    """Behind a button, or else the one that a command has just shown."""
    shown = (await player.press(label) if isinstance(label, str) else label).reply
    data = _client(player).submit(shown.callback["data"], values)
    return Control(player, Interaction.MODAL_SUBMIT, data, shown.source, shown.callback["data"])


def _client(player):
    return Client(player.user.place, player.stage.dc._messages)


async def crowd(ben, orator):
    """More Magisters than one message can list."""
    for number in range(35):
        await (orator if number < 25 else ben).slash("character import", file=sheet_file(f"{number:*<60}"))


@dataclass
class Case:
    verbs: tuple[str, ...]
    prepare: Callable

    async def control(self, verb, *people):
        found = (await self.prepare(*people))[self.verbs.index(verb)]
        assert custom_ids.unwrapped(found.data)["custom_id"].split(":")[1] == verb
        return found


def case(*verbs):
    """The function brings a new table to where these controls can be used, and returns one for each verb."""
    return partial(Case, verbs)
