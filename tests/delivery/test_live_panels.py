"""A subject's private panel follows play by extending ``LivePanel``, with no line anywhere else."""

from dataclasses import dataclass

import pytest

from bot.core.actions import Action
from bot.core.panels import LivePanel
from bot.features.sheets import characters
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import draw

from ..stage import reads


@dataclass(frozen=True, slots=True)
class Tally:
    sang: int


class LiveTally(Tally, LivePanel):
    def query(self, ctx):
        return showing(LiveTally, writes=False)()


@draw.register(Tally)
def draw_tally(view, renderer):
    return Post([f"Sang {view.sang}"])


def showing(view, *, writes):
    def show(ctx):
        ctx.display(view(sum(each.sheet.vitals.sang for each in ctx.magisters.values())))

    return Action("tally", show, writes, button=False)


@pytest.mark.parametrize("writes", [False, True], ids=["shown by a query", "shown by a change"])
@pytest.mark.parametrize(("view", "after"), [(LiveTally, "Sang 4"), (Tally, "Sang 6")])
async def test_only_a_live_panel_follows_a_wound(ana, orator, monkeypatch, view, after, writes):
    monkeypatch.setattr(characters, "list_characters", showing(view, writes=writes))
    panel = (await ana.slash("character list")).message
    assert reads(panel) == "Sang 6"
    await orator.slash("sang wound", amount=2, character="Livia")
    assert reads(panel) == after
