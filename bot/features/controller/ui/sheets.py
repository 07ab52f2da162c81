"""A sheet with its controls, and as it is shown to the table."""

from bot.core.table import stories
from bot.features.controller import rolling
from bot.features.controller.opening import PublicSheet
from bot.features.sheets import characters
from bot.features.sheets.characters import SheetView
from bot.features.sheets.ui.sheets import public_sheet, whole_sheet
from bot.model.magister import ReservedSheet
from bot.ui.drawing.markup import RULE, big, small
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import Renderer, draw

from .sheet_controls import sheet_controls


@draw.register
def draw_sheet_view(view: SheetView, renderer: Renderer) -> Post:
    say, magister = renderer.say, view.magister
    lines = whole_sheet(renderer, magister, secrets=view.secrets)
    post = renderer.paged(big(say.word(magister.who)), lines, view.page, characters.turn_page, magister.id)
    post.thumbnail = magister.portrait
    if isinstance(magister, ReservedSheet):
        post.footer += [RULE, small(say("reserve-hint"))]
    post.controls = sheet_controls(renderer, magister, list(post.controls))
    if asked := rolling.asked(renderer.ctx, magister).values():
        subjects = [stories.at_difficulty(each.subject, each.difficulty) for each in asked]
        post.footer += [RULE, say("sheet-asked", subjects=subjects)]
        post.tone = Tone.WAITING
    elif magister.sheet.vitals.conscious and magister.id in renderer.ctx.magisters:
        post.footer += [RULE, small(say("sheet-hint"))]
    return post


@draw.register
def draw_public_sheet(view: PublicSheet, renderer: Renderer) -> Post:
    return public_sheet(renderer, view.magister)
