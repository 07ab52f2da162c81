"""What is not a card of its own: a notice, a question, a choice, and the way into every card's renderer."""

from discord.utils import as_chunks

from bot.core import confirmations, orator_panel
from bot.core.actions import ACTIONS
from bot.core.context import Context
from bot.core.orator_panel import OratorPanel
from bot.core.table.roster import MAX_IN_LOGE
from bot.core.table.stories import gauge_changes, is_about
from bot.core.undoing import taken_back
from bot.core.views import CardView, Note, Notice, Pick
from bot.model.cards import ConfirmCard
from bot.model.journal import Entry
from bot.model.phrases import term
from bot.ui.dice import faces
from bot.ui.drawing.components import is_menu
from bot.ui.drawing.markup import small, title
from bot.ui.drawing.posts import Post, Tone, fits_a_page
from bot.ui.drawing.reading_ahead import read_view
from bot.ui.drawing.renderer import MAIN, MOST_OPTIONS, Renderer, draw, draw_card
from bot.ui.drawing.wording import Wording

from .parts import MOST_BUTTONS, cancel_button, numbered

_MOST_PICK_BUTTONS = 20  # more go in menus


@draw.register
def draw_card_view(view: CardView, renderer: Renderer) -> Post:
    if (card := renderer.ctx.work.cards.get(view.card)) is None:
        return _gone(renderer)
    renderer.card = card.id
    renderer.say.emojis = faces.UPLOADED.get(renderer.say.language, {})
    post = draw_card(card, renderer, view.seat)
    if renderer.say.emojis and not fits_a_page(post):  # an emoji takes some thirty characters
        renderer.say.emojis = {}
        post = draw_card(card, renderer, view.seat)
    if len(post.orator) > 1:
        post.orator = [renderer.button(renderer.label("button-orator"), orator_panel.open_panel())]
    post.controls = sorted([*post.controls, *post.orator], key=is_menu) if post.orator else post.controls
    if post.more:
        shown, hidden = post.controls[:MOST_BUTTONS], post.controls[MOST_BUTTONS:]
        post.controls = [*shown, renderer.menu_of([*hidden, *post.more])]
    return numbered(renderer, card, post)


def _gone(renderer: Renderer) -> Post:
    """An erasure takes away cards whose action stands."""
    stands = isinstance(entry := renderer.read, Entry) and not entry.undone_by
    return Post([renderer.say("message-withdrawn" if stands else "card-undone")])


@read_view.register
async def read_orator_panel(view: OratorPanel, ctx: Context) -> object:
    return await read_view(CardView(view.card), ctx)


@draw.register
def draw_orator_panel(view: OratorPanel, renderer: Renderer) -> Post:
    if (card := renderer.ctx.work.cards.get(view.card)) is None:
        return _gone(renderer)
    renderer.card = card.id
    controls = draw_card(card, renderer, None).orator
    return Post([renderer.say("orator-panel" if controls else "orator-panel-empty", number=str(card.number))], controls)


@read_view.register
async def read_notice(view: Notice, ctx: Context) -> Entry | None:
    if not view.number:
        return ctx.work.entry
    entry = await ctx.work.archive.entry(view.number)
    return entry and taken_back.as_left(entry, 0, ctx.loge)


@draw.register
def draw_notice(view: Notice, renderer: Renderer) -> Post:
    """In a first reply, ``compose`` adds the gauges."""
    say, entry = renderer.say, renderer.read
    if entry is None:
        return Post([say("secret-gauges")])
    footer = [small(say.word(term("number", number=str(entry.number))))] if view.whole else []
    if entry.undone_by:
        return Post([say("card-undone")], footer=footer)
    headline, *details = map(say.word, entry.story) if view.whole else [""]
    moved = gauge_lines(renderer.ctx, entry, in_notice=view.whole) if view.number else []
    return Post([title(headline) if view.whole else say("secret-gauges"), *details, *moved], footer=footer)


def gauge_lines(ctx: Context, entry: Entry, *, in_notice: bool) -> list[str]:
    """A notice that is about one character has already named it."""
    say, moved = Wording(ctx.language), gauge_changes(entry)
    return [
        say.inline(changes if in_notice and len(moved) == 1 and is_about(entry, key) else [magister.who, *changes])
        for key, changes in moved.items()
        if (magister := ctx.magisters.get(key))
    ]


@draw.register
def draw_note(view: Note, renderer: Renderer) -> Post:
    return Post([renderer.say.word(each) for each in (view.phrase, *view.details)])


@draw.register
def draw_pick(view: Pick, renderer: Renderer) -> Post:
    renderer.card = view.card
    buttons = [
        renderer.button(renderer.label.word(each.label), ACTIONS[each.verb](*each.args), seat=each.seat)
        for each in view.options[:MAX_IN_LOGE]
    ]
    if len(buttons) > _MOST_PICK_BUTTONS:
        runs = enumerate(as_chunks(buttons, MOST_OPTIONS))
        buttons = [renderer.menu_of(run, f"{run[0]['label']}…", f"#{number}") for number, run in runs]
    return Post([renderer.say.word(view.question)], buttons)


@draw_card.register
def draw_confirm_card(card: ConfirmCard, renderer: Renderer, seat: int | None) -> Post:
    if card.done or card.is_closed(renderer.ctx):
        return Post([renderer.say("confirm-done" if card.done else "confirm-dropped")])
    answers = [
        renderer.button(renderer.label.word(label), confirmations.choose(option))
        for option, (_, label) in enumerate(card.options)
    ] or [renderer.button(renderer.label("button-confirm"), confirmations.confirm(), style=MAIN)]
    return Post([renderer.say.word(card.question)], [*answers, cancel_button(renderer)], Tone.WAITING)
