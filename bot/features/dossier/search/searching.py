"""``/dossier search`` and Chercher…: the best matches, or the one that was meant. All of it is private."""

from dataclasses import dataclass

from bot.core.actions import Form, query
from bot.core.context import Context
from bot.core.reading.prose import Span
from bot.features.dossier import browsing
from bot.features.dossier.documents import Document, Ref
from bot.features.help.help import Topic
from ordo_rules.errors import RuleError

from . import finding, hits, manual
from .finding import PAGE, Found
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
    wanted = Wanted.typed(typed)
    found = await finding.best(ctx, wanted, PAGE + 1, typed)
    if meant := _meant(found, typed):
        _show(ctx, meant)
        return
    if found.named:  # several share that title: later pages will not know it, and must follow this one
        found = await finding.best(ctx, wanted, PAGE + 1)
    ctx.out.show_private(_results(ctx, found, 0))


@query("search-form", button=True)
def ask_words(ctx: Context) -> None:
    ctx.out.show_private(SearchForm())


@query("search-typed", button=True)
async def search_typed(ctx: Context, form: Form) -> None:
    await search(form.get("search", "")).run(ctx)


@query("search-page", button=True)
async def turn_page(ctx: Context, words: str, page: int) -> None:
    ctx.require_private_click()
    page = max(0, min(page, _LAST_PAGE))
    ctx.display(_results(ctx, await finding.best(ctx, Wanted.unpacked(words), (page + 1) * PAGE + 1), page))


@query("search-open", button=True)
async def open_hit(ctx: Context, ref: str) -> None:
    """What is gone and what is secret are refused alike."""
    record = await ctx.work.fetch(*Ref.read(ref))
    if not (found := await hits.known(ctx, [record] if record else [])):
        raise RuleError("not-in-dossier")
    _show(ctx, found[0])


def _meant(found: Found, typed: str) -> Hit | None:
    """The one that has this title, or the only match if it lacks no word."""
    spelt = [each for each in found.named if each.title == typed]
    alone = found.hits if len(found.hits) == 1 and all(found.wanted.held(found.hits[0].words)) else []
    return next((each[0] for each in (spelt, found.named, alone) if len(each) == 1), None)


def _show(ctx: Context, hit: Hit) -> None:
    if isinstance(hit.found, Document):
        browsing.show_document(ctx, hit.found)
    else:
        ctx.out.show_private(Quoted(hit.found))


def _results(ctx: Context, found: Found, page: int) -> Results | NoResult:
    if not found.hits:
        return NoResult(manual.topics(ctx.language, found.wanted))
    page = min(page, (len(found.hits) - 1) // PAGE)
    start, end = page * PAGE, (page + 1) * PAGE
    matches = [(each, passage(each.words.texts, found.wanted)) for each in found.hits[start:end]]
    return Results(found.wanted, page, matches, len(found.hits) > end and page < _LAST_PAGE)
