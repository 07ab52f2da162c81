"""What a renderer draws with: the context as the action left it, its language, and controls that call use cases."""

from collections.abc import Iterable, Mapping, Sequence
from functools import singledispatch
from typing import Any

from discord import ButtonStyle, ui

from bot.core.actions import Action, Call
from bot.core.context import Context
from bot.model.cards import Card
from bot.ui.delivery import custom_ids

from . import components
from .markup import small
from .posts import Control, Post, as_label, pages
from .wording import Medium, Wording

MOST_OPTIONS = 25
MAIN, PLAIN, DANGER = ButtonStyle.primary, ButtonStyle.secondary, ButtonStyle.danger


class Renderer:
    def __init__(self, ctx: Context, read: Any = None) -> None:
        self.ctx = ctx
        self.read = read  # see ``reading_ahead``
        self.card = 0  # the one that its controls act on
        self.say = Wording(ctx.language)
        self.label = Wording(ctx.language, Medium.PLAIN, ctx.member)

    @property
    def loge_id(self) -> int:
        """A Loge that is not stored yet has none to give: its controls find it by their channel."""
        return self.ctx.loge.id if self.ctx.work.state.entries or self.ctx.work.entry else 0

    def custom_id(self, verb: str, args: Iterable[object] = (), seat: int = 0) -> str:
        aside = custom_ids.ASIDE if self.card and self.ctx.actor.rights.aside else ""
        return custom_ids.write(verb, self.loge_id, self.card, seat, args, self.ctx.work.state.era) + aside

    def button(self, label: str, call: Call, *, seat: int = 0, style: ButtonStyle = PLAIN) -> Control:
        custom_id = self.custom_id(call.action.verb, call.args, seat)
        return components.button(as_label(label, 80), custom_id, style)

    def menus(
        self, placeholder: str, action: Action[...], options: Mapping[Any, str], *args: object, seat: int = 0
    ) -> list[Control]:
        """As many menus as the options need. The value picked is the use case's last argument."""
        listed = [(str(value), as_label(label, 100)) for value, label in options.items()]
        custom_id = self.custom_id(action.verb, args, seat)
        return [
            components.menu(placeholder, f"{custom_id}#{start}", listed[start : start + MOST_OPTIONS])
            for start in range(0, len(listed), MOST_OPTIONS)
        ]

    def menu_of(self, buttons: Sequence[Control], placeholder: str = "", suffix: str = "") -> Control:
        """``suffix`` tells apart the menus of one message."""
        options = [(each["custom_id"], each["label"]) for each in buttons]
        custom_id = self.custom_id(custom_ids.MENU) + suffix
        return components.menu(placeholder or self.label("menu-more"), custom_id, options)

    def paged(self, heading: str, lines: Sequence[str], page: int, action: Action[...], *args: object) -> Post:
        """One page of a long text. The page to turn to is the use case's last argument."""
        every = pages(lines)
        page = max(0, min(page, len(every) - 1))
        return self.page(heading, every[page], page, len(every), action, *args)

    def page(
        self, heading: str, lines: Sequence[str], page: int, count: int, action: Action[...], *args: object
    ) -> Post:
        """The same, where the caller has cut the pages."""
        turns = {page - 1: "button-previous", page + 1: "button-next"}
        controls = []
        for to, key in turns.items():
            if 0 <= to < count:
                controls.append(self.button(self.label(key), action(*args, to)))
        footer = [small(self.say("page", page=page + 1, pages=count))] if controls else []
        return Post([heading, *lines], controls, footer=footer)


@singledispatch
def draw(view: object, renderer: Renderer) -> Post | ui.Modal:
    """Each kind of view registers its renderer here."""
    raise NotImplementedError(type(view))


@singledispatch
def draw_card(card: Card, renderer: Renderer, seat: int | None) -> Post:
    """Each kind of card registers its renderer here. A seat asks for the card's private side."""
    raise NotImplementedError(type(card))
