"""An Orator's item: first what Révéler gives, then their own part, then who knows it."""

from functools import partial

from bot.core.context import Context
from bot.core.reading import prose
from bot.features.cast.ui.panels import figures
from bot.features.dossier import editing, prepared, revealing, staging
from bot.features.dossier.browsing import ItemScreen
from bot.features.dossier.editing import EditingScreen
from bot.features.dossier.prepared import Knowing, Prepared
from bot.features.dossier.revealing import PictureScreen
from bot.features.rolls.ui.written import roll_controls
from bot.model.cast import Npc
from bot.model.items import ItemKind
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.markup import RULE, small, title
from bot.ui.drawing.posts import Control, Post, Tone, clip
from bot.ui.drawing.reading_ahead import read_view
from bot.ui.drawing.renderer import DANGER, MAIN, PLAIN, Renderer, draw

from .lists import SIGNS

_ORIGIN = 120  # characters


@read_view.register
async def read_item_screen(view: ItemScreen, ctx: Context) -> tuple[Prepared, list[Knowing]]:
    item = await prepared.read(ctx, view.ref)
    return item, await prepared.knowing(ctx, item)


@read_view.register(PictureScreen)
@read_view.register(EditingScreen)
async def read_item(view: PictureScreen | EditingScreen, ctx: Context) -> Prepared:
    return await prepared.read(ctx, view.ref)


@draw.register
def draw_item_screen(view: ItemScreen, renderer: Renderer) -> Post:
    item, knowing = renderer.read
    page, say = item.page(view.page), renderer.say
    leaf, (_, ours) = item.leaves[page], item.texts(page)
    lines = [
        *(_for_players(renderer, item, leaf.players) if leaf.players is not None else [_heading(renderer, item)]),
        RULE,
    ]
    if own := _for_orators(renderer, item, ours, first=not page):
        lines += [small(say("part-orators")), *own, RULE]
    lines += [small(_known_by(renderer, knowing)), small(_origin(renderer, item))]
    post = renderer.page(_notice(renderer, view.notice), lines, page, len(item.leaves), prepared.turn_page, item.ref)
    post.controls = [*_actions(renderer, item, page), NEW_ROW, *post.controls, *_rolls(renderer, item, page, ours)]
    post.tone = Tone.NEUTRAL if item.given else Tone.WAITING
    if not page:
        post.pictures, post.thumbnail, post.pictured_sections = item.handout.pictures, item.portrait_link, 1
    return post


@draw.register
def draw_picture_screen(view: PictureScreen, renderer: Renderer) -> Post:
    item, say, label = renderer.read, renderer.say, renderer.label
    if not item.pictures:
        return Post([_heading(renderer, item), say("refusal-picture-gone")], [_back(renderer, item.ref, 0)])
    place = max(0, min(view.place, len(item.pictures) - 1))
    picture, part = item.pictures[place], "players" if place < len(item.handout.pictures) else "orators"
    lines = [_heading(renderer, item), small(say(f"picture-of-{part}"))]
    post = renderer.page(
        _notice(renderer, view.notice), lines, place, len(item.pictures), revealing.turn_to_picture, item.ref
    )
    file, work = picture.file[: revealing.FILE_START], renderer.ctx.work
    showing = revealing.show_picture(item.ref, file, work.number + bool(work.entry))
    post.pictures = [picture]
    post.controls = [
        renderer.button(label("button-show-picture"), showing, style=MAIN),
        renderer.button(label("button-remove-picture"), editing.remove_picture(item.ref, file)),
        _back(renderer, item.ref, 0),
        NEW_ROW,
        *post.controls,
    ]
    return post


