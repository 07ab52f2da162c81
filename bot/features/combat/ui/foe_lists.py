"""A list of foes to correct: what was read, and menus for one of its groups."""

from bot.features.combat.foes import lists
from bot.features.combat.foes.lists import Fix
from bot.features.combat.foes.reading import is_repeated
from bot.features.combat.records.foe_lists import FoeListCard, FoeRow
from bot.ui.drawing.markup import small, title
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw_card
from bot.ui.drawing.wording import Wording
from bot.ui.pieces.labels import CONTACT_LABELS, RANGED_LABELS
from bot.ui.pieces.notices import draw_confirm_card
from bot.ui.pieces.parts import cancel_button
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import MAX_NPCS


@draw_card.register
def draw_foe_list(card: FoeListCard, renderer: Renderer, seat: int | None) -> Post:
    if card.done or card.is_closed(renderer.ctx):
        return draw_confirm_card(card, renderer, seat)
    say, label = renderer.say, renderer.label
    lines = [title(say.word(card.question))]
    rows, cast = lists.filled_rows(renderer.ctx, card), lists.cast_with(renderer.ctx, card.coming)
    shown = lists.pointed(card, rows)
    for at, row in enumerate(rows):
        lines.append("▸ " * (at == shown and len(card.rows) > 1) + _told(say, row))
        lines.append(small(say("foe-row-unread", typed=row.unread)) if row.unread and row.count != 0 else "")
        lines.append(small(say("foe-row-repeated")) if row.name in cast and is_repeated(rows, at) else "")
    confirm = lists.confirm(lists.stamp_of(rows))
    buttons = [renderer.button(label("button-confirm"), confirm, style=MAIN), cancel_button(renderer)]
    if card.rows[shown].unread:
        buttons.append(renderer.button(label("button-foe-name"), lists.fix(shown, Fix.NAME, "unread")))
    return Post(lines, [*_menus(rows, shown, renderer), *buttons], Tone.WAITING)


def _told(say: Wording, row: FoeRow) -> str:
    name = say.word(row.name) or say("npc")
    if row.count == 0:
        return f"{name} · {say('foe-row-removed')}"
    counted = say("foe-row-no-count") if row.count is None else f"× {row.count}" * (row.count > 1)
    level = say(f"level-{row.level.value}") if row.level else say("foe-row-no-level")
    weapon = say.word(row.weapon.name or row.weapon.label) if row.weapon else ""
    return " · ".join(filter(None, [f"{name} {counted}".strip(), level, weapon]))


def _menus(rows: list[FoeRow], at: int, renderer: Renderer) -> list[Control]:
    label = renderer.label
    groups = {index: _told(label, row).replace("**", "") for index, row in enumerate(rows) if index != at}
    counts = {count: str(count) for count in range(1, MAX_NPCS + 1)} | {0: label("foe-remove")}
    namesakes = lists.namesakes(renderer.ctx, rows[at])
    levels = {key: label.inline([npc.name, npc.level or ""]) for key, npc in namesakes.items()}
    levels |= {each.value: label.word(each) for each in NpcLevel}
    return [
        *renderer.menus(label("field-level"), lists.fix, levels, at, Fix.LEVEL),
        *renderer.menus(label("foe-count"), lists.fix, counts, at, Fix.COUNT),
        *renderer.menus(label("field-contact-weapon"), lists.fix, CONTACT_LABELS, at, Fix.CONTACT),
        *renderer.menus(label("field-ranged-weapon"), lists.fix, RANGED_LABELS, at, Fix.RANGED),
        *renderer.menus(label("foe-other-row"), lists.show_row, groups),
    ]
