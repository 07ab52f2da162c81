"""Calling on Atouts once per séance, and losing and replacing them."""

from dataclasses import dataclass, replace

from bot.game import atout_uses, roster
from bot.game.actions import change, query
from bot.game.names import match
from bot.game.sheets import approvals
from bot.game.table import Table
from bot.game.texts import clean_line
from bot.model.cards import Attempt
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules import atouts, checks
from ordo_rules.character import Atout

from . import rolls


@dataclass(frozen=True, slots=True)
class AtoutList:
    magister: Magister


@change("atout-use")
def use(table: Table, name: str, difficulty: int | None = None, character: str | None = None) -> None:
    magister, atout = _find(table, name, character)
    check = atouts.check(magister.sheet, atout, difficulty, used=atout_uses.is_used(table, magister, atout))
    atout_uses.spend(table, magister, atout)
    attempt = Attempt(who=magister.who, check=checks.roll(check, table.dice))
    rolls.post(table, [attempt], term("atout-subject", name=atout.name))


@query("atout-list")
def list_atouts(table: Table, character: str | None = None) -> None:
    table.whisper(AtoutList(roster.acting(table, character)))


@change("atout-add")
def add(table: Table, name: str, speciality: str, level: int | None = None, character: str | None = None) -> None:
    magister = roster.owned(table, character)
    level = level or atouts.affordable_level(magister.sheet)
    atout = Atout(clean_line(name), clean_line(speciality), level)
    table.put(replace(magister, sheet=atouts.add(magister.sheet, atout)))
    added = term("entry-atout-added", who=magister.who, name=atout.name, speciality=atout.speciality, level=level)
    approvals.submit(table, magister, [added])


@change("atout-lose")
def lose(table: Table, name: str, levels: int | None = None, character: str | None = None) -> None:
    table.require_orator()
    magister, atout = _find(table, name, character)
    sheet = atouts.lose(magister.sheet, atout, levels)
    table.put(replace(magister, sheet=sheet))
    left = atout.level - (levels or atout.level)
    lost = term("entry-atout-lost", who=magister.who, name=atout.name, before=atout.level, after=left)
    table.record(lost, term("atout-points", points=sheet.atout_points))


@change("atout-rename")
def rename(table: Table, name: str, new_name: str, character: str | None = None) -> None:
    magister, atout = _find(table, name, character)
    roster.require_owner(table, magister)
    renamed = replace(atout, name=clean_line(new_name))
    sheet = replace(magister.sheet, atouts=tuple(renamed if each is atout else each for each in magister.sheet.atouts))
    roster.save(table, replace(magister, sheet=sheet))
    told = term("entry-atout-renamed", who=magister.who, before=atout.name, after=renamed.name)
    table.record(told, undo_by=UndoBy.AUTHOR)


def within_reach(table: Table, character: str | None) -> dict[str, tuple[Magister, Atout]]:
    """An Orator who names no character reaches every Atout: their own by its name, others' as "Papa (Livia)"."""
    own = roster.active(table, table.user) if character is None and table.is_orator else roster.acting(table, character)
    found = {atout.name: (own, atout) for atout in own.sheet.atouts} if own else {}
    if character is None and table.is_orator:
        others = (each for each in roster.everyone(table) if each is not own)
        found |= {f"{atout.name} ({each.sheet.name})": (each, atout) for each in others for atout in each.sheet.atouts}
    return found


def _find(table: Table, name: str, character: str | None) -> tuple[Magister, Atout]:
    return match(name, within_reach(table, character), "atout")
