"""The table at a glance: every gauge, the Atouts left, and who owes an answer."""

import math

from bot.core import pending
from bot.core.table import roster
from bot.features.board import board, waiting
from bot.features.board.board import Board
from bot.features.campaign import loges
from bot.features.combat.records.fights import FightCard
from bot.features.controller.rolling import ready_atouts
from bot.features.sheets.ui.sheets import players_of
from bot.model.cards import Card
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from bot.ui.drawing.markup import RULE, big, small, spaced, title
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces import gauges
from bot.ui.pieces.my_sheet import my_sheet_button


@draw.register
def draw_board(view: Board, renderer: Renderer) -> Post:
    ctx, say, label, loge = renderer.ctx, renderer.say, renderer.label, renderer.ctx.loge
    members = [ctx.member(each) for each in loge.orators]
    orators = term("orators", members=members) if members else term("no-orator")
    seance = term("seance-ended" if loge.seance_ended else "seance", seance=loge.seance_number)
    lines = [small(spaced(say.word(seance), say.word(orators))), RULE]
    lines += [say.word(owed(renderer, card)) for card in view.waiting]
    for block in [_magister(renderer, each) for each in roster.everyone(ctx)] or [say("no-characters")]:
        lines += [RULE, block]
    post = renderer.paged(big(say.word(loges.name_of(ctx, loge))), lines, view.page, board.show)
    cards = {card.id: label.word(owed(renderer, card)) for card in view.waiting}
    live = renderer.button(label("button-still" if view.live else "button-live"), board.keep_live(not view.live))
    post.controls = [
        my_sheet_button(renderer),
        *post.controls,
        live,
        *renderer.menus(label("menu-reopen"), pending.reopen, cards),
    ]
    if view.live:
        post.footer.append(small(say("board-live")))
    return post


@draw.register
def draw_waiting(view: waiting.Waiting, renderer: Renderer) -> Post:
    if not view.cards:
        return Post([renderer.say("waiting-none")])
    pages = math.ceil(len(view.cards) / waiting.PAGE)
    page = max(0, min(view.page, pages - 1))
    listed = {card.id: owed(renderer, card) for card in view.cards[page * waiting.PAGE :][: waiting.PAGE]}
    lines = list(map(renderer.say.word, listed.values()))
    post = renderer.page(title(renderer.say("waiting-title")), lines, page, pages, waiting.show)
    labels = {card: renderer.label.word(each) for card, each in listed.items()}
    post.controls = [*post.controls, *renderer.menus(renderer.label("menu-waiting"), waiting.show, labels, page)]
    return post


def owed(renderer: Renderer, card: Card) -> Phrase:
    ctx, what, number = renderer.ctx, term(f"card-{card.KIND}"), str(card.number)
    if isinstance(card, FightCard) and not (card.to_act(ctx) or card.told_dues(ctx)):
        return term("owed-elsewhere" if card.dues(ctx) else "owed-by-nobody", what=what, number=number)
    return term("owed", what=what, number=number, who=card.awaited(ctx))


def _magister(renderer: Renderer, magister: Magister) -> str:
    say, vitals = renderer.say, magister.sheet.vitals
    lines = [spaced(title(say.word(magister.who)), *map(say.word, players_of(renderer, magister)))]
    lines.append(gauges.state(say, vitals))
    if not vitals.dead:
        ready = [each.name for each in ready_atouts(renderer.ctx, magister)]
        left = term("atouts-left", names=ready) if ready else term("no-atouts-left")
        lines += [gauges.both(vitals), small(spaced(*map(say.word, [*gauges.burdens(vitals), left])))]
    return "\n".join(filter(None, lines))
