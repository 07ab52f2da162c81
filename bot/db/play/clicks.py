"""What a click names: its card, and whether its message belongs to this database's past."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from bot.db.rows import read_record
from bot.db.tables import journal, records
from bot.model.cards import Card
from ordo_rules.errors import require

from .loading import Execute
from .state import LogeState

_SKEW = 1000 << 22  # a second, in Discord's ids, which are timestamps from several clocks

_CLICKED = select(
    select(records.c.data).filter_by(loge_id=bindparam("loge"), kind="card", id=bindparam("card")).scalar_subquery(),
    select(journal.c.key).filter_by(loge_id=bindparam("loge"), number=bindparam("number")).scalar_subquery(),
)


@dataclass(frozen=True, slots=True)
class Target:
    card: int = 0
    newest: int = 0  # the entry that created the newest record that the button names
    message: int = 0  # the one that holds the button


class Clicks:
    """For one batch, whose jobs see each other's changes to a card before the database does."""

    def __init__(self, execute: Execute) -> None:
        self._execute = execute
        self._read: dict[tuple[int, int, int], tuple[str | None, int | None]] = {}
        self.changed: dict[tuple[int, int], Card | None] = {}  # by Loge and id

    async def card(self, state: LogeState, target: Target) -> Card | None:
        """After a restore, numbers are used again. A message older than what it names meant something else."""
        loge_id = state.loge.id
        require(target.newest <= state.entries, "button-from-lost-play")
        if (at := (loge_id, target.card, target.newest)) not in self._read:
            found = await self._execute(_CLICKED, {"loge": loge_id, "card": target.card, "number": target.newest})
            self._read[at] = tuple(found.one())
        data, interaction = self._read[at]
        require(
            not (interaction and target.message) or target.message > (interaction or 0) - _SKEW, "button-from-lost-play"
        )
        if (loge_id, target.card) in self.changed:
            return self.changed[loge_id, target.card]
        card: Card | None = read_record("card", data) if data else None
        return card
