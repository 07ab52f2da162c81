"""What a fight's newest message ends with: whose turn it is, and everyone's buttons."""

from bot.core.actions import Call
from bot.features.combat.exchanges import tactics
from bot.features.combat.exchanges.tactics import Tactic
from bot.features.combat.fights import moves, opening, orders
from bot.features.combat.fights.moves import Choice
from bot.features.combat.fights.orders import Order
from bot.features.combat.records.fights import FightCard
from bot.features.presence.ui import pieces as presence
from bot.model.awaiting import Due
from bot.model.phrases import term
from bot.ui.drawing.markup import RULE, small
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import DANGER, MAIN, PLAIN, Renderer
from bot.ui.pieces.my_sheet import my_sheet_button

from . import fight_board

_MOST_DUES = 4
_MOST_FIGHTERS = 12  # shown under an exchange; past that, the names of those yet to act are enough


def awaited_lines(renderer: Renderer, fight: FightCard) -> list[str]:
    say, to_act = renderer.say, fight.to_act(renderer.ctx)
    lines = [say("to-act", who=[fight.seats[seat].who for seat in to_act])] if to_act else []
    dues, told = _other_dues(renderer, fight), fight.told_dues(renderer.ctx)
    for card, who in [each for each in dues if each in told][:_MOST_DUES]:
        key = "fight-awaits" if lines else "fight-awaits-alone"
        lines.append(say(key, who=who, what=term(f"card-{card.KIND}"), number=str(card.number)))
    if any(each not in told for each in dues):
        lines.append(say("fight-awaits-elsewhere"))
    return lines


def add_next(renderer: Renderer, fight: FightCard, post: Post) -> None:
    """Under an exchange, the engagements that are still to be thrown."""
    to_act = fight.to_act(renderer.ctx)
    due = [each for each in fight.engagements(renderer.ctx) if any(seat in to_act for seat in each)]
    shown = due if sum(map(len, due)) <= _MOST_FIGHTERS else []
    lines = [small(fight_board.in_a_line(renderer, fight, each)) for each in shown]
    if told := [*awaited_lines(renderer, fight), *lines]:
        post.footer += [RULE, *told]


def add_controls(renderer: Renderer, fight: FightCard, post: Post) -> None:
    """After those that the post already has."""
    ctx, label, tour, buttons = renderer.ctx, renderer.label, fight.tour, []
    to_act, dying, elsewhere = fight.to_act(ctx), fight.dying(ctx), _other_dues(renderer, fight)
    style = PLAIN if post.controls else MAIN
    if fight.to_strike(ctx):
        buttons.append(renderer.button(label("button-strike"), moves.strike(tour), style=style))
    if set(to_act) & set(dying):
        buttons.append(renderer.button(label("button-endure"), moves.endure(tour), style=PLAIN if buttons else style))
    if elsewhere:
        buttons.append(
            renderer.button(label("button-my-dice" if not post.controls else "choice-my-dice"), moves.my_dice())
        )
    if moves.kept_waiting(ctx, fight):
        buttons.append(renderer.button(label("button-without"), moves.go_without(tour)))
    if moves.waits_for_nobody(ctx, fight):
        key = "button-end-fight" if fight.beaten(ctx) else "button-next-tour"
        buttons.append(renderer.button(label(key), moves.next_tour(tour), style=MAIN))
    post.controls = [*post.controls, *buttons]
    choices = [renderer.button(label(key), call) for key, call in _choices(tour)]
    post.more = [*post.more, my_sheet_button(renderer), *choices]
    given = [renderer.button(label(key), call) for key, call in _orders(renderer, fight)]
    post.orator = [*post.orator, *given, renderer.button(label("button-end-fight"), opening.end(), style=DANGER)]
    post.orator += presence.adding(renderer, fight.missing(ctx), orders.add_left_out)[:1]  # Renforts… lists more


def _other_dues(renderer: Renderer, fight: FightCard) -> list[Due]:
    """The card that is being drawn says its own."""
    return [each for each in fight.dues(renderer.ctx) if each.card.id != renderer.card]


def _choices(tour: int) -> list[tuple[str, Call]]:
    return [
        ("choice-weapon", tactics.ask(Tactic.WEAPON)),
        ("choice-target", tactics.ask(Tactic.TARGET)),
        ("choice-full-force", moves.strike(tour, True)),
        ("choice-pledge", tactics.ask(Tactic.PLEDGE)),
        ("choice-help", moves.ask(Choice.HELP)),
        ("choice-aid", moves.ask(Choice.AID)),
        ("choice-spell", moves.ask(Choice.SPELL)),
        ("choice-flee", moves.ask(Choice.FLEE)),
        ("choice-join", moves.enter()),
        ("choice-back", moves.stand_back(tour)),
    ]


def _orders(renderer: Renderer, fight: FightCard) -> list[tuple[str, Call]]:
    asked = [each for each in Order if each is not Order.FINISH or fight.fallen(renderer.ctx)]
    return [
        *([("order-all", orders.throw_all(fight.tour))] if fight.to_strike(renderer.ctx) else []),
        ("order-close", orders.close_tour(fight.tour)),
        *((f"order-{each.value}", orders.ask(each)) for each in asked),
        ("order-lift-numbers" if fight.numbers else "order-weigh-numbers", orders.weigh_numbers(not fight.numbers)),
    ]
