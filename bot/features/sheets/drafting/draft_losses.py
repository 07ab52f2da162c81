"""What the story must not miss when an Orator's edit is how it happened: a fall, and an Atout that is lost."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.table import stories
from bot.model.magister import Magister, ReservedSheet
from bot.model.phrases import Phrase, term
from ordo_rules import atouts
from ordo_rules.character import Atout
from ordo_rules.names import fold
from ordo_rules.vitals import State


def settled(ctx: Context, before: Magister, after: Magister) -> tuple[Magister, list[Phrase]]:
    """The edited Magister, and what to tell. Where it has less in Atouts, the Orator says whether that is a loss."""
    state = after.sheet.vitals.state
    fell = state is not before.sheet.vitals.state and state in (State.AGONY, State.DEAD)
    told = [term(f"now-{state.value}", who=after.who)] if fell else []
    told += stories.survival(after.who, before.sheet.vitals, after.sheet.vitals)
    points = atouts.total(before.sheet) - atouts.total(after.sheet)
    if points <= 0 or state is State.DEAD or isinstance(after, ReservedSheet):
        return after, told
    lowered = _lowered(before, after)
    names = [before.words(each.name) for each in lowered]
    choices = {each: term(f"choice-atout-{each}") for each in ("loss", "correction")}
    if ctx.choose(term("ask-atout-loss", who=before.who, names=names, points=points), choices) == "correction":
        return after, told
    after = replace(after, sheet=atouts.free(after.sheet, points))
    for atout, left in lowered.items():
        name = before.words(atout.name)
        told.append(term("entry-atout-lost", who=after.who, name=name, before=atout.level, after=left))
    return after, [*told, term("atout-points", points=after.sheet.atout_points)]


def _lowered(before: Magister, after: Magister) -> dict[Atout, int]:
    """Each with the level that it has left."""
    now = {fold(each.name): each.level for each in after.sheet.atouts}
    return {each: left for each in before.sheet.atouts if (left := now.get(fold(each.name), 0)) < each.level}
