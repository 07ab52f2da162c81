"""The preview of an import."""

from bot.core.reading.prose import plain
from bot.features.scenarios import importing
from bot.features.scenarios.records import Doubt, ImportCard, Listed
from bot.model.items import ItemKind
from bot.ui.drawing.markup import RULE, small, title
from bot.ui.drawing.posts import Control, Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw_card
from bot.ui.drawing.wording import Wording
from bot.ui.pieces.parts import cancel_button
from ordo_rules.npcs import NpcLevel

_DOUBTS = 3  # shown at once


@draw_card.register
def draw_import(card: ImportCard, renderer: Renderer, seat: int | None) -> Post:
    say, label = renderer.say, renderer.label
    if card.done or card.is_closed(renderer.ctx):
        return Post([say("confirm-done" if card.done else "confirm-dropped")])
    waiting = [each for each in card.preview.doubts if each.at not in card.answers]
    doubts = sorted(waiting, key=lambda each: each.kind is ItemKind.FIGHT and not each.rows)[:_DOUBTS]
    sections = [_contents(card, say), _quotes(card, say), _doubts(card, say, doubts, len(waiting))]
    controls = [control for each in doubts for control in _settling(each, renderer)]
    controls += [renderer.button(label("button-confirm"), importing.confirm(), style=MAIN), cancel_button(renderer)]
    if card.preview.quotes.count:
        key = "button-scenario-no-quotes" if card.quotes_for_players else "button-scenario-quotes"
        controls.append(renderer.button(label(key), importing.choose_quotes(not card.quotes_for_players)))
    lines = [line for each in sections if each for line in (RULE, *each)][1:]
    return Post(lines, controls, Tone.WAITING, footer=[small(say("scenario-private"))])


def _contents(card: ImportCard, say: Wording) -> list[str]:
    preview = card.preview
    lines = [title(say.word(preview.title))]
    lines += [_counted(say, f"scenario-found-{kind}", each) for kind, each in preview.found.items()]
    lines += [say("scenario-found-pictures", count=preview.pictures)] * bool(preview.pictures)
    lines += [say("scenario-known", count=preview.known)] * bool(preview.known)
    left = {"scenario-missing": preview.missing, "scenario-ignored": preview.ignored}
    return lines + [small(_counted(say, key, each)) for key, each in left.items() if each.count]


def _counted(say: Wording, key: str, listed: Listed) -> str:
    return say(key, count=listed.count, names=[*listed.first, *["…"] * (listed.count > len(listed.first))])


def _quotes(card: ImportCard, say: Wording) -> list[str]:
    if not (quotes := card.preview.quotes).count:
        return []
    told = say("scenario-quotes-given" if card.quotes_for_players else "scenario-quotes-kept", count=quotes.count)
    return [told, *(small(say("scenario-sample", words=plain(each))) for each in quotes.first)]


def _doubts(card: ImportCard, say: Wording, shown: list[Doubt], waiting: int) -> list[str]:
    settled = [
        say.inline([each.title, NpcLevel(answer) if each.kind is ItemKind.PERSON else answer])
        for each in card.preview.doubts
        if (answer := card.answers.get(each.at))
    ]
    asked = [say(f"scenario-doubt-{each.kind}", title=each.title, words=each.words) for each in shown]
    return [*settled[-_DOUBTS:], *asked, *[small(say("scenario-doubts", count=waiting))] * bool(waiting)]


def _settling(doubt: Doubt, renderer: Renderer) -> list[Control]:
    label = renderer.label
    if doubt.kind is ItemKind.PERSON:
        levels = {each.value: label.word(each) for each in NpcLevel}
        return renderer.menus(label("scenario-level", title=doubt.title), importing.settle_level, levels, doubt.at)
    correct = renderer.button(label("button-scenario-foes", title=doubt.title), importing.settle_foes(doubt.at))
    return [correct] if doubt.rows else []