@draw.register
def draw_editing_screen(view: EditingScreen, renderer: Renderer) -> Post:
    item, label = renderer.read, renderer.label
    controls = [
        renderer.button(label("button-item-texts"), editing.ask_texts(item.ref, view.page), style=MAIN),
        renderer.button(label("button-item-pictures"), editing.ask_pictures(item.ref)),
    ]
    if item.document.npc:
        controls.append(renderer.button(label("button-item-figures"), editing.ask_figures(item.ref)))
    removing = renderer.button(label("button-remove-item"), editing.remove(item.ref), style=DANGER)
    lines = [_heading(renderer, item), small(renderer.say("editing-hint"))]
    return Post(lines, [*controls, NEW_ROW, _back(renderer, item.ref, view.page), removing])


def _heading(renderer: Renderer, item: Prepared) -> str:
    return f"{SIGNS[item.document.category]} {title(renderer.say.word(item.document.title))}"


def _notice(renderer: Renderer, notice: Phrase | None) -> str:
    return renderer.say.word(notice) if notice else ""


def _back(renderer: Renderer, ref: str, page: int) -> Control:
    return renderer.button(renderer.label("button-to-item"), prepared.turn_page(ref, page))


def _for_players(renderer: Renderer, item: Prepared, piece: int) -> list[str]:
    say, pages, pieces = renderer.say, len(item.handout.pieces), item.document.players.pieces
    what = say("part-players", pages=pages) if item.handout else say("part-players-empty")
    return [small(what), _heading(renderer, item), *(say.prose(prose.piece(pieces, piece)) if pieces else [])]


def _for_orators(renderer: Renderer, item: Prepared, text: str, *, first: bool) -> list[str]:
    say, document = renderer.say, item.document
    lines = _figures(renderer, document.npc) if document.npc and first else []
    if item.foes and first:
        lines.append(say("item-foes", text=clip(item.foes, 400)))
    lines += say.prose(text) if text else []
    if document.orators.pictures and first:
        lines.append(say("item-pictures", count=len(document.orators.pictures)))
    return lines


def _figures(renderer: Renderer, npc: Npc) -> list[str]:
    return [figures(renderer, npc), *([renderer.say("note", text=npc.note)] if npc.note else [])]


def _known_by(renderer: Renderer, knowing: list[Knowing]) -> str:
    named = []
    for reader, what in knowing:
        who = reader if isinstance(reader, Who) else term("readers-of", place=term("channel", id=str(reader.place)))
        named.append(term(f"knows-{what}", who=who))
    return renderer.say.unabridged()("item-known", who=named) if named else renderer.say("item-unknown")


def _origin(renderer: Renderer, item: Prepared) -> str:
    origin = item.document.item and item.document.item.origin
    steps = dict.fromkeys(filter(None, (origin.scenario, origin.file, *origin.headings[:-1]))) if origin else {}
    return renderer.say.word(clip(" › ".join(steps), _ORIGIN))


def _actions(renderer: Renderer, item: Prepared, page: int) -> list[Control]:
    """Révéler is only on the pages that show what it gives."""
    label, ref, stamp = renderer.label, item.ref, item.stamp
    is_fight, controls = item.document.category is ItemKind.FIGHT, []
    if is_fight:
        controls.append(renderer.button(label("button-start-fight"), staging.start_fight(ref, stamp), style=MAIN))
    if item.leaves[page].players is not None:
        style = MAIN if item.handout and not is_fight else PLAIN
        controls.append(renderer.button(label("button-reveal"), revealing.reveal(ref, stamp), style=style))
        controls.append(renderer.button(label("button-reveal-to"), revealing.ask_readers(ref, stamp)))
    controls += [NEW_ROW, renderer.button(label("button-reveal-passage"), revealing.ask_passage(ref, page))]
    controls.append(renderer.button(label("button-edit-item"), editing.choose(ref, page)))
    if item.pictures:
        first = len(item.handout.pictures) if item.document.orators.pictures else 0  # the first that is not on screen
        controls.append(renderer.button(label("button-pictures"), revealing.turn_to_picture(ref, first)))
    return controls


def _rolls(renderer: Renderer, item: Prepared, page: int, text: str) -> list[Control]:
    note = item.document.npc.note if item.document.npc and not page else None
    return roll_controls(renderer, f"{note.words}\n{text}" if note else text, partial(staging.ask, item.ref, page))
