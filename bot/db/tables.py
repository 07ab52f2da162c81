"""The schema. A record is a JSON document in ``data``; other columns exist to find it or keep it unique."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _loge_id() -> Column[int]:
    return Column("loge_id", BigInteger, ForeignKey("loges.id", ondelete="CASCADE"), primary_key=True)


servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("revision", BigInteger, nullable=False),  # raised by every write, which locks the server
    Column("left_at", BigInteger),  # Unix time at which it dropped the bot
)

loges = Table(
    "loges",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seance", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

characters = Table(
    "characters",
    metadata,
    _loge_id(),
    Column("id", Integer, primary_key=True),
    Column("owner_id", BigInteger, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("data", Text, nullable=False),
    UniqueConstraint("loge_id", "name_key"),
)

atout_uses = Table(
    "atout_uses",
    metadata,
    _loge_id(),
    Column("id", Integer, primary_key=True),
    Column("seance", Integer, nullable=False),
    Column("character_key", Text, nullable=False),
    Column("atout_key", Text, nullable=False),
    Column("data", Text, nullable=False),
    UniqueConstraint("loge_id", "seance", "character_key", "atout_key"),
)

cards = Table(
    "cards",
    metadata,
    _loge_id(),
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("author_id", BigInteger, nullable=False),
    Column("pending", Boolean, nullable=False),
    Column("data", Text, nullable=False),
    Index(None, "loge_id", "pending", "id", sqlite_where=text("pending = 1")),
)

journal = Table(
    "journal",
    metadata,
    _loge_id(),
    Column("number", Integer, primary_key=True),
    Column("key", BigInteger, unique=True),  # the interaction's id: Discord may deliver one twice
    Column("at", BigInteger, nullable=False),
    Column("actor_id", BigInteger, nullable=False),
    Column("actor_name", Text, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("audience", SmallInteger, nullable=False),
    Column("confidant_id", BigInteger, nullable=False),
    Column("character_id", Integer, nullable=False),
    Column("undo_by", SmallInteger, nullable=False),
    Column("undone_by", Integer),
    Column("tally", Text, nullable=False),
    Column("story", Text, nullable=False),
    Column("changes", Text, nullable=False),
    Index(None, "loge_id", "character_id", "number"),
)

# The characters of an entry other than its main one. Most entries have none, and so cost no second insert.
appearances = Table(
    "appearances",
    metadata,
    _loge_id(),
    Column("character_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
)

RECORD_TABLES = {"loge": loges, "character": characters, "use": atout_uses, "card": cards}
