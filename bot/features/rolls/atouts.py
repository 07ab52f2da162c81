"""Calling on Atouts once per séance, and losing and replacing them."""

from dataclasses import dataclass, replace

from bot.core.actions import change, query
from bot.core.context import Context
from bot.core.panels import LivePanel
from bot.core.reading.texts import clean_line, unhidden
from bot.core.table import atout_reach, atout_uses, roster
from bot.features.approvals import approvals
from bot.model.cards import Attempt
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules import atouts, checks
from ordo_rules.character import Atout

from . import rolls


@dataclass(frozen=True, slots=True)
class AtoutList(LivePanel):
    magister: Magister

    def query(self, ctx: Context) -> None:
        """As it was asked: with no name, it is of whoever is active."""


@change("atout-use")
def use(ctx: Context, name: str, difficulty: int | None = None, character: str | None = None) -> None:
    magister, atout = atout_reach.find(ctx, name, character)
    check = atouts.check(magister.sheet, atout, difficulty, used=atout_uses.is_used(ctx, magister, atout))
    atout_uses.spend(ctx, magister, atout)
    attempt = Attempt(who=magister.who, check=checks.roll(check, ctx.dice))
    rolls.post(ctx, [attempt], term("atout-subject", name=magister.words(atout.name)))


@query("atout-list")
def list_atouts(ctx: Context, character: str | None = None) -> None:
    ctx.out.show_private(AtoutList(roster.acting(ctx, character)))


@change("atout-add")
def add(ctx: Context, name: str, speciality: str, level: int | None = None, character: str | None = None) -> None:
    magister = roster.owned(ctx, character)
    level = level or atouts.affordable_level(magister.sheet)
    atout = Atout(unhidden(clean_line(name)), unhidden(clean_line(speciality), "atouts"), level)
    ctx.work.put(replace(magister, sheet=atouts.add(magister.sheet, atout)))
    added = term(
        "entry-atout-added",
        who=magister.who,
        name=magister.words(atout.name),
        speciality=magister.words(atout.speciality),
        level=level,
    )
    approvals.submit(ctx, magister, [added])


@change("atout-lose")
def lose(ctx: Context, name: str, levels: int | None = None, character: str | None = None) -> None:
    ctx.require_orator()
    magister, atout = atout_reach.find(ctx, name, character)
    sheet = atouts.lose(magister.sheet, atout, levels)
    ctx.work.put(replace(magister, sheet=sheet))
    left = atout.level - (levels or atout.level)
    lost = term("entry-atout-lost", who=magister.who, name=magister.words(atout.name), before=atout.level, after=left)
    ctx.journal.record(lost, term("atout-points", points=sheet.atout_points))


@change("atout-rename")
def rename(ctx: Context, name: str, new_name: str, character: str | None = None) -> None:
    magister, atout = atout_reach.find(ctx, name, character)
    roster.require_owner(ctx, magister)
    renamed = replace(atout, name=unhidden(clean_line(new_name)))
    sheet = replace(magister.sheet, atouts=tuple(renamed if each is atout else each for each in magister.sheet.atouts))
    roster.save(ctx, replace(magister, sheet=sheet))
    told = term(
        "entry-atout-renamed", who=magister.who, before=magister.words(atout.name), after=magister.words(renamed.name)
    )
    ctx.journal.record(told, undo_by=UndoBy.AUTHOR)
