"""A sheet in reserve, offered to the table."""

from bot.features.sheets import reserve
from bot.features.sheets.records import OfferCard
from bot.ui.drawing.markup import big, title
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw_card
from bot.ui.pieces.my_sheet import AS_A_PLAYER, my_sheet_button
from bot.ui.pieces.parts import cancel_button


@draw_card.register
def draw_offer_card(card: OfferCard, renderer: Renderer, seat: int | None) -> Post:
    say, label = renderer.say, renderer.label
    if card.taken_by:
        taken = title(say("entry-taken", who=card.who, member=card.taken_by))
        return Post([taken], [my_sheet_button(renderer, verb=AS_A_PLAYER)], Tone.GOOD)
    if card.cancelled:
        return Post([say("offer-withdrawn", who=card.who)])
    controls = [
        renderer.button(label("button-see"), reserve.see()),
        renderer.button(label("button-take"), reserve.take(), style=MAIN),
    ]
    lines = [big(say.word(card.who)), say("offer-hint")]
    return Post(lines, controls, Tone.WAITING, orator=[cancel_button(renderer, "button-withdraw-offer")])
