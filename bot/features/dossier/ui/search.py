"""A search: its form, its matches with their passages, and the manual's topics when there is none."""

from discord import ui

from bot.core.reading.prose import Span
from bot.features.dossier import browsing
from bot.features.dossier.documents import Document
from bot.features.dossier.search import searching
from bot.features.dossier.search.hits import Hit, Told
from bot.features.dossier.search.searching import MAX_SEARCH, NoResult, Quoted, Results, SearchForm
from bot.features.help import help
from bot.features.speech.records import LineCard
from bot.features.speech.ui.lines import spoken
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.forms import form, text_field
from bot.ui.drawing.markup import RULE, big, small, title
from bot.ui.drawing.posts import Control, Post, clip
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.drawing.wording import Wording

from .lists import SIGNS, search_button

_NAME, _ORIGIN = 60, 40  # characters
_LINE, _SUMMARY = "💬", "📖"


@draw.register
def draw_search_form(view: SearchForm, renderer: Renderer) -> ui.Modal:
    label = renderer.label
    field = text_field("search", label("field-search"), most=MAX_SEARCH, hint=label("hint-search"), required=True)
    return form(renderer, label("form-search"), [field], searching.search_typed)


@draw.register
def draw_results(view: Results, renderer: Renderer) -> Post:
    say, label, lines, options = renderer.say, renderer.label, [], {}
    for hit, passage in view.matches:
        sign, where = _sign(hit), _where(renderer, say, hit)
        lines += [RULE, f"{sign} {title(_name(say, hit))}{where}", _passage(say, passage)]
        start = "" if hit.title else f" · {''.join(map(label.span, passage))}"
        options[hit.ref] = f"{sign} {_name(label, hit)}{start or _where(renderer, label, hit)}"
    turns = {"button-previous": view.page - 1} if view.page else {}
    turns |= {"button-next": view.page + 1} if view.has_more and view.wanted.packed else {}
    pages = [renderer.button(label(key), searching.turn_page(view.wanted.packed, to)) for key, to in turns.items()]
    menu = renderer.menus(label("menu-open"), searching.open_hit, options)
    return Post([big(say("search-title")), *lines], [*menu, *pages, *_onward(renderer)])


@draw.register
def draw_no_result(view: NoResult, renderer: Renderer) -> Post:
    say = renderer.say
    topics = [renderer.button(renderer.label.word(each), help.show(each)) for each in view.topics]
    lines = [say("search-nothing"), small(say("search-in-help" if topics else "search-advice"))]
    return Post(lines, [*topics, NEW_ROW, *_onward(renderer)])


@draw.register
def draw_quoted(view: Quoted, renderer: Renderer) -> Post:
    card, say = view.card, renderer.say
    if not isinstance(card, LineCard):
        return Post([big(say("search-summary", seance=card.seance)), *say.prose(card.text or "")])
    post = spoken(renderer, card)
    post.lines.append(small(_seance(renderer, say, card)))
    return post


def _onward(renderer: Renderer) -> list[Control]:
    return [search_button(renderer), renderer.button(renderer.label("button-to-dossier"), browsing.show())]


def _sign(hit: Hit) -> str:
    if isinstance(hit.found, Document):
        return SIGNS[hit.found.category]
    return _LINE if isinstance(hit.found, LineCard) else _SUMMARY


def _name(say: Wording, hit: Hit) -> str:
    found = hit.found
    if isinstance(found, Document):
        return say.word(clip(found.title, _NAME) or found.category)
    return say.word(found.who) if isinstance(found, LineCard) else say("search-summary", seance=found.seance)


def _where(renderer: Renderer, say: Wording, hit: Hit) -> str:
    """What tells apart two of one name: the séance of a line, or what an imported item lies under."""
    if isinstance(hit.found, LineCard):
        place = _seance(renderer, say, hit.found)
    elif isinstance(hit.found, Document) and hit.found.item and (origin := hit.found.item.origin):
        place = say.word(clip((origin.file, *origin.headings[:-1])[-1], _ORIGIN))
    else:
        place = ""
    return f" · {place}" if place else ""


def _seance(renderer: Renderer, say: Wording, card: Told) -> str:
    seance = renderer.ctx.loge.seance_of(card.number)
    return say("search-seance", seance=seance) if seance else ""


def _passage(say: Wording, spans: list[Span]) -> str:
    """A mark closes before the space that follows its word."""
    words = (each.text.rstrip() for each in spans)
    marked = (
        title(say.span(span._replace(text=word))) + span.text[len(word) :] if span.marks else say.span(span)
        for span, word in zip(spans, words, strict=True)
    )
    return f"> {''.join(marked)}" if spans else ""
