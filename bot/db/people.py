"""Where a person's id is stored."""

from sqlalchemy import ColumnElement, or_, select, union

from .store import Store
from .tables import atout_uses, cards, characters, journal, loges


def entries_naming(user: int) -> ColumnElement[bool]:
    written = (column.contains(str(user)) for column in (journal.c.story, journal.c.changes))
    return or_(journal.c.actor_id == user, journal.c.confidant_id == user, *written)


async def loges_naming(store: Store, user: int) -> list[tuple[int, int]]:
    """Each server and Loge. This reads every table, but off the lock, and spares every command an index."""
    found = union(
        select(loges.c.id).where(loges.c.data.contains(str(user))).correlate(None),
        select(journal.c.loge_id).where(entries_naming(user)),
        *(select(table.c.loge_id).where(table.c.data.contains(str(user))) for table in (characters, atout_uses, cards)),
    )
    rows = await store.query(select(loges.c.server_id, loges.c.id).where(loges.c.id.in_(found)).order_by(loges.c.id))
    return [(row.server_id, row.id) for row in rows]
