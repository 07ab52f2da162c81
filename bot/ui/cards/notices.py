"""What is not a card of its own: a notice, a question, a choice, and the way into every card's renderer."""

from bot.game import confirmations
from bot.game.actions import ACTIONS
from bot.game.views import CardView, Note, Notice, Pick
from bot.model.cards import ConfirmCard
from bot.model.phrases import term
from bot.ui.markup import small, title
from bot.ui.posts import Post, Tone
from bot.ui.scene import MAIN, Scene, draw, draw_card

from .parts import cancel_button, numbered

_MOST_OPTIONS = 20


@draw.register
def _(view: CardView, scene: Scene) -> Post:
    if (card := scene.table.cards.get(view.card)) is None:
        return Post([scene.say("card-undone")])
    scene.card = card.id
    return numbered(scene, card, draw_card(card, scene, view.seat))


@draw.register
def _(view: Notice, scene: Scene) -> Post:
    entry = scene.table.entry
    if entry is None or not view.whole:
        return Post([scene.say("secret-gauges")])
    headline, *details = map(scene.say.word, entry.story)
    return Post([title(headline), *details], footer=[small(scene.say.word(term("number", number=str(entry.number))))])


@draw.register
def _(view: Note, scene: Scene) -> Post:
    return Post([scene.say.word(each) for each in (view.phrase, *view.details)])


@draw.register
def _(view: Pick, scene: Scene) -> Post:
    scene.card = view.card
    buttons = [
        scene.button(scene.label.word(each.label), ACTIONS[each.verb](*each.args), seat=each.seat)
        for each in view.options[:_MOST_OPTIONS]
    ]
    return Post([scene.say.word(view.question)], buttons)


@draw_card.register
def _(card: ConfirmCard, scene: Scene, seat: int | None) -> Post:
    if card.done or scene.table.is_closed(card):
        return Post([scene.say("confirm-done" if card.done else "confirm-dropped")])
    confirm = scene.button(scene.label("button-confirm"), confirmations.confirm(), style=MAIN)
    return Post([scene.say.word(card.question)], [confirm, cancel_button(scene)], Tone.WAITING)
