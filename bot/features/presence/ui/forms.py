"""The form of **Présents…**, and what the Orator is told of an aside."""

from discord import ui

from bot.features.presence import presence
from bot.features.presence.parties import TakenAside
from bot.features.presence.presence import PresenceForm
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import MOST_OPTIONS, Renderer, draw

from . import pieces

_MOST_LISTED = 5 * MOST_OPTIONS  # a form has five menus at most
_MOST_TYPED = 1000


@draw.register
def draw_presence_form(view: PresenceForm, renderer: Renderer) -> ui.Modal:
    label, names = renderer.label, {each.id: each.sheet.name for each in view.offered}
    if len(names) > _MOST_LISTED:
        field = text_field(
            "who", label("field-present"), most=_MOST_TYPED, hint=label("hint-present-typed"), required=True
        )
    else:
        hint = label("hint-present")
        field = menu_field(
            "present", label("field-present"), names, view.present, hint=hint, required=False, several=True
        )
    return form(renderer, label("form-presence"), [field], presence.say_who, view.stamp)


@draw.register
def draw_taken_aside(view: TakenAside, renderer: Renderer) -> Post:
    return Post([renderer.say("scene-taken-aside", who=view.who)], [pieces.button(renderer)])
