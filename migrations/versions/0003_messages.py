"""Every public message is recorded, whatever it shows, with whether it is still to be drawn again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _widen_messages()


def _widen_messages() -> None:
    """Nothing tells which of the earlier ones were a command's first reply, so any may show its options."""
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
        sa.Column("owed", sa.SmallInteger),
    )
    op.execute(
        "INSERT INTO messages (loge_id, kind, id, message_id, channel_id, shows_options)"
        " SELECT loge_id, 'card', card_id, message_id, channel_id, true FROM card_messages"
    )
    op.drop_table("card_messages")
    where = sa.text("owed IS NOT NULL")
    op.create_index("ix_messages_owed", "messages", ["owed"], sqlite_where=where, postgresql_where=where)
