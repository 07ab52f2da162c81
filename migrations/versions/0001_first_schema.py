"""Servers, Loges, characters, Atout uses, cards and the journal."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _loge_id() -> sa.Column[int]:
    return sa.Column("loge_id", sa.BigInteger, sa.ForeignKey("loges.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("left_at", sa.BigInteger),
    )
    op.create_table(
        "loges",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, sa.ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
        sa.Column("seance", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("ix_loges_server_id", "loges", ["server_id"])
    op.create_table(
        "characters",
        _loge_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("owner_id", sa.BigInteger, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.UniqueConstraint("loge_id", "name_key"),
    )
    op.create_table(
        "atout_uses",
        _loge_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("seance", sa.Integer, nullable=False),
        sa.Column("character_key", sa.Text, nullable=False),
        sa.Column("atout_key", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.UniqueConstraint("loge_id", "seance", "character_key", "atout_key"),
    )
    op.create_table(
        "cards",
        _loge_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("author_id", sa.BigInteger, nullable=False),
        sa.Column("pending", sa.Boolean, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index(
        "ix_cards_loge_id_pending_id",
        "cards",
        ["loge_id", "pending", "id"],
        sqlite_where=sa.text("pending = 1"),
    )
    op.create_table(
        "journal",
        _loge_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.BigInteger, unique=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("actor_id", sa.BigInteger, nullable=False),
        sa.Column("actor_name", sa.Text, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("audience", sa.SmallInteger, nullable=False),
        sa.Column("confidant_id", sa.BigInteger, nullable=False),
        sa.Column("character_id", sa.Integer, nullable=False),
        sa.Column("undo_by", sa.SmallInteger, nullable=False),
        sa.Column("undone_by", sa.Integer),
        sa.Column("tally", sa.Text, nullable=False),
        sa.Column("story", sa.Text, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
    )
    op.create_index("ix_journal_loge_id_character_id_number", "journal", ["loge_id", "character_id", "number"])
    op.create_table(
        "appearances",
        _loge_id(),
        sa.Column("character_id", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )
