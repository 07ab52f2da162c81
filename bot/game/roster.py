"""Find a Loge's characters, and keep their names unique."""

import re
from dataclasses import replace

from bot.model.magister import Magister
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold

from . import atout_uses
from .names import match
from .table import Table

MAX_CHARACTERS = 25  # of one player in one Loge

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def held_by(table: Table, user: int) -> list[Magister]:
    """A player's own and borrowed characters, the active one first."""

    def last_chosen(magister: Magister) -> int:
        return magister.loan.chosen if magister.loan and magister.owner != user else magister.chosen

    held = [each for each in table.magisters.values() if user == each.owner or user == each.borrower(table.loge)]
    return sorted(held, key=lambda each: (last_chosen(each), each.id), reverse=True)


def active(table: Table, user: int) -> Magister | None:
    return next(iter(held_by(table, user)), None)


def everyone(table: Table) -> list[Magister]:
    return sorted(table.magisters.values(), key=lambda each: fold(each.sheet.name))


def living(table: Table) -> list[Magister]:
    return [each for each in everyone(table) if not each.sheet.vitals.dead]


def named(table: Table, typed: str) -> Magister:
    """Any character of the Loge, by its name or its player's mention."""
    if mention := _MENTION.fullmatch(typed.strip()):
        if magister := active(table, int(mention[1])):
            return magister
        raise RuleError("member-has-no-character")
    return match(typed, {each.sheet.name: each for each in table.magisters.values()}, "character")


def acting(table: Table, typed: str | None = None) -> Magister:
    """The character that the actor plays: the one they name, or else their active one."""
    if typed is not None:
        return played(table, named(table, typed).id)
    require(table.server.id, "needs-a-server")
    if magister := active(table, table.user):
        return magister
    raise RuleError("orator-has-no-character" if table.is_orator else "no-character")


def owned(table: Table, typed: str | None = None) -> Magister:
    """The same, for what a borrower may not do."""
    return require_owner(table, acting(table, typed))


def require_owner(table: Table, magister: Magister) -> Magister:
    require(table.owns(magister), "owner-only", who=magister.who)
    return magister


def present(table: Table, character: int) -> Magister:
    require(character in table.magisters, "character-gone")
    return table.magisters[character]


def played(table: Table, character: int) -> Magister:
    magister = present(table, character)
    require(table.plays(magister), "not-your-character", who=magister.who)
    return magister


def require_room(table: Table, magister: Magister) -> None:
    others = [each for each in table.magisters.values() if each.id != magister.id]
    name = magister.sheet.name
    require(all(fold(each.sheet.name) != fold(name) for each in others), "name-taken", name=name)
    owned_too = sum(each.owner == magister.owner for each in others)
    require(owned_too < MAX_CHARACTERS, "too-many-characters", most=MAX_CHARACTERS)


def save(table: Table, magister: Magister) -> None:
    """Store a character whose name, owner or Atouts' names may be new."""
    require_room(table, magister)
    if before := table.magisters.get(magister.id):
        atout_uses.follow_renames(table, before, magister.sheet)
    table.put(magister)


def choose(table: Table, magister: Magister) -> None:
    """Make it the actor's active character."""
    if magister.owner == table.user:
        table.put(replace(magister, chosen=table.number))
    elif magister.loan:
        table.put(replace(magister, loan=replace(magister.loan, chosen=table.number)))
