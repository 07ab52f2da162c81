"""The schema. A record is a JSON document in ``data``; other columns exist to find it or keep it unique."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    false,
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


def _where(condition: str) -> dict[str, Any]:
    """The migrations say the same to PostgreSQL. Naming it here would load its dialect, 4 MiB, for every host."""
    return {"sqlite_where": text(condition)}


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
    Column("version", Integer, nullable=False, server_default="1"),  # of its documents
    Column("stamp", BigInteger, nullable=False, server_default="0"),  # changed by whatever changes it with no entry
    Column("data", Text, nullable=False),
)

_SHELVED = ("loge_id", "shelf", "recency", "kind", "id")

records = Table(
    "records",
    metadata,
    _loge_id(),
    Column("kind", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("key", Text),
    Column("kept_until", Integer),
    Column("data", Text, nullable=False),
    Column("pictures", Text),  # the files that it holds, parted by spaces
    Column("shelf", Text),  # these three are its ``filing``
    Column("recency", BigInteger),
    Column("link", BigInteger),
    Column("title", Text),  # these two are its ``searched``, as ``search_keys`` writes it
    Column("words", Text),
    Index("ix_records_titled", *_SHELVED, "title", **_where("title IS NOT NULL")),
    Index("ix_records_worded", *_SHELVED, "title", "words", **_where("words IS NOT NULL")),  # empty on PostgreSQL
    Index("ix_records_shelved", *_SHELVED, **_where("shelf IS NOT NULL")),
    Index("ix_records_linked", "loge_id", "kind", "link", "recency", "id", **_where("link IS NOT NULL")),
    Index("ix_records_pictured", "loge_id", **_where("pictures IS NOT NULL")),
    Index(None, "loge_id", "kind", "key", unique=True, **_where("key IS NOT NULL")),
    Index(None, "loge_id", "kept_until", "kind", "id", **_where("kept_until IS NOT NULL")),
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
    Column("private_in", BigInteger, nullable=False, server_default="0"),  # 0 if everyone could see the channel
    Column("moves_gauges", Boolean, nullable=False, server_default=false()),
    Column("action", Text, nullable=False),
    Column("audience", SmallInteger, nullable=False),
    Column("confidant_id", BigInteger, nullable=False),
    Column("character_id", Integer, nullable=False),
    Column("undo_by", SmallInteger, nullable=False),
    Column("undone_by", Integer),
    Column("tally", Text, nullable=False),
    Column("story", Text, nullable=False),
    Column("changes", Text, nullable=False),
    Column("milestone", SmallInteger),  # what it is to the story, if anything
    Column("secret_card", Integer),  # the card that it opened, if that waits for Révéler
    Column("pictures", Text),  # the files that its changes name, parted by spaces
    Index("ix_journal_pictured", "loge_id", **_where("pictures IS NOT NULL")),
    Index(None, "loge_id", "character_id", "number"),
    Index(None, "loge_id", "number", "milestone", **_where("milestone IS NOT NULL")),
    Index(None, "loge_id", "number", "secret_card", **_where("secret_card IS NOT NULL")),
    Index(None, "loge_id", "number", "private_in", **_where("private_in != 0")),
)

# The older records that an entry changed or named, but for its main character. Most entries have none.
touches = Table(
    "touches",
    metadata,
    _loge_id(),
    Column("kind", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
)

# The Loges that hold something of a person's.
people = Table(
    "people",
    metadata,
    _loge_id(),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False, server_default=""),  # as the Loge last saw it
)

# The public messages, by what each shows: see ``messages.About``.
messages = Table(
    "messages",
    metadata,
    _loge_id(),
    Column("kind", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("message_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("page", SmallInteger, nullable=False, server_default="0"),  # above 0 for what overflows a message
    Column("shows_options", Boolean, nullable=False, server_default=false()),  # only one from before 0.3.0 may
    Column("owed", Integer),  # how often words were taken back from it since it was last drawn, if at all
    Column("to_delete", Boolean, nullable=False, server_default=false()),  # no edit can take them back
    Index(None, "loge_id", "owed", **_where("owed IS NOT NULL")),
)

# A server's uploaded pictures. They are stored before the action, and perhaps the Loge, that names them.
pictures = Table(
    "pictures",
    metadata,
    Column("server_id", BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("source", Text, nullable=False),  # a digest of what was uploaded
    Column("at", BigInteger, nullable=False),  # Unix time of its latest upload
    Column("size", Integer, nullable=False),
    Column("small", LargeBinary, nullable=False),  # the bytes come last, so that SQLite reads the rest without them
    Column("data", LargeBinary, nullable=False),
)

# The people whose erasure has begun and not ended.
erasures = Table("erasures", metadata, Column("user_id", BigInteger, primary_key=True, autoincrement=False))

# When each person last asked to be erased, by a digest of their id. A restore erases them from an older backup.
erased = Table("erased", metadata, Column("digest", Text, primary_key=True), Column("at", Double, nullable=False))

# The Unix time at which each erasure or deletion ended, and nothing else about it. Backups expire by these.
removals = Table("removals", metadata, Column("at", Double, nullable=False, index=True))
