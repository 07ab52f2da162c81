"""``/dossier``: its lists, and opening what they hold. All of it is private."""

from dataclasses import dataclass

from bot.core.actions import query
from bot.core.context import Context
from bot.core.views import CardView
from bot.db.play.shelves import NEWEST
from bot.features.story import readers
from bot.model.cast import Npc
from bot.model.items import ItemKind
from bot.model.phrases import Phrase
from bot.model.pictures import Picture

from . import documents, lists
from .documents import Document, Ref
from .lists import Page

_OF_EACH_KIND = 5  # at first sight, which fills one menu
_PAGE = 15
_LEFT = 25  # one menu


@dataclass(frozen=True, slots=True)
class Home:
    pages: dict[ItemKind, Page]
    left_to_reveal: list[Document]


@dataclass(frozen=True, slots=True)
class Shelf:
    category: ItemKind
    page: Page


@dataclass(frozen=True, slots=True)
class ItemScreen:
    """An Orator's."""

    ref: Ref
    page: int = 0
    notice: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Acquaintance:
    """An NPC, to a player who has only met him."""

    npc: Npc


@dataclass(frozen=True, slots=True)
class Described:
    """A player's note on an NPC, beside his portrait, which it does not hold."""

    note: CardView
    portrait: Picture | str


@query("dossier", button=True)
async def show(ctx: Context, apart: bool = False) -> None:
    """``apart``: in a new message, which leaves the sheet or the screen in place."""
    pages = {each: await lists.page(ctx, each, _OF_EACH_KIND) for each in ItemKind}
    filled = {kind: page for kind, page in pages.items() if page.documents}
    home = Home(filled, await lists.left_to_reveal(ctx, _LEFT))
    if apart:
        ctx.out.show_private(home)
    else:
        _display(ctx, home)


@query("dossier-shelf", button=True)
async def show_shelf(ctx: Context, category: ItemKind, below: int = NEWEST) -> None:
    _display(ctx, Shelf(category, await lists.page(ctx, category, _PAGE, max(-NEWEST, min(below, NEWEST)))))


@query("dossier-open", button=True)
async def open_document(ctx: Context, ref: str) -> None:
    show_document(ctx, await documents.one(ctx, Ref.read(ref)))


def show_document(ctx: Context, document: Document) -> None:
    """In a new private message."""
    if note := document.note:
        ctx.work.adopt(note)
        view = CardView(note.id, readers.seats_of(ctx, note)[0])
        ctx.out.show_private(Described(view, document.portrait) if document.portrait else view)
    elif document.npc and not ctx.reads_secrets:
        ctx.out.show_private(Acquaintance(document.npc))
    else:
        ctx.out.show_private(ItemScreen(document.ref))


def _display(ctx: Context, view: object) -> None:
    """In place of a private message, but never of a public one."""
    if ctx.clicked_message:
        ctx.out.show_private(view)
    else:
        ctx.display(view)
