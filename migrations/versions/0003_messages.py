"""Every public message is recorded, whatever it shows, with whether it is still to be drawn again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_TYPED = """
    aid ask asphyxia atout-add atout-lose atout-rename atout-use collision damage fall fight-start fire give note npc
    npc-attack obscur-gain obscur-regain obscur-sacrifice obscur-spend offer rest roll sang-heal sang-ritual sang-wound
    session-end
"""  # the actions whose command has an option for words or names


def upgrade() -> None:
    _widen_messages()
    _add_pictures()
    _add_filing()
    _add_search()
    op.execute("UPDATE loges SET stamp = 0")  # its high bits are now an era, which no earlier button carries


def _add_search() -> None:
    """SQLite searches an index that holds the words. PostgreSQL allows no row so long in one, and reads the table."""
    for name in ("title", "words"):
        op.add_column("records", sa.Column(name, sa.Text))
    columns = ["loge_id", "shelf", "recency", "kind", "id", "title"]
    titled, worded = sa.text("title IS NOT NULL"), sa.text("words IS NOT NULL")
    op.create_index("ix_records_titled", "records", columns, sqlite_where=titled, postgresql_where=titled)
    op.create_index(
        "ix_records_worded", "records", [*columns, "words"], sqlite_where=worded, postgresql_where=sa.text("false")
    )


def _add_filing() -> None:
    for name, kind in (("shelf", sa.Text), ("recency", sa.BigInteger), ("link", sa.BigInteger)):
        op.add_column("records", sa.Column(name, kind))
    for name, given, columns in (
        ("shelved", "shelf", ["loge_id", "shelf", "recency", "kind", "id"]),
        ("linked", "link", ["loge_id", "kind", "link", "recency", "id"]),
    ):
        where = sa.text(f"{given} IS NOT NULL")
        op.create_index(f"ix_records_{name}", "records", columns, sqlite_where=where, postgresql_where=where)


def _add_pictures() -> None:
    op.create_table(
        "pictures",
        sa.Column("server_id", sa.BigInteger, sa.ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("file", sa.Text, primary_key=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("small", sa.LargeBinary, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    where = sa.text("pictures IS NOT NULL")
    for table in ("records", "journal"):
        op.add_column(table, sa.Column("pictures", sa.Text))
        op.create_index(f"ix_{table}_pictured", table, ["loge_id"], sqlite_where=where, postgresql_where=where)


def _widen_messages() -> None:
    """A card's first message may show a command's options, if that command was answered in public."""
    op.execute("CREATE TABLE card_messages AS SELECT * FROM messages")
    op.drop_table("messages")
    op.create_table(
        "messages",
        sa.Column("loge_id", sa.BigInteger, sa.ForeignKey("loges.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("message_id", sa.BigInteger, primary_key=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("page", sa.SmallInteger, nullable=False, server_default="0"),
        sa.Column("shows_options", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("owed", sa.Integer),
        sa.Column("to_delete", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    actions = ", ".join(f"'{each}'" for each in _TYPED.split())
    op.execute(
        "INSERT INTO messages (loge_id, kind, id, message_id, channel_id, shows_options)"
        " SELECT m.loge_id, 'card', card_id, message_id, m.channel_id, j.number IS NOT NULL"
        " AND message_id = min(message_id) OVER (PARTITION BY m.loge_id, card_id)"
        " FROM card_messages m LEFT JOIN journal j ON j.loge_id = m.loge_id AND j.number = card_id % 1000000000"
        f" AND j.audience = 0 AND j.action IN ({actions})"
    )
    op.drop_table("card_messages")
    where = sa.text("owed IS NOT NULL")
    op.create_index(
        "ix_messages_loge_id_owed", "messages", ["loge_id", "owed"], sqlite_where=where, postgresql_where=where
    )
