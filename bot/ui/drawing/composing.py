"""From a context that a use case has finished with, to the messages that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import orjson
from discord import ui

from bot.core import pictures
from bot.core.context import Context
from bot.core.panels import CardReminder
from bot.core.table import stories
from bot.core.views import CardView, Notice
from bot.model.cards import DiceCard
from bot.model.journal import Change, Entry, is_gauge
from bot.model.magister import Magister
from bot.model.phrases import Phrase
from bot.model.pictures import Picture
from bot.ui.pieces import gauges
from bot.ui.pieces.notices import gauge_lines
from ordo_rules.errors import RuleError
from ordo_rules.vitals import State

from .markup import small
from .posts import Post, Tone, spread
from .reading_ahead import read_view
from .renderer import Renderer, draw
from .wording import Wording

_Changed = list[tuple[Magister, Magister]]  # each as it was, and as it is


@dataclass(frozen=True, slots=True)
class Reply:
    update: Post | None  # of the message that was clicked
    posts: list[Post]
    modal: ui.Modal | None = None


async def compose(ctx: Context) -> Reply:
    posts = []
    for shown in ctx.out.shown:
        drawn = await _drawn(ctx, shown.view, private=shown.private)
        if isinstance(drawn, ui.Modal):
            return Reply(None, [], drawn)
        posts.append(drawn)
    update = await _post(ctx, ctx.out.redrawn, private=not ctx.clicked_message) if ctx.out.redrawn else None
    _add_gauges(ctx, update, posts)
    if (changed := _changed_magisters(ctx)) and (told := [update, *posts] if update else posts):
        _add_headlines(ctx, changed, told)
        _add_after_effects(ctx, changed, told)
    if ctx.out.announced:
        before_prompt = next((index for index, each in enumerate(posts) if each.trails), len(posts))
        posts.insert(before_prompt, await _post(ctx, ctx.out.announced, private=False))
    posts = [part for post in posts for part in _pages(post)]
    if update:  # what no longer fits a card goes to whoever clicked, not to the channel at every click
        update, *overflow = _pages(update)
        posts += [replace(each, private=True) for each in overflow]
    return Reply(update, posts)


def conclusion(phrase: Phrase, ctx: Context) -> Reply:
    """It replaces the private message that said the work had begun."""
    words = Wording(ctx.language).word(phrase)
    return Reply(Post([words], private=True), [Post([words])] if ctx.out.concludes_in_public else [])


def refusal(error: RuleError, language: str, typed: Sequence[Phrase]) -> Reply:
    """The one place where a refusal is put into words, for commands, buttons and forms alike."""
    say = Wording(language)
    return Reply(None, spread(Post([say.problem(error), *map(say.word, typed)], tone=Tone.BAD, private=True)))


async def _post(ctx: Context, view: object, *, private: bool) -> Post:
    drawn = await _drawn(ctx, view, private=private)
    if isinstance(drawn, ui.Modal):
        raise TypeError("a form cannot replace a message")
    return drawn


async def _drawn(ctx: Context, view: object, *, private: bool) -> Post | ui.Modal:
    """A new link to a portrait is no reason to edit an older message."""
    post = draw(view, Renderer(ctx, await read_view(view, ctx)))
    if isinstance(post, ui.Modal):
        return post
    post.view, post.private = view, private
    if post.pictures or post.thumbnail:
        post.pictures, post.kept_in, post.language = [*filter(None, post.pictures)], pictures.kept(ctx), ctx.language
    if isinstance(view, CardReminder):  # it must not give way, and so tell, at a move that the card hides
        post.fingerprint = (await _post(ctx, CardView(view.card.id), private=private)).fingerprint
    else:
        post.fingerprint = hash((*post.lines, *post.footer, *post.pictures, post.tone, orjson.dumps(post.controls)))
        post.fingerprint ^= hash(post.thumbnail) if isinstance(post.thumbnail, Picture) else 0
    return post


def _pages(post: Post) -> list[Post]:
    first, *rest = spread(post)
    for page, each in enumerate(rest, 1):
        each.view, each.page, each.fingerprint = post.view, page, hash((*each.lines, *each.pictures))
    return [first, *rest]


def _add_gauges(ctx: Context, update: Post | None, new: list[Post]) -> None:
    """Whatever the action, the table is told what it did to the gauges: in its notice, or else on its card."""
    entry, posts = ctx.work.entry, [update, *new] if update else new
    if not (entry and posts and entry.moves_gauges):
        return
    seen = _most_seen(posts)
    entry = replace(entry, changes=[each for each in entry.changes if not _tell_on_a_roll(ctx, each, seen)])
    post = _teller_of_gauges(seen)
    lines = _untold_gauges(ctx, entry, post, seen)
    if post is update:  # the footer stays on the card, however full
        post.footer[:0] = lines
    else:
        post.lines += lines


def _tell_on_a_roll(ctx: Context, change: Change, seen: list[Post]) -> bool:
    """A roll that already shows this gauge as it now stands says there how it moved."""
    for post in seen if is_gauge(change) else ():
        card = ctx.cards.get(post.view.card) if isinstance(post.view, CardView) else None
        rolls = card.seats.values() if isinstance(card, DiceCard) else ()
        for vitals in (each.vitals for each in rolls if each.who.id == change.id and each.vitals):
            lines = [gauges.moved(line, vitals, change) for line in post.lines]
            if lines != post.lines:
                post.lines = lines
                return True
    return False


def _most_seen(posts: list[Post]) -> list[Post]:
    return [each for each in posts if not each.private] or posts


def _teller_of_gauges(seen: list[Post]) -> Post:
    noticed = next((each for each in seen if each.view == Notice()), None)
    return noticed or next((each for each in reversed(seen) if each.tells_gauges), seen[0])


def _untold_gauges(ctx: Context, entry: Entry, teller: Post, seen: list[Post]) -> list[str]:
    in_notice = teller.view == Notice()
    if not (in_notice or teller.tells_gauges) and any(each.tells_sang for each in seen):
        entry = replace(entry, changes=[each for each in entry.changes if each.path[-1:] != ["sang"]])
    lines = gauge_lines(ctx, entry, in_notice=in_notice)
    return [line for line in lines if not any(told.startswith(line) for each in seen for told in each.lines)]


def _add_headlines(ctx: Context, changed: _Changed, posts: list[Post]) -> None:
    """Whatever the action, a faint, an agony or a death is the first thing read, and is told once."""
    say = Wording(ctx.language)
    for magister in _fallen(changed):
        state = magister.sheet.vitals.state
        line, sentence = gauges.fall(say, magister.who, state), say(f"now-{state.value}", who=magister.who)
        seen = _most_seen(posts)
        for post in seen:
            post.lines = [each for each in post.lines if each != sentence]
        if not any(line in each.lines for each in seen):
            telling = _last_told(seen)
            telling.lines.insert(0, line)
            telling.tone = Tone.BAD


def _add_after_effects(ctx: Context, changed: _Changed, posts: list[Post]) -> None:
    """However an agony is survived, the Orator is reminded of séquelles. An undo is no survival."""
    for before, after in () if ctx.work.undone else changed:
        if stories.survival(after.who, before.sheet.vitals, after.sheet.vitals):
            _last_told(_most_seen(posts)).lines.append(small(Wording(ctx.language)("after-effects", who=after.who)))


def _last_told(seen: list[Post]) -> Post:
    return next((each for each in reversed(seen) if not each.trails), seen[-1])


def _changed_magisters(ctx: Context) -> _Changed:
    originals = (each for each in ctx.work.originals.values() if isinstance(each, Magister))
    return [(before, after) for before in originals if (after := ctx.magisters.get(before.id))]


def _fallen(changed: _Changed) -> list[Magister]:
    """Surviving an agony leaves one unconscious, but is no fall."""
    found = []
    for before, after in changed:
        was, now = before.sheet.vitals.state, after.sheet.vitals.state
        if now is not was and (was is State.CONSCIOUS or now in (State.AGONY, State.DEAD)):
            found.append(after)
    return found
