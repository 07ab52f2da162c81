"""A subject that the bot has never heard of takes part in actions, and its cards stay true, with no line elsewhere."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

from bot.core.hooks import HOOKS, Hooks
from bot.model import records
from bot.model.cards import Card
from bot.model.records import Record, stored
from bot.model.values import RecordId
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import draw_card
from tests.stage import reads


@dataclass(frozen=True, slots=True)
class Omen(Record):
    id: RecordId


@dataclass(frozen=True, kw_only=True)
class Forgetful(Card):
    """It awaits nobody, and does not say what it is drawn from."""

    KIND = "forgetful"

    def words(self, view):
        obscur = sum(each.sheet.vitals.obscur for each in view.magisters.values())
        return f"{len(view.all(Omen))} omens, Obscur {obscur}"


@dataclass(frozen=True, kw_only=True)
class Careful(Forgetful):
    KIND = "careful"

    def facts(self, view):
        return self.words(view)


@dataclass(frozen=True, kw_only=True)
class Waiting(Forgetful):
    """It waits, and does not say so either."""

    KIND = "waiting"
    pending = True


@draw_card.register
def draw_omens(card: Forgetful, renderer, seat):
    return Post([card.words(renderer.ctx)])


class Omens(Hooks):
    def __init__(self):
        self.steps = []

    def before_entry(self, ctx):
        while self.steps:
            self.steps.pop()(ctx)

    async def during_a_roll(self, player, step):
        self.steps.append(step)
        return await player.slash("roll", aptitude="agir")

    async def post(self, player, kind):
        """What reads its message as it then stands."""
        rolled = await self.during_a_roll(player, lambda ctx: ctx.open(kind(id=ctx.work.new_id(kind), author=ctx.user)))
        return lambda: reads(player.stage.dc.messages[rolled.messages[-1]["id"]])


@pytest.fixture
def omens(monkeypatch):
    monkeypatch.setitem(records.KINDS, "card", dict(records.KINDS["card"]))
    monkeypatch.setitem(records.KINDS, "omen", {})
    for kind, record in (("omen", Omen), ("card", Forgetful), ("card", Careful), ("card", Waiting)):
        monkeypatch.setitem(records._NAMES, record, kind)
        stored(kind)(record)
    HOOKS.append(hooks := Omens())
    yield hooks
    HOOKS.remove(hooks)


@pytest.mark.parametrize("kind", [Careful, Forgetful])
async def test_a_card_that_awaits_nobody_follows_a_new_kind_of_record_and_its_undo(omens, ana, orator, kind):
    shown = await omens.post(ana, kind)
    assert "0 omens" in shown()
    await omens.during_a_roll(ana, lambda ctx: ctx.work.put(Omen(ctx.work.new_id(Omen))))
    assert "1 omens" in shown()
    await orator.slash("undo")
    assert "0 omens" in shown()


@pytest.mark.parametrize("kind", [Careful, Forgetful])
async def test_a_card_that_awaits_nobody_is_drawn_again_after_any_undo(omens, ana, orator, kind):
    await ana.slash("roll", aptitude="agir", difficulty=3, obscur=1)
    shown = await omens.post(ana, kind)
    assert "Obscur 5" in shown()
    await orator.slash("undo", entry=2)
    assert "Obscur 6" in shown()


async def test_a_card_that_states_no_facts_of_its_own_is_drawn_and_compared(stage, omens, ana):
    shown = await omens.post(ana, Waiting)
    before = (await stage.vitals("Livia")).obscur
    await ana.slash("roll", aptitude="agir", difficulty=3, obscur=1)
    assert f"Obscur {before - 1}" in shown()


def test_a_game_played_without_the_client_has_the_same_hooks_and_loads_no_discord():
    script = (
        "import sys; from bot.core import hooks, play; play.Game(None); "
        "print(sorted(type(each).__name__ for each in hooks.HOOKS), 'discord' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed == f"{sorted(type(each).__name__ for each in HOOKS)} False\n"
    assert "Combat" in printed
