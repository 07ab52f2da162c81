"""``/dossier search`` and Chercher…: the best matches, or the one that was meant. All of it is private."""

from dataclasses import dataclass

from bot.core.actions import Form, query
from bot.core.context import Context
from bot.core.reading.prose import Span
from bot.features.dossier import browsing
from bot.features.dossier.documents import Document, Ref
from bot.features.help.help import Topic
from ordo_rules.errors import RuleError, require

from . import hits, manual
from .finding import PAGE, Finder
from .hits import Hit, Told
from .passages import passage
from .wanted import Wanted

MAX_SEARCH = 200  # characters
_LAST_PAGE = 19


@dataclass(frozen=True, slots=True)
class SearchForm:
    pass


@dataclass(frozen=True, slots=True)
class Results:
    wanted: Wanted
    page: int
    matches: list[tuple[Hit, list[Span]]]  # each with its passage
    has_more: bool


@dataclass(frozen=True, slots=True)
class NoResult:
    topics: list[Topic]


@dataclass(frozen=True, slots=True)
class Quoted:
    """A spoken line or a summary, read again."""

    card: Told


@query("search")
async def search(ctx: Context, typed: str) -> None:
    """A title opens what it names, and so does the only match if it lacks no word."""
    finder, wanted = Finder(ctx), Wanted.typed(typed)
    named = await finder.named(typed)
    if len(meant := [each for each in named if each.title == typed] or named) == 1:
        _show(ctx, meant[0])
    elif len(found := await finder.best(wanted, PAGE + 1)) == 1 and all(*found.values()):
        _show(ctx, *found)
    else:
        ctx.out.show_private(_results(ctx, wanted, list(found), 0))


@query("search-form", button=True)
def ask_words(ctx: Context) -> None:
    require(ctx.work.server.id, "needs-a-server")
    ctx.out.show_private(SearchForm())


@query("search-typed", button=True)
async def search_typed(ctx: Context, form: Form) -> None:
    await search(form.get("search", "")).run(ctx)


@query("search-page", button=True)
async def turn_page(ctx: Context, words: str, page: int) -> None:
    ctx.require_private_click()
    wanted, page = Wanted.unpacked(words), max(0, min(page, _LAST_PAGE))
    ctx.display(_results(ctx, wanted, list(await Finder(ctx).best(wanted, (page + 1) * PAGE + 1)), page))


@query("search-open", button=True)
async def open_hit(ctx: Context, ref: str) -> None:
    """What is gone and what is secret are refused alike."""
    record = await ctx.work.fetch(*Ref.read(ref))
    if not (found := await hits.known(ctx, [record] if record else [])):
        raise RuleError("not-in-dossier")
    _show(ctx, found[0])


def _show(ctx: Context, hit: Hit) -> None:
    if isinstance(hit.found, Document):
        browsing.show_document(ctx, hit.found)
    else:
        ctx.out.show_private(Quoted(hit.found))


def _results(ctx: Context, wanted: Wanted, found: list[Hit], page: int) -> Results | NoResult:
    if not found:
        return NoResult(manual.topics(ctx.language, wanted))
    page = min(page, (len(found) - 1) // PAGE)
    start, end = page * PAGE, (page + 1) * PAGE
    matches = [(each, passage(each.quotable, wanted)) for each in found[start:end]]
    return Results(wanted, page, matches, len(found) > end and page < _LAST_PAGE)
