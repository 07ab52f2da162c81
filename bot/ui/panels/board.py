"""The table at a glance: every gauge, the Atouts left, and who owes an answer."""

from bot.game.campaign import board, loges
from bot.game.campaign.board import Board
from bot.game.shared import atout_uses, pending, roster, stories
from bot.model.cards import Card
from bot.model.magister import Magister
from bot.model.people import Member
from bot.model.phrases import Phrase, term
from bot.ui.cards.parts import my_sheet_button
from bot.ui.markup import big, small, title
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw

from .sheets import players_of


@draw.register
def draw_board(view: Board, renderer: Renderer) -> Post:
    ctx, say, label, loge = renderer.ctx, renderer.say, renderer.label, renderer.ctx.loge
    members = [Member(each, "") for each in loge.orators]
    orators = term("orators", members=members) if members else term("no-orator")
    lines = [say.inline([term("seance-ended" if loge.seance_ended else "seance", seance=loge.seance_number), orators])]
    lines += [say.word(_owed(renderer, card)) for card in view.waiting]
    lines += [_magister(renderer, each) for each in roster.everyone(ctx)] or [say("no-characters")]
    post = renderer.paged(big(say.word(loges.name_of(ctx, loge))), lines, view.page, board.show)
    waiting = {card.id: label.word(_owed(renderer, card)) for card in view.waiting}
    live = renderer.button(label("button-still" if view.live else "button-live"), board.keep_live(not view.live))
    post.controls = [
        my_sheet_button(renderer),
        *post.controls,
        live,
        *renderer.menus(label("menu-reopen"), pending.reopen, waiting),
    ]
    if view.live:
        post.footer.append(small(say("board-live")))
    return post


def _owed(renderer: Renderer, card: Card) -> Phrase:
    return term("owed", what=term(f"card-{card.KIND}"), number=str(card.id), who=card.awaited(renderer.ctx))


def _magister(renderer: Renderer, magister: Magister) -> str:
    say, sheet = renderer.say, magister.sheet
    ready = [
        each.name for each in sheet.atouts if not (each.dormant or atout_uses.is_used(renderer.ctx, magister, each))
    ]
    penalty = stories.wound_penalty(sheet.vitals)
    left = term("atouts-left", names=ready) if ready else term("no-atouts-left")
    heading = f"{title(say.word(magister.who))} · {say.inline([*stories.condition(sheet.vitals), *penalty])}"
    return f"{heading}\n{small(say.inline([*players_of(renderer, magister), left]))}"
