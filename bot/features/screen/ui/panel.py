"""The screen. It must fit a phone, so it counts what waits and leaves the list to a menu."""

from bot.core.context import Context
from bot.core.undoing import undo_stories
from bot.features.board.ui.panel import owed
from bot.features.combat.fights import current
from bot.features.dossier import browsing
from bot.features.dossier.ui.lists import opening_menu
from bot.features.presence import scenes
from bot.features.presence.ui import pieces as presence
from bot.features.screen import forms, screen, taps
from bot.features.screen.forms import Task
from bot.features.screen.screen import Contents, HowToBecome, Screen
from bot.model.cards import Card
from bot.model.journal import Entry, is_gauge
from bot.model.phrases import Phrase, term
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.markup import small, spaced, title
from bot.ui.drawing.posts import Control, Post, Tone, clip
from bot.ui.drawing.reading_ahead import read_view
from bot.ui.drawing.renderer import MAIN, MOST_OPTIONS, Renderer, draw

_TWO_LINES = 60  # characters, on a phone


@read_view.register
async def read_screen(view: Screen, ctx: Context) -> Contents:
    return await screen.contents(ctx)


@draw.register
def draw_screen(view: Screen, renderer: Renderer) -> Post:
    say, loge = renderer.say, renderer.ctx.loge
    cards, left, undoable = renderer.read
    seance = term("seance-ended" if loge.seance_ended else "seance", seance=loge.seance_number)
    lines = [title(say.word(seance)), say.word(view.notice) if view.notice else _awaited(renderer, cards)]
    if absent := scenes.absent(renderer.ctx):
        lines.append(small(say.word(_brief(renderer, term("scene-without", who=absent)))))
    controls = [
        *_waiting_menu(renderer, cards),
        *opening_menu(renderer, left, "menu-left-to-reveal"),
        *_play_buttons(renderer),
        *_time_buttons(renderer),
    ]
    if undoable:
        lines.append(_undo_line(renderer, undoable))
        label = renderer.label("button-screen-undo", number=str(undoable.number))
        controls.append(renderer.button(label, taps.undo_entry(undoable.number)))
    if renderer.ctx.user not in loge.orators:
        controls += [NEW_ROW, _become_button(renderer)]
    return Post(lines, controls, Tone.WAITING if cards else Tone.NEUTRAL)


@draw.register
def draw_how_to_become(view: HowToBecome, renderer: Renderer) -> Post:
    ctx, say = renderer.ctx, renderer.say
    members = [ctx.member(each) for each in ctx.loge.orators]
    whose = say("screen-of-others", members=members) if members else say("screen-of-nobody")
    if ctx.actor.manages_server:
        return Post([whose, say("screen-may-become")], [_become_button(renderer)])
    return Post([whose, say("screen-how-to-become", named=len(members))])


def _brief(renderer: Renderer, phrase: Phrase) -> str:
    return clip(renderer.label.word(phrase), _TWO_LINES)


def _awaited(renderer: Renderer, cards: list[Card]) -> str:
    if len(cards) == 1:
        return renderer.say.word(_brief(renderer, owed(renderer, cards[0])))
    return renderer.say("screen-waiting", count=len(cards))


def _undo_line(renderer: Renderer, entry: Entry) -> str:
    action = _brief(renderer, undo_stories.told(renderer.ctx, entry))
    changed = len({each.id for each in entry.changes if is_gauge(each)})
    several = renderer.say("screen-undoable-several", count=changed) if changed > 1 else ""
    return small(spaced(renderer.say("screen-undoable", number=str(entry.number), action=action), several))


def _waiting_menu(renderer: Renderer, cards: list[Card]) -> list[Control]:
    options = {each.id: renderer.label.word(owed(renderer, each)) for each in cards[: MOST_OPTIONS - 1]}
    if len(cards) > len(options):
        options[taps.EVERY_CARD] = renderer.label("waiting-title")
    return renderer.menus(renderer.label("menu-screen-waiting"), taps.reach_card, options)


def _play_buttons(renderer: Renderer) -> list[Control]:
    label = renderer.label
    if fight := current.here(renderer.ctx):
        fighting = renderer.button(label("button-end-fight"), taps.end_fight(fight.id))
    else:
        fighting = renderer.button(label("button-screen-fight"), taps.ask_foes())
    return [
        *(_form_button(renderer, each) for each in (Task.ASK, Task.NPC, Task.SAY, Task.DAMAGE)),
        NEW_ROW,
        fighting,
        _form_button(renderer, Task.REST),
        renderer.button(label("button-dossier"), browsing.show(True)),
        renderer.button(label("button-screen-sheets"), taps.choose_sheet()),
        NEW_ROW,
        presence.button(renderer),
        renderer.button(label("button-screen-import"), forms.ask_file()),
    ]


def _time_buttons(renderer: Renderer) -> list[Control]:
    loge = renderer.ctx.loge
    if screen.in_seance(renderer.ctx):
        seance = _form_button(renderer, Task.SEANCE_END)
    else:
        start = taps.start_seance(loge.seance_number)
        seance = renderer.button(renderer.label("button-screen-seance"), start, style=MAIN)
    return [seance, _form_button(renderer, Task.SCENARIO_END)]


def _form_button(renderer: Renderer, task: Task) -> Control:
    return renderer.button(renderer.label(f"button-screen-{task}"), forms.open_form(task))


def _become_button(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-screen-become"), screen.become_orator(), style=MAIN)
