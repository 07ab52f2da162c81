"""The table at a glance: every gauge, the Atouts left, and who owes an answer."""

from bot.game import atout_uses, roster, telling
from bot.game.campaign import board, loges, pending
from bot.game.campaign.board import Board
from bot.model.cards import Card
from bot.model.magister import Magister
from bot.model.people import Member
from bot.model.phrases import Phrase, term
from bot.ui.markup import big, small, title
from bot.ui.posts import Post
from bot.ui.scene import Scene, draw

from .sheets import players_of


@draw.register
def _(view: Board, scene: Scene) -> Post:
    table, say, label, loge = scene.table, scene.say, scene.label, scene.table.loge
    members = [Member(each, "") for each in loge.orators]
    orators = term("orators", members=members) if members else term("no-orator")
    lines = [say.inline([term("seance-ended" if loge.adjourned else "seance", seance=loge.seance), orators])]
    lines += [say.word(_owed(scene, card)) for card in view.waiting]
    lines += [_magister(scene, each) for each in roster.everyone(table)] or [say("no-characters")]
    post = scene.paged(big(say.word(loges.name_of(table, loge))), lines, view.page, board.show)
    waiting = {card.id: label.word(_owed(scene, card)) for card in view.waiting}
    live = scene.button(label("button-still" if view.live else "button-live"), board.keep_live(not view.live))
    post.controls = [*post.controls, live, *scene.menus(label("menu-reopen"), pending.reopen, waiting)]
    if view.live:
        post.footer.append(small(say("board-live")))
    return post


def _owed(scene: Scene, card: Card) -> Phrase:
    return term("owed", what=term(f"card-{card.KIND}"), number=str(card.id), who=pending.awaited(scene.table, card))


def _magister(scene: Scene, magister: Magister) -> str:
    say, sheet = scene.say, magister.sheet
    ready = [
        each.name for each in sheet.atouts if not (each.dormant or atout_uses.is_used(scene.table, magister, each))
    ]
    penalty = telling.wound_penalty(sheet.vitals)
    left = term("atouts-left", names=ready) if ready else term("no-atouts-left")
    heading = f"{title(say.word(magister.who))} · {say.inline([*telling.condition(sheet.vitals), *penalty])}"
    return f"{heading}\n{small(say.inline([*players_of(scene, magister), left]))}"
