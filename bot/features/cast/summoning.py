"""Bring NPCs into play. One name is one NPC, who keeps his wounds and his weapon; a numbered group lasts one scene."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.context import Context
from bot.core.reading import names, notation
from bot.core.reading.texts import clean_line, unhidden
from bot.i18n import text
from bot.model.cast import MAX_CAST, Npc
from bot.model.phrases import Phrase, term
from bot.model.values import entry_number
from ordo_rules.character import require_name
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel, rallied
from ordo_rules.weapons import Weapon

from . import npcs

_NEW = ""  # the answer that is no NPC's name
_MOST_NAMESAKES = 6


def summon(
    ctx: Context,
    model: NpcLevel | Npc,
    name: str | None = None,
    weapon: Weapon | None = None,
    count: int = 1,
    *,
    taken: Collection[str] = (),
    several: bool = False,
) -> list[Npc]:
    """NPCs who are to fight. ``taken`` holds the names of the fight that they join; ``several``, namesakes come too."""
    given = unhidden(clean_line(name or "")) or (model.name if isinstance(model, Npc) else "")
    seated = [*taken, *npcs.fighting(ctx)]
    if count > 1 or several or (npcs.members(given, seated) and not names.find(given, seated)):
        return _group(ctx, _after(ctx, model, given, weapon), count, seated)
    npc = _individual(ctx, model, given, weapon)
    if npc.key in map(fold, taken if given else seated) or (not given and npcs.members(npc.name, seated)):
        there = next((each for each in npcs.fighting(ctx).values() if given and each.key == npc.key), None)
        back = there and _back_in(ctx, npc, down=not npcs.is_standing(ctx, there))
    else:
        back = _back_in(ctx, npc, down=True) if npc.is_out else npc
    if back is None:
        return _group(ctx, replace(npc, name=npcs.stem(npc.name)), 1, [*seated, npc.name])
    return [_kept(ctx, back, weapon, seen=True) if given else back]


def call_on(ctx: Context, model: NpcLevel | Npc, name: str | None = None, count: int = 1, *, seen: bool) -> list[Npc]:
    """NPCs who only roll, in whatever state they are. ``seen`` is false for a secret roll."""
    given = unhidden(clean_line(name or "")) or (model.name if isinstance(model, Npc) else "")
    if count > 1:
        return _group(ctx, _after(ctx, model, given, None), count, ())
    npc = _individual(ctx, model, given, None)
    return [_kept(ctx, npc, None, seen=seen) if given else npc]


def recognise(ctx: Context, typed: str, *, recalled: bool = False) -> Npc | None:
    """The NPC whom a name means, or None for a new one. The Orator is asked about a name that is close to another.

    A name that is ``recalled`` came with no level, so is more likely an old one: a word that fits one NPC finds him.
    """
    reached, key = npcs.within_reach(ctx), fold(typed)
    if npc := next((each for each in (*reached.values(), *ctx.cast.values()) if each.key == key), None):
        return npc
    older = [name for name, each in reached.items() if each.id and entry_number(each.id) != ctx.work.number]
    fits = names.fitting(typed, older)
    if recalled and len(fits) == 1 and not npcs.given_away(ctx, [reached[fits[0]]], typed):
        return reached[fits[0]]
    if not (close := fits or names.resembling(typed, older)):
        return None
    options = names.options(close[:_MOST_NAMESAKES]) | {_NEW: term("button-new-npc", name=typed)}
    return reached.get(ctx.choose(names.question(typed), options))


def _individual(ctx: Context, model: NpcLevel | Npc, name: str, weapon: Weapon | None) -> Npc:
    """A level given with his name holds for this scene only, unless he had none, and does not fell him by itself."""
    if isinstance(model, Npc) and name == model.name:
        npc = npcs.with_level(ctx, npcs.within_reach(ctx).get(name, model))
    elif known := name and recognise(ctx, name):
        level = npcs.with_level(ctx, model).sure_level if isinstance(model, Npc) else model
        npcs.with_level(ctx, known, level)
        npc = replace(known, level=level, sang=known.sang if known.is_out else rallied(level, known.wounds, known.sang))
    else:
        return _after(ctx, model, name, weapon)
    return replace(npc, weapon=weapon or npc.weapon)


def _after(ctx: Context, model: NpcLevel | Npc, name: str, weapon: Weapon | None) -> Npc:
    """A new NPC, with the figures of a model but none of its wounds. A name of the cast is its own model."""
    namesake = next((each for each in npcs.known(ctx).values() if name and names.is_same(name, each.name)), None)
    if isinstance(model, Npc):
        level = npcs.with_level(ctx, model).level
        fresh = Npc(name=name, level=level, weapon=weapon or model.weapon, sang=model.sang)
    elif namesake:
        sang = namesake.sang if model is namesake.level else None
        fresh = Npc(name=name, level=model, weapon=weapon or namesake.weapon, sang=sang)
    else:
        fresh = Npc(name=name or text(ctx.language, "npc"), level=model, weapon=weapon)
    require_name(fresh.name)
    return fresh


def _group(ctx: Context, model: Npc, count: int, taken: Collection[str]) -> list[Npc]:
    """One who comes alone bears no name of another fight, or he would be taken for that one."""
    for each in [each for each in ctx.cast.values() if not each.copied and names.is_same(each.name, model.name)]:
        ctx.work.put(replace(each, copied=True))
    avoided = [*(each.name for each in ctx.cast.values()), *(npcs.fighting_elsewhere(ctx) if count == 1 else ())]
    numbered = npcs.numbered(model.name, count, taken, avoided)
    return [Npc(name=name, level=model.level, weapon=model.weapon, sang=model.sang) for name in numbered]


def _back_in(ctx: Context, npc: Npc, *, down: bool) -> Npc | None:
    """One who is out, or is already fighting. None if the Orator would rather have another of that name."""
    options: dict[str, Phrase] = {"back": term("button-npc-back")} if down else {}
    if down and npc.wounds:
        options = {"back": term("button-npc-back-wounded"), "healed": term("button-npc-back-healed")}
    question = term("which-npc-out" if npc.is_out else "which-npc-left" if down else "which-npc-there", who=npc.who)
    match ctx.choose(question, options | {_NEW: term("button-another-npc", name=npcs.stem(npc.name))}):
        case "back":
            return replace(npc, sang=rallied(npc.sure_level, npc.wounds, npc.sang))
        case "healed":
            npcs.set_wounds(ctx, npc, 0)
            return replace(npc, wounds=0)
    return None


def _kept(ctx: Context, npc: Npc, weapon: Weapon | None, *, seen: bool) -> Npc:
    """A new name enters the cast, if there is room. A weapon given with an old one stays in his hand."""
    if record := ctx.cast.get(npc.id):
        npcs.revise(ctx, record, replace(record, weapon=weapon or record.weapon))
    elif _has_room(ctx, npc):
        ctx.work.put(npc := replace(npc, id=ctx.work.new_id(Npc)))
    if seen:
        npcs.appear(ctx, npc)
    return npc


def _has_room(ctx: Context, npc: Npc) -> bool:
    unfit = npc.name in npcs.within_reach(ctx) or notation.find_level(npc.name)
    return bool(ctx.work.server.id) and len(ctx.cast) < MAX_CAST and not unfit
