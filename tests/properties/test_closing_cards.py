"""Random play that wounds, fights, writes, closes séances and takes it back: each closing card follows the journal."""

from .play.closing_cards import ClosingCards
from .play.random_table import RandomTable
from .test_random_play import OVERTIME, reporting

_OFTEN = {"session end": 10, "session start": 5, "fight start": 2, "fight end": 8, "note": 2, "undo": 4}
_OFTEN |= {"sang wound": 3, "sang heal": 3, "obscur regain": 3}
_SOMETIMES = ("npc", "damage", "sang aid", "rest", "atout use", "character import", "character delete")


class ClosingTable(RandomTable):
    """Its players also type in the annex. ``test_random_play`` checks the same cards in an open channel."""

    def _someone(self):
        player = super()._someone()
        return player.at(self.annex) if self.random.random() < 0.5 else player

    def _weight(self, path, usual):
        return usual * _OFTEN.get(path, path in _SOMETIMES)


async def test_recaps_and_closing_cards_agree_with_the_journal(stage, monkeypatch):
    table = await ClosingTable(stage, monkeypatch, seed=3, gated=True).sit()
    cards = ClosingCards(stage, twins={int(table.annex.id), int(stage.dc.home.channel.id)})
    goals = {"undo", "agony", "session-end", "session-start", "note-correct", "note-withdraw"}
    with reporting(table):
        for played in range(OVERTIME):
            await cards.check(await table.step())
            if played >= 400 and goals <= set(table.reached) and len(cards.checked) == 3:
                return
    raise AssertionError(f"never reached: {goals - set(table.reached)}, checked: {cards.checked}")
