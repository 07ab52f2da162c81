"""The dossier's lists."""

from collections.abc import Iterable

from bot.core.context import Context
from bot.features.dossier import browsing, writing
from bot.features.dossier.browsing import Acquaintance, Described, Home, Shelf
from bot.features.dossier.documents import Document
from bot.features.dossier.search import searching
from bot.model.items import ItemKind
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.markup import big, small, title
from bot.ui.drawing.posts import Control, Post, clip
from bot.ui.drawing.reading_ahead import read_view
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces.notices import draw_card_view

SIGNS = dict(zip(ItemKind, "👤🔎📍💥📜", strict=True))
_NAME = 40  # characters


@draw.register
def draw_home(view: Home, renderer: Renderer) -> Post:
    say, lines, more = renderer.say, [], []
    for kind, page in view.pages.items():
        names = [*(name_of(renderer, each) for each in page.documents), "" if page.next is None else "…"]
        lines += [f"{SIGNS[kind]} {title(say(f'shelf-{kind}'))}", say.inline(names)]
        if page.next is not None:
            more.append(renderer.button(renderer.label(f"shelf-{kind}"), browsing.show_shelf(kind)))
    listed = (each for page in view.pages.values() for each in page.documents)
    empty = say("dossier-empty-orator" if renderer.ctx.reads_secrets else "dossier-empty")
    left = opening_menu(renderer, view.left_to_reveal, "menu-left-to-reveal", seat=1)  # no two menus may share an id
    controls = [*opening_menu(renderer, listed), *left, *more, NEW_ROW, *_home_controls(renderer)]
    return Post([big(say("dossier-title")), *(lines or [empty])], controls)


@draw.register
def draw_shelf(view: Shelf, renderer: Renderer) -> Post:
    say, label, page = renderer.say, renderer.label, view.page
    controls = [*opening_menu(renderer, page.documents), renderer.button(label("button-to-dossier"), browsing.show())]
    if page.next is not None:
        controls.append(renderer.button(label("button-next"), browsing.show_shelf(view.category, page.next)))
    lines = [f"- {say.word(name_of(renderer, each))}" for each in page.documents] or [say("shelf-empty")]
    return Post([big(f"{SIGNS[view.category]} {say(f'shelf-{view.category}')}"), *lines], controls)


@draw.register
def draw_acquaintance(view: Acquaintance, renderer: Renderer) -> Post:
    say, npc = renderer.say, view.npc
    heading = f"{SIGNS[ItemKind.PERSON]} {title(say.word(npc.who))}"
    return Post([heading, small(say("only-met"))], thumbnail=npc.picture)


@read_view.register
async def read_described(view: Described, ctx: Context) -> object:
    return await read_view(view.note, ctx)


@draw.register
def draw_described(view: Described, renderer: Renderer) -> Post:
    post = draw_card_view(view.note, renderer)
    if post.thumbnail:  # the link that the note was given with
        post.lines = [*post.lines, small(f"{renderer.say('portrait-as-given')} <{post.thumbnail}>")]
    post.thumbnail = view.portrait
    return post


def name_of(renderer: Renderer, document: Document) -> str:
    """Its title or its first words, yet to be escaped."""
    if document.title:
        return clip(document.title, _NAME)
    words = document.players.pieces[0].words if document.players.pieces else ""
    return renderer.label.excerpt(words, _NAME) if words else renderer.label("untitled")


def opening_menu(
    renderer: Renderer, documents: Iterable[Document], key: str = "menu-open", seat: int = 0
) -> list[Control]:
    options = {each.ref: f"{SIGNS[each.category]} {name_of(renderer, each)}" for each in documents}
    return renderer.menus(renderer.label(key), browsing.open_document, options, seat=seat)


def search_button(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-search"), searching.ask_words())


def _home_controls(renderer: Renderer) -> list[Control]:
    return [search_button(renderer), renderer.button(renderer.label("button-write"), writing.ask_text())]
