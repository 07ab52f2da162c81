"""**Présents…**: the Orator says who is in this channel's scene."""

from dataclasses import dataclass

from bot.core import edits
from bot.core.actions import Form, change, query
from bot.core.context import Context
from bot.core.views import Note
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules.errors import require

from . import parties, scenes


@dataclass(frozen=True, slots=True)
class PresenceForm:
    offered: list[Magister]
    present: set[int]
    stamp: str


@query("presence", button=True)
def ask(ctx: Context) -> None:
    ctx.require_orator()
    require(offered := _offered(ctx), "nobody-at-the-table")
    ctx.out.show_private(PresenceForm(offered, scenes.ids(scenes.here(ctx)), _stamp(offered)))


@change("presence-set", button=True)
def say_who(ctx: Context, stamp: str, form: Form) -> None:
    """``stamp`` is of those whom the form listed: someone who has come since was not left unticked."""
    ctx.require_orator()
    offered = _offered(ctx)
    if "who" in form:
        let_in = scenes.let_in(ctx, offered)
        wanted = parties.read(ctx, form["who"], let_in, let_in)
    else:
        require(stamp == _stamp(offered), "table-changed")
        wanted = _ticked(ctx, form, offered)
    if parties.gather(ctx, wanted):
        ctx.journal.record(*told(ctx))
    else:
        ctx.out.show_private(Note(term("scene-unchanged"), tuple(told(ctx))))


def told(ctx: Context) -> list[Phrase]:
    """Who is here, then who is not. It never says where they are, nor tells an aside from an absence."""
    present, absent = scenes.here(ctx), scenes.absent(ctx)
    heading = term("entry-scene", who=[each.who for each in present]) if present else term("entry-scene-empty")
    return [heading, term("scene-without", who=absent)] if present and absent else [heading]


def _ticked(ctx: Context, form: Form, offered: list[Magister]) -> list[Magister]:
    """A form left open reverts no change made since."""
    present = scenes.here(ctx)
    if "present" not in edits.changed(form):
        return present
    now = "\n".join(sorted(str(each.id) for each in present))
    require(form["present"] == now or edits.still_shows(form, "present", now), "scene-changed")
    return [each for each in offered if str(each.id) in form["present"].split()]


def _offered(ctx: Context) -> list[Magister]:
    table = scenes.table(ctx)
    return [*table, *scenes.others(scenes.here(ctx), table)]


def _stamp(offered: list[Magister]) -> str:
    return edits.fingerprint(str(sorted(scenes.ids(offered))))
