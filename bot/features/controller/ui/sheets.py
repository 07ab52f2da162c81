"""A sheet as the place to play from, its details, and the sheet as it is shown to the table."""

from discord import ui

from bot.core.edits import TYPED
from bot.core.reading.texts import MAX_NOTE
from bot.core.table import roster, stories
from bot.features.controller import gauges, rolling
from bot.features.controller.gauges import RoutineForm
from bot.features.controller.opening import PublicSheet
from bot.features.rolls.records import AskCard
from bot.features.sheets import characters
from bot.features.sheets.characters import SheetView
from bot.features.sheets.ui.sheets import condition, public_sheet, whole_sheet
from bot.model.magister import Magister, ReservedSheet
from bot.model.phrases import term
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.markup import RULE, big, small, spaced, title
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import MOST_OPTIONS, Renderer, draw
from bot.ui.pieces import gauges as gauge_lines
from bot.ui.pieces.sheet_lines import levels_line

from .sheet_controls import details_controls, sheet_controls


@draw.register
def draw_sheet_view(view: SheetView, renderer: Renderer) -> Post:
    magister = view.magister
    is_played = magister.id in renderer.ctx.magisters and renderer.ctx.plays(magister)
    post = _front(renderer, magister) if is_played and view.page is None else _details(renderer, view, is_played)
    post.thumbnail = magister.portrait
    return post


@draw.register
def draw_public_sheet(view: PublicSheet, renderer: Renderer) -> Post:
    return public_sheet(renderer, view.magister)


@draw.register
def draw_routine_form(view: RoutineForm, renderer: Renderer) -> ui.Modal:
    label, magister = renderer.label, view.magister
    most = min(magister.sheet.vitals.obscur, MOST_OPTIONS - 1)
    costs = {points: label("routine-cost", points=points) for points in range(most + 1)}
    fields = [
        text_field(TYPED + "reason", label("field-routine"), most=MAX_NOTE, hint=label("hint-routine"), required=True),
        menu_field("points", label("gauge-obscur"), costs, [0], hint=label("hint-spell")),
    ]
    heading = label("form-routine", who=magister.who)
    return form(renderer, heading, fields, gauges.declare, magister.id, renderer.ctx.work.state.entries)


def _front(renderer: Renderer, magister: Magister) -> Post:
    """An Aptitude is either a button or a figure."""
    say, sheet = renderer.say, magister.sheet
    rollable = rolling.rollable(magister)
    figures = levels_line({each: dice for each, dice in sheet.aptitudes.items() if each not in rollable})
    lines = [
        spaced(title(say.word(magister.who)), *condition(renderer, magister)),
        gauge_lines.state(say, sheet.vitals),
        gauge_lines.both(sheet.vitals),
        figures,
    ]
    asked, held = rolling.asked(renderer.ctx, magister), roster.held_by(renderer.ctx, renderer.ctx.user)
    post = Post(lines, sheet_controls(renderer, magister, asked, held))
    if asked:
        subjects = [_request(each) for each in asked.values()]
        post.footer.append(say("sheet-asked", subjects=subjects))
        post.tone = Tone.WAITING
    dead = {each.id: each.sheet.vitals.dead for each in held}
    if magister.id in dead and dead[held[0].id] and not all(dead.values()):
        post.footer.append(small(say("sheet-active-dead", who=held[0].who)))
    return post


def _request(card: AskCard) -> object:
    subject = stories.at_difficulty(card.subject, card.difficulty)
    return term("sheet-asked-secretly", subject=subject) if card.secret else subject


def _details(renderer: Renderer, view: SheetView, is_played: bool) -> Post:
    say, magister = renderer.say, view.magister
    lines = whole_sheet(renderer, magister, secrets=view.secrets)
    post = renderer.paged(big(say.word(magister.who)), lines, view.page or 0, characters.details, magister.id)
    if isinstance(magister, ReservedSheet):
        post.footer += [RULE, small(say("reserve-hint"))]
    if is_played:
        post.controls = [*details_controls(renderer, magister), *post.controls]
    return post
