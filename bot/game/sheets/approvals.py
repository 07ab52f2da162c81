"""Changes that need the Orator's agreement. They stand at once, on a public card that an Orator can refuse."""

from dataclasses import dataclass

from bot.game import roster, visibility
from bot.game.actions import change, query
from bot.game.campaign import undo
from bot.game.table import Stale, Table
from bot.model.cards import ApprovalCard
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase
from ordo_rules.errors import require


@dataclass(frozen=True, slots=True)
class Secrets:
    magister: Magister
    fields: tuple[str, ...]


def submit(
    table: Table,
    magister: Magister,
    story: list[Phrase],
    secrets: tuple[str, ...] = (),
    undo_by: UndoBy = UndoBy.ORATOR,
) -> None:
    table.record(*story, undo_by=undo_by)
    table.open(ApprovalCard(id=table.number, author=table.user, who=magister.who, story=story, secrets=secrets))


@change("refuse", button=True)
async def refuse(table: Table) -> None:
    table.require_orator()
    card = table.clicked(ApprovalCard)
    entry = await table.archive.entry(card.id)
    if entry is None:
        raise Stale
    await undo.revert(table, entry, "entry-refused", regardless=card.who.id == card.id)  # the entry that created it


@query("secrets", button=True)
def see_secrets(table: Table) -> None:
    card = table.clicked(ApprovalCard)
    magister = roster.present(table, card.who.id)
    require(visibility.sees_secrets(table, magister), "secret-fields", who=magister.who)
    table.whisper(Secrets(magister, card.secrets))
