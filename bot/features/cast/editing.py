"""``/cast``. What an Orator does here stays between Orators."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.core import edits
from bot.core.actions import Call, Form, change, query
from bot.core.context import Context
from bot.core.panels import LivePanel
from bot.core.reading import notation
from bot.core.reading.texts import clean_line, clean_link, clean_note, clean_prose, unhidden
from bot.core.secrets import portraits
from bot.model.cast import MAX_CAST, Npc
from bot.model.items import Part
from bot.model.phrases import term
from bot.model.pictures import Picture
from ordo_rules.character import require_name
from ordo_rules.errors import RuleError, require
from ordo_rules.npcs import require_sang

from . import npcs, profiles, summoning


@dataclass(frozen=True, slots=True)
class CastList(LivePanel):
    page: int = 0

    def query(self, ctx: Context) -> Call:
        return show(self.page)


@dataclass(frozen=True, slots=True)
class NpcSheet(LivePanel):
    npc: int

    def query(self, ctx: Context) -> Call | None:
        return edit(ctx.cast[self.npc].name) if self.npc in ctx.cast else None


@dataclass(frozen=True, slots=True)
class NpcEditForm:
    npc: Npc


@change("cast-add")
async def add(
    ctx: Context,
    name: str,
    level: str | None = None,
    weapon: str | None = None,
    sang: int | None = None,
    note: str | None = None,
    portrait: str | None = None,
    description: str | None = None,
    image: Picture | None = None,
) -> None:
    """A name that is taken is that NPC's: he keeps his wounds, and whatever is not given."""
    ctx.require_secrets()
    require_npc_name(name := clean_line(name))
    require_sang(sang)
    fields: dict[str, Any] = {
        "level": level and notation.level(level, ctx=ctx),
        "weapon": weapon and notation.weapon(weapon, ctx=ctx),
        "sang": sang,
        "note": ctx.written(clean_note(note, public=False)),
        "portrait": clean_link(portrait or ""),
    }
    given = {field: value for field, value in fields.items() if value}
    if image or "portrait" in given:  # either takes the place of the other
        given |= {"image": image, "portrait": "" if image else given["portrait"]}
    found = summoning.recognise(ctx, name) or Npc(name=name)
    before = ctx.cast.get(found.id) or enrol(ctx, found)
    after = replace(before, prepared=True, **given)
    is_all_asked = await portraits.confirm(ctx, [(before, after)]) and not (
        level or weapon or sang or note or description
    )
    if before.prepared and not is_all_asked:
        ctx.confirm(term("confirm-cast-again", who=before.who))
    npcs.revise(ctx, before, after, given)
    if words := clean_prose(description or ""):
        item = await profiles.item_of(ctx, before)
        profiles.save(ctx, before.id, replace(item, players=Part.of(words, ctx.user, item.players.pictures)))
    key = "entry-cast-edited" if before.id == found.id else "entry-cast-added"
    ctx.journal.record(term(key, who=before.who), secret_of=ctx.user)
    ctx.out.show_private(NpcSheet(before.id))


def enrol(ctx: Context, npc: Npc) -> Npc:
    """One who is fighting keeps his seat, and the table knows him already."""
    require(len(ctx.cast) < MAX_CAST, "cast-full", most=MAX_CAST)
    ctx.work.put(enrolled := replace(npc, id=ctx.work.new_id(Npc)))
    if npc.name in npcs.fighting(ctx):
        npcs.appear(ctx, enrolled)
    npcs.change_in_fights(ctx, npc, enrolled, ["id"])
    return ctx.cast[enrolled.id]


@query("cast", button=True)
def show(ctx: Context, page: int = 0) -> None:
    if ctx.click:
        ctx.require_private_click()
    ctx.display(CastList(page))


@query("cast-sheet")
def edit(ctx: Context, name: str) -> None:
    ctx.require_secrets()
    ctx.out.show_private(NpcSheet(npcs.named(ctx, name).id))


@query("cast-form", button=True)
def ask_changes(ctx: Context, npc: int) -> None:
    ctx.out.show_private(NpcEditForm(_opened(ctx, npc)))


@change("cast-edit", button=True)
async def save(ctx: Context, npc: int, form: Form) -> None:
    await apply(ctx, _opened(ctx, npc), form)
    ctx.display(NpcSheet(npc))


async def apply(ctx: Context, before: Npc, form: Form) -> None:
    """The form of his figures. A new link takes the place of an uploaded portrait."""
    typed = edits.changed(form)
    readers: dict[str, Callable[[str], Any]] = {
        "level": lambda level: notation.level(level, ctx=ctx) if level else before.level,
        "weapon": lambda weapon: notation.usual_weapon(weapon, ctx=ctx),
        "sang": lambda sang: notation.number(sang, term("gauge-sang")) if sang.strip() else None,
        "note": lambda note: ctx.written(clean_note(note, public=False)),
        "portrait": clean_link,
    }
    after = replace(
        before, prepared=True, **{name: read(typed[name]) for name, read in readers.items() if name in typed}
    )
    if after.portrait and after.portrait != before.portrait:
        after = replace(after, image=None)
    require_sang(after.sang)
    require(after != before, "npc-unchanged")
    edits.ask_before_replacing(ctx, form, "note", before.note)
    await portraits.confirm(ctx, [(before, after)])
    npcs.revise(ctx, before, after)
    ctx.journal.record(term("entry-cast-edited", who=after.who), secret_of=ctx.user)


def require_npc_name(name: str) -> None:
    require_name(unhidden(name))
    require(not notation.find_level(name), "npc-named-like-a-level", name=name)


def rename(ctx: Context, npc: Npc, name: str) -> None:
    """Not while he fights: the table would learn the new name from the fight's card."""
    require_npc_name(name)
    require(not npcs.seats(ctx, npc), "npc-is-fighting", who=npc.who)
    require(npcs.called(ctx, name) in (None, npc), "npc-exists", name=name)
    ctx.work.put(npc.renamed(name, ctx.work.number))


@change("cast-heal", button=True)
def heal(ctx: Context, npc: int) -> None:
    if (hurt := _opened(ctx, npc)).wounds:
        npcs.set_wounds(ctx, hurt, 0)
        ctx.journal.record(term("entry-cast-healed", who=hurt.who), secret_of=ctx.user)
    ctx.display(NpcSheet(npc))


@change("cast-remove")
async def remove(ctx: Context, name: str) -> None:
    """Not in mid-fight: an undo would bring him back without the wounds that he took since."""
    ctx.require_secrets()
    npc = npcs.named(ctx, name)
    require(not npcs.seats(ctx, npc), "npc-in-a-fight", who=npc.who)
    ctx.work.drop(npc)
    if (item := await profiles.item_of(ctx, npc)).id:
        ctx.work.drop(item)
    ctx.journal.record(term("entry-cast-removed", who=npc.who), secret_of=ctx.user)


def _opened(ctx: Context, npc: int) -> Npc:
    ctx.require_secrets()
    ctx.require_private_click()
    if npc not in ctx.cast:
        raise RuleError("npc-gone")
    return ctx.cast[npc]
