"""The controls under a sheet, from which a whole evening can be played."""

from collections.abc import Sequence

from discord.utils import as_chunks

from bot.core import pending
from bot.core.reading.names import tag
from bot.features.controller import gauges, opening, rolling
from bot.features.controller.gauges import Move, Offer
from bot.features.controller.rolling import Requests
from bot.features.dossier import browsing
from bot.features.evolution import evolution
from bot.features.sheets import characters
from bot.features.sheets.characters import SheetView
from bot.features.sheets.drafting import drafts
from bot.model.cards import Click
from bot.model.magister import Magister
from bot.model.phrases import term
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import MAIN, MOST_OPTIONS, PLAIN, Renderer
from bot.ui.following.subjects import Asked, only_under
from ordo_rules import progression
from ordo_rules.obscur import SACRIFICE_YIELD

_APTITUDE_ROW = 4  # a phone wraps it in two even lines
_PHONE_LINE, _BUTTON_MARGINS = 37, 4  # characters

only_under(
    lambda character: Asked(characters.turn_to(character), SheetView, Click(), character),
    [rolling.roll, rolling.answer, rolling.call_atout, gauges.move, gauges.ask_routine, evolution.open_shop],
)
only_under(
    lambda character: Asked(characters.details(character, 0), SheetView, Click(), character), [opening.show_table]
)


def sheet_controls(renderer: Renderer, magister: Magister, asked: Requests, held: list[Magister]) -> list[Control]:
    """Only what this person can do with this character as it stands."""
    ctx, label = renderer.ctx, renderer.label
    others = {each.id: each.sheet.name for each in held[:MOST_OPTIONS] if each.id != magister.id}
    aptitudes = _aptitudes(renderer, magister, asked)
    return [
        *(control for row in as_chunks(aptitudes, _APTITUDE_ROW) for control in (*row, NEW_ROW)),
        *_atouts(renderer, magister),
        *_gauge(renderer, magister, "obscur", gauges.obscur_offers(magister.sheet.vitals)),
        *_gauge(renderer, magister, "sang", gauges.sang_offers(ctx, magister)),
        *renderer.menus(label("menu-other-sheet"), opening.other_sheet, others),
        NEW_ROW,
        *_awaiting(renderer, magister),
        *_last_row(renderer, magister),
    ]


def details_controls(renderer: Renderer, magister: Magister) -> list[Control]:
    controls = [renderer.button(renderer.label("button-to-sheet"), characters.turn_to(magister.id))]
    if renderer.ctx.owns(magister):
        controls.append(renderer.button(renderer.label("button-show-table"), opening.show_table(magister.id)))
    return controls


def _awaiting(renderer: Renderer, magister: Magister) -> list[Control]:
    """Each posts its card again."""
    label, awaiting = renderer.label, rolling.awaiting(renderer.ctx, magister)
    if len(awaiting) == 1:
        what = label("button-awaited", what=term(f"card-{awaiting[0].KIND}"))
        return [renderer.button(what, pending.reopen(awaiting[0].id), style=MAIN)]
    cards = {
        card.id: label("owed", what=term(f"card-{card.KIND}"), number=str(card.number), who=magister.who)
        for card in awaiting[:MOST_OPTIONS]
    }
    return renderer.menus(label("menu-awaited"), pending.reopen, cards)


def _aptitudes(renderer: Renderer, magister: Magister, asked: Requests) -> list[Control]:
    sheet = magister.sheet
    buttons = [
        renderer.button(
            f"{each.label} {sheet.aptitudes[each]}D",
            rolling.answer(magister.id, asked[each].id, each)
            if each in asked
            else rolling.roll(magister.id, each, False),
            style=MAIN if each in asked else PLAIN,
        )
        for each in rolling.rollable(magister)
    ]
    if pool := asked.get(None):
        label = renderer.label.word(pool.subject)
        buttons.append(renderer.button(label, rolling.answer(magister.id, pool.id), style=MAIN))
    return buttons


def _atouts(renderer: Renderer, magister: Magister) -> list[Control]:
    """They get one line of a phone: their buttons if those fit, or else a menu."""
    ready = rolling.ready_atouts(renderer.ctx, magister) if magister.sheet.vitals.conscious else []
    labels = {tag(each.name): renderer.label("button-atout", name=each.name, level=each.level) for each in ready}
    if len(labels) > 1 and sum(len(each) + _BUTTON_MARGINS for each in labels.values()) > _PHONE_LINE:
        return renderer.menus(renderer.label("menu-atout"), rolling.call_atout, labels, magister.id)
    return [renderer.button(label, rolling.call_atout(magister.id, name)) for name, label in labels.items()]


def _gauge(renderer: Renderer, magister: Magister, gauge: str, offers: Sequence[Offer]) -> list[Control]:
    options = {}
    for kind, figure in offers:
        values = {"who": renderer.ctx.magisters[figure].who} if kind is Move.AID else {"points": figure}
        options[gauges.token((kind, figure))] = renderer.label(f"move-{kind}", gain=SACRIFICE_YIELD, **values)
    return renderer.menus(renderer.label(f"gauge-{gauge}"), gauges.move, options, magister.id, gauge)


def _last_row(renderer: Renderer, magister: Magister) -> list[Control]:
    ctx, sheet = renderer.ctx, magister.sheet
    calls = {"button-details": characters.details(magister.id, 0), "button-dossier": browsing.show(True)}
    if sheet.vitals.conscious:
        calls["button-routine"] = gauges.ask_routine(magister.id)
    if sheet.vitals.dead and magister.owner == ctx.user:
        calls["button-new-magister"] = drafts.create_another()
    if ctx.owns(magister) and not sheet.vitals.dead and sheet.evolution >= min(progression.SPECIALITY_COSTS.values()):
        calls["button-evolve"] = evolution.open_shop(magister.id)
    return [renderer.button(renderer.label(key), call) for key, call in calls.items()]
