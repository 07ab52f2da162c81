"""One table for every kind of record, and indexes of people, of what entries touch and of cards' messages.

``bot.db.upkeep.reindexing`` then brings each Loge's documents to the current version, and fills what derives from them.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _loge_id() -> sa.Column[int]:
    return sa.Column("loge_id", sa.BigInteger, sa.ForeignKey("loges.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.drop_column("loges", "seance")
    op.add_column("loges", sa.Column("version", sa.Integer, nullable=False, server_default="1"))
    op.add_column("loges", sa.Column("stamp", sa.BigInteger, nullable=False, server_default="0"))
    _add_venues()
    _index_story()
    _move_messages()
    _move_records()
    op.drop_table("appearances")
    op.create_table(
        "touches",
        _loge_id(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )
    op.create_table(
        "people",
        _loge_id(),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, server_default=""),
    )
    op.create_index("ix_people_user_id", "people", ["user_id"])
    op.create_table("erasures", sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False))
    op.create_table(
        "erased", sa.Column("digest", sa.Text, primary_key=True), sa.Column("at", sa.Double, nullable=False)
    )
    op.create_table("removals", sa.Column("at", sa.Double, nullable=False))
    op.create_index("ix_removals_at", "removals", ["at"])


def _add_venues() -> None:
    op.add_column("journal", sa.Column("private_in", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("journal", sa.Column("moves_gauges", sa.Boolean, nullable=False, server_default=sa.false()))
    names, where = ["loge_id", "number", "private_in"], sa.text("private_in != 0")
    op.create_index(f"ix_journal_{'_'.join(names)}", "journal", names, sqlite_where=where, postgresql_where=where)


def _index_story() -> None:
    for name, kind in (("milestone", sa.SmallInteger()), ("secret_card", sa.Integer())):
        op.add_column("journal", sa.Column(name, kind))
        names, where = ["loge_id", "number", name], sa.text(f"{name} IS NOT NULL")
        op.create_index(f"ix_journal_{'_'.join(names)}", "journal", names, sqlite_where=where, postgresql_where=where)


def _move_messages() -> None:
    messages = op.create_table(
        "messages",
        _loge_id(),
        sa.Column("card_id", sa.BigInteger, primary_key=True),
        sa.Column("message_id", sa.BigInteger, primary_key=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
    rows = []
    for loge, card, data in op.get_bind().execute(sa.text("SELECT loge_id, id, data FROM cards")):
        try:
            home = json.loads(data)["home"]
            rows.append(
                {"loge_id": loge, "card_id": card, "message_id": home["message"], "channel_id": home["channel"]}
            )
        except (ValueError, LookupError, TypeError):
            continue  # never pressed, or damaged
    op.bulk_insert(messages, rows)


def _move_records() -> None:
    op.create_table(
        "records",
        _loge_id(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.Text),
        sa.Column("kept_until", sa.Integer),
        sa.Column("data", sa.Text, nullable=False),
    )
    for table, kind, key in (
        ("characters", "character", "name_key"),
        ("atout_uses", "use", "NULL"),
        ("cards", "card", "NULL"),
    ):
        columns = "loge_id, kind, id, key, data"
        op.execute(f"INSERT INTO records ({columns}) SELECT loge_id, '{kind}', id, {key}, data FROM {table}")
        op.drop_table(table)
    for columns, known in (("kind key", "key"), ("kept_until kind id", "kept_until")):
        names, where = ["loge_id", *columns.split()], sa.text(f"{known} IS NOT NULL")
        op.create_index(
            f"ix_records_{'_'.join(names)}",
            "records",
            names,
            unique=known == "key",
            sqlite_where=where,
            postgresql_where=where,
        )
