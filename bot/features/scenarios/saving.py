"""Write an import's updates as items and NPCs. Wounds, and the notes that players were given, are not touched."""

from dataclasses import replace
from typing import Any

from bot.core.context import Context
from bot.core.secrets import portraits
from bot.features.cast import editing, npcs
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind, Origin, Part
from bot.model.people import Text
from bot.model.pictures import Picture
from ordo_rules.names import fold

from .loge_items import LogeItem, Values
from .merging import Update, merged_pictures


async def unveils(ctx: Context, update: Update, values: Values) -> bool:
    """It would show players a new portrait. One who is fighting is known, though he is not in the cast."""
    before = update.before or LogeItem(Item(id=0, author=ctx.user))
    if values.kind is not ItemKind.PERSON or _is_untouched(ctx, before, update.origin, values):
        return False
    image = _portrait(before, _pictures(ctx, before.players_pictures, before.origin, update.origin, for_players=True))
    if before.npc:
        return await portraits.is_unveiled(ctx, before.npc, replace(before.npc, image=image))
    return bool(image) and values.title in npcs.fighting(ctx)


def save(ctx: Context, update: Update, values: Values, *, keeps_portrait: bool) -> bool:
    """Whether anything that a reader sees has changed."""
    if update.before and _is_untouched(ctx, update.before, update.origin, values):
        return False
    before = update.before or LogeItem(Item(id=0, author=ctx.user))
    is_person = values.kind is ItemKind.PERSON
    shown = _pictures(ctx, before.players_pictures, before.origin, update.origin, for_players=True)
    kept = _pictures(ctx, before.item.orators.pictures, before.origin, update.origin, for_players=False)
    image = before.npc.image if before.npc else None
    if is_person and not keeps_portrait:
        image = _portrait(before, shown)
    item = replace(
        before.item,
        id=before.item.id or ctx.work.new_id(Item),
        category=values.kind,
        title=None if is_person else _text(ctx, before.item.title, values.title),
        players=_part(ctx, before.item.players, values.players, tuple(each for each in shown if each != image)),
        orators=_part(ctx, before.item.orators, values.orators, kept),
        foes=_text(ctx, before.item.foes, values.foes),
        origin=update.origin,
        scenario=ctx.loge.scenarios if update.in_file else before.item.scenario,
    )
    if item != before.item:
        if before.item.id:
            ctx.work.adopt(before.item)
        ctx.work.put(item)
    if is_person:
        _save_npc(ctx, before.npc, values, item.id, image)
    return (values, shown, kept) != (before.values, before.players_pictures, before.item.orators.pictures)


def _portrait(before: LogeItem, shown: tuple[Picture, ...]) -> Picture | None:
    if shown != before.players_pictures:
        return next(iter(shown), None)
    return before.npc.image if before.npc else None


def _is_untouched(ctx: Context, before: LogeItem, origin: Origin, values: Values) -> bool:
    """As most are, at a later import."""
    return (before.origin, before.item.scenario, before.values) == (origin, ctx.loge.scenarios, values)


def _save_npc(ctx: Context, before: Npc | None, values: Values, item: int, image: Picture | None) -> None:
    """One who is fighting under that name keeps his seat, and the figures that the file does not give."""
    npc = before or editing.enrol(ctx, npcs.fighting(ctx).get(values.title) or Npc(name=values.title))
    is_free = fold(values.title) == npc.key or not npcs.called(ctx, values.title)
    named = npc.renamed(values.title, ctx.work.number) if is_free else npc
    after = replace(named, item=item, image=image, prepared=True)
    figures: dict[str, Any] = {"level": values.level, "weapon": values.weapon, "sang": values.sang}
    npcs.revise(ctx, npc, replace(after, **{name: each for name, each in figures.items() if each or before}))


def _text(ctx: Context, held: Text | None, words: str) -> Text | None:
    """Words that stay keep their author."""
    return held if held and held.words == words else ctx.written(words)


def _part(ctx: Context, held: Part, text: str, pictures: tuple[Picture, ...]) -> Part:
    return replace(held, pictures=pictures) if held.text == text else Part.of(text, ctx.user, pictures)


def _pictures(
    ctx: Context, held: tuple[Picture, ...], old: Origin | None, new: Origin, *, for_players: bool
) -> tuple[Picture, ...]:
    def files(origin: Origin | None) -> list[str]:
        return (
            [each.file for each in origin.pictures if each.file and each.for_players is for_players] if origin else []
        )

    if not (held or new.pictures):
        return ()
    by_file = {each.file: each for each in held}
    return tuple(by_file.get(e) or Picture(e, ctx.user) for e in merged_pictures([*by_file], files(old), files(new)))
