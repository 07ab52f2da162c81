"""Statements on one row at a time, to be sent with many rows."""

from functools import cache
from importlib import import_module

from sqlalchemy import ColumnElement, Delete, Insert, Table, Update, bindparam, delete, update

from .rows import Values


def at_key(table: Table, row: Values) -> Values:
    """A row for ``update_one`` or ``delete_one``.

    Rewriting a key, even to itself, would make SQLite check every row that refers to it.
    """
    return {f"at_{name}" if table.c[name].primary_key else name: value for name, value in row.items()}


@cache
def update_one(table: Table) -> Update:
    return update(table).where(*_one_row(table))


@cache
def delete_one(table: Table) -> Delete:
    return delete(table).where(*_one_row(table))


@cache
def insert_new(table: Table, dialect: str) -> Insert:
    """It passes over the rows that are already there."""
    statement: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table).on_conflict_do_nothing()
    return statement


def _one_row(table: Table) -> list[ColumnElement[bool]]:
    return [column == bindparam(f"at_{column.name}") for column in table.primary_key]
