"""What is not a card of its own: a notice, a question, a choice, and the way into every card's renderer."""

from bot.game.shared import confirmations, orator_panel
from bot.game.shared.actions import ACTIONS
from bot.game.shared.orator_panel import OratorPanel
from bot.game.shared.views import CardView, Note, Notice, Pick
from bot.model.cards import ConfirmCard
from bot.model.phrases import term
from bot.ui.components import is_menu
from bot.ui.dice import faces
from bot.ui.markup import small, title
from bot.ui.posts import Post, Tone, fits_a_page
from bot.ui.renderer import MAIN, Renderer, draw, draw_card

from .parts import MOST_BUTTONS, cancel_button, numbered

_MOST_OPTIONS = 20


@draw.register
def draw_card_view(view: CardView, renderer: Renderer) -> Post:
    if (card := renderer.ctx.work.cards.get(view.card)) is None:
        return Post([renderer.say("card-undone")])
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


@draw.register
def draw_orator_panel(view: OratorPanel, renderer: Renderer) -> Post:
    card = renderer.ctx.work.cards[view.card]
    renderer.card = card.id
    controls = draw_card(card, renderer, None).orator
    return Post([renderer.say("orator-panel" if controls else "orator-panel-empty", number=str(card.number))], controls)


@draw.register
def draw_notice(view: Notice, renderer: Renderer) -> Post:
    entry = renderer.ctx.work.entry
    if entry is None or not view.whole:
        return Post([renderer.say("secret-gauges")])
    headline, *details = map(renderer.say.word, entry.story)
    return Post(
        [title(headline), *details], footer=[small(renderer.say.word(term("number", number=str(entry.number))))]
    )


@draw.register
def draw_note(view: Note, renderer: Renderer) -> Post:
    return Post([renderer.say.word(each) for each in (view.phrase, *view.details)])


@draw.register
def draw_pick(view: Pick, renderer: Renderer) -> Post:
    renderer.card = view.card
    buttons = [
        renderer.button(renderer.label.word(each.label), ACTIONS[each.verb](*each.args), seat=each.seat)
        for each in view.options[:_MOST_OPTIONS]
    ]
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
