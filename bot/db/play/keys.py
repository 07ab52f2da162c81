"""No two records of a kind in a Loge share a key. The table's index would only say so once the batch is sent."""

from collections import Counter, defaultdict

from sqlalchemy import bindparam, select

from bot.db.tables import records
from ordo_rules.errors import require

from .loading import Execute
from .unit_of_work import Key, UnitOfWork

_HOLDERS = select(records.c.kind, records.c.id, records.c.key).where(
    records.c.loge_id == bindparam("loge"),
    records.c.kind.in_(bindparam("kinds", expanding=True)),
    records.c.key.in_(bindparam("keys", expanding=True)),
)


class Keys:
    """For one batch, whose jobs take and free keys before the database knows."""

    def __init__(self, execute: Execute) -> None:
        self._execute = execute
        self._unsent: defaultdict[int, dict[Key, str | None]] = defaultdict(dict)  # by Loge

    async def take(self, work: UnitOfWork) -> None:
        """Only an action that gives a record a new key asks the database, since its holder may not be in memory."""
        if not (changed := work.changed_keys()):
            return
        unsent = self._unsent[work.loge.id] | changed
        if wanted := {(kind, key) for (kind, _), key in changed.items() if key is not None}:
            kinds, keys = (list(set(each)) for each in zip(*wanted, strict=True))
            rows = await self._execute(_HOLDERS, {"loge": work.loge.id, "kinds": kinds, "keys": keys})
            held = {(kind, record_id): key for kind, record_id, key in rows} | unsent
            holders = Counter((kind, key) for (kind, _), key in held.items())
            require(all(holders[each] == 1 for each in wanted), "already-exists")
        self._unsent[work.loge.id] = unsent
