"""A fight's card, and the message that opens each tour."""

from collections.abc import Callable

from bot.core.context import Context
from bot.core.undoing.past import Past
from bot.features.combat.fights import accounts
from bot.features.combat.fights.accounts import Account
from bot.features.combat.records.fights import FightCard, TourCard, led_by
from bot.features.presence.ui import pieces as presence
from bot.ui.drawing.markup import RULE, big, small, title, verdict
from bot.ui.drawing.posts import Post
from bot.ui.drawing.reading_ahead import read_card
from bot.ui.drawing.renderer import Renderer, draw_card
from bot.ui.pieces.parts import mentions

from . import fight_board, fight_controls
from .exchange_lines import fitted


@read_card.register
async def read_fight_card(card: FightCard, ctx: Context, seat: int | None) -> Account | None:
    return await accounts.account(ctx, card, Past(ctx)) if card.over else None


@draw_card.register
def draw_fight_card(card: FightCard, renderer: Renderer, seat: int | None) -> Post:
    if card.is_open:
        return _drawn(renderer, card, _live)
    if not card.over:
        return Post([title(renderer.say("card-combat"))])
    return _result(renderer, card, renderer.read)


@draw_card.register
def draw_tour_card(card: TourCard, renderer: Renderer, seat: int | None) -> Post:
    fight = led_by(renderer.ctx, card)
    if fight and card.whole:
        return _drawn(renderer, fight, _live)
    post = Post([title(renderer.say("fight-title", tour=(fight or card).tour))], trails=True)
    if fight:
        fight_controls.add_next(renderer, fight, post)
        fight_controls.add_controls(renderer, fight, post)
    return post


def _drawn(renderer: Renderer, fight: FightCard, draw: Callable[[Renderer, FightCard], Post]) -> Post:
    renderer.say.emojis = {}  # it shows no dice, so drawing it again in digits would gain no room
    return fitted(renderer, fight, lambda each: draw(renderer, each))


def _live(renderer: Renderer, fight: FightCard) -> Post:
    say, ctx = renderer.say, renderer.ctx
    lines = [big(say("fight-title", tour=fight.tour))]
    if fight.surprise and fight.tour == 1:
        lines.append(say.word(fight.surprise))
    if not fight.numbers:
        lines.append(small(say("entry-numbers-off")))
    lines += presence.without(renderer, fight.missing(ctx))
    post = Post([*lines, *fight_board.everyone(renderer, fight)])
    post.footer = [RULE, *fight_controls.awaited_lines(renderer, fight)]
    if fight.to_act(ctx):
        post.footer.append(small(mentions(renderer, post, fight.players(ctx))))
    fight_controls.add_controls(renderer, fight, post)
    return post


def _result(renderer: Renderer, fight: FightCard, account: Account) -> Post:
    say = renderer.say
    heading = [title(say("fight-ended", tours=fight.tour)), verdict(say.word(account.outcome))]
    return Post([*heading, *map(say.word, account.toll)], tells_sang=True)
