"""``/scenario import``: its preview, the taps that settle it, and Confirmer. It all stays between Orators."""

import asyncio
from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, Stale, expect
from bot.core.reading import notation
from bot.core.views import Note
from bot.features.combat.foes import lists
from bot.features.combat.records.foe_lists import FoeRow
from bot.model.items import ItemKind
from bot.model.phrases import term
from ordo_rules.npcs import NpcLevel

from . import drafts, exporting, loge_items, merging, saving
from .merging import Plan, Update
from .records import Doubt, ImportCard, Preview

_REPLACE, _KEEP = "replace", "keep"
_NAMED = 9  # titles in a question


@change("scenario-offer")
def offer(ctx: Context, draft: str, preview: Preview, quotes: bool) -> None:
    ctx.require_secrets()
    card = ImportCard(id=ctx.work.number, author=ctx.user, draft=draft, preview=preview, quotes_for_players=quotes)
    ctx.open(card, private=True)


@change("scenario-quotes", button=True)
def choose_quotes(ctx: Context, for_players: bool) -> None:
    card = _clicked(ctx)
    expect(card.quotes_for_players != for_players)
    ctx.work.put(replace(card, quotes_for_players=for_players))


@change("scenario-level", button=True)
def settle_level(ctx: Context, at: int, level: NpcLevel) -> None:
    card = _clicked(ctx)
    _doubt(card, at, ItemKind.PERSON)
    expect(card.answers.get(at) != level)
    ctx.work.put(replace(card, answers=card.answers | {at: level.value}))


@change("scenario-foes", button=True)
def settle_foes(ctx: Context, at: int) -> None:
    """In the same list as ``/fight start`` opens."""
    card = _clicked(ctx)
    expect((doubt := _doubt(card, at, ItemKind.FIGHT)).rows)
    if not (rows := lists.confirmed(ctx)):
        raise lists.Unsure(doubt.rows, lists.cast_with(ctx, doubt.coming), doubt.coming)
    ctx.work.put(replace(card, answers=card.answers | {at: ", ".join(_typed(each, rows) for each in rows)}))


async def _plan(ctx: Context) -> Plan:
    card = _clicked(ctx)
    draft, existing = await drafts.fetch(ctx, card.draft), await loge_items.everything(ctx)
    notes = await exporting.exported_notes(ctx)
    return await asyncio.to_thread(merging.plan, draft, existing, card.quotes_for_players, card.answers, notes)


async def _plan_ahead(ctx: Context) -> Plan | None:
    try:
        return await _plan(ctx)
    except Stale:
        return None


@change("scenario-import", button=True, ahead=_plan_ahead)
async def confirm(ctx: Context) -> None:
    card = _clicked(ctx)
    plan = ctx.ahead if isinstance(ctx.ahead, Plan) else await _plan(ctx)
    replacing = _may_replace(ctx, [each for each in plan.updates if each.replaces_an_edit])
    taken = [(each, each.values if replacing else each.sparing) for each in plan.updates]
    unveiled = {at: values.title for at, (each, values) in enumerate(taken) if await saving.unveils(ctx, each, values)}
    kept = {} if _may_unveil(ctx, list(unveiled.values())) else unveiled
    changed = [
        each for at, (each, values) in enumerate(taken) if saving.save(ctx, each, values, keeps_portrait=at in kept)
    ]
    ctx.out.redrawn = _told(ctx, card, changed) if ctx.work.originals else Note(term("scenario-unchanged"))
    ctx.work.put(replace(card, done=True))


def _told(ctx: Context, card: ImportCard, changed: list[Update]) -> Note:
    added = sum(not each.before for each in changed)
    counts = term("scenario-counts", title=ctx.written(card.preview.title), added=added, updated=len(changed) - added)
    ctx.journal.record(term("entry-scenario-imported"), counts, secret_of=ctx.user)
    return Note(counts, (term("scenario-imported", number=str(ctx.work.number)),))


def _may_replace(ctx: Context, edited: list[Update]) -> bool:
    if not edited:
        return True
    question = term("scenario-edited", count=len(edited), titles=[each.sparing.title for each in edited[:_NAMED]])
    options = {_KEEP: term("button-scenario-keep"), _REPLACE: term("button-scenario-replace")}
    return ctx.choose(question, options) == _REPLACE


def _may_unveil(ctx: Context, names: list[str]) -> bool:
    question = term("scenario-portraits", count=len(names), titles=names[:_NAMED])
    options = {_KEEP: term("button-portrait-keep"), _REPLACE: term("button-portrait-show")}
    return not names or ctx.choose(question, options) == _REPLACE


def _clicked(ctx: Context) -> ImportCard:
    card = ctx.clicked(ImportCard)
    ctx.require_secrets()
    expect(card.pending)
    return card


def _doubt(card: ImportCard, at: int, kind: ItemKind) -> Doubt:
    if doubt := next((each for each in card.preview.doubts if (each.at, each.kind) == (at, kind)), None):
        return doubt
    raise Stale


def _typed(row: FoeRow, rows: list[FoeRow]) -> str:
    """Namesakes are counted, or the fight would ask again whether they are one."""
    has_namesake = sum(each.name == row.name for each in rows) > 1
    words = [
        str(row.count) if row.count != 1 or has_namesake else "",
        row.name,
        row.level,
        row.weapon and notation.weapon_text(row.weapon),
    ]
    return " ".join(str(each) for each in words if each)
