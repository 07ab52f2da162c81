"""A séance's end and the next one's opening, and the form that asks what binds the Magisters."""

from itertools import groupby

from discord import ui

from bot.game.campaign import bond
from bot.game.campaign.bond import BondForm
from bot.game.shared.texts import MAX_BOND
from bot.model.people import Text
from bot.model.story import GRAVE, Passage, RecapCard
from bot.ui import gauges
from bot.ui.forms import form, text_field
from bot.ui.markup import RULE, big, small, title, verdict
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw, draw_card

from .parts import my_sheet_button

_QUOTED = 1200  # characters shared between the notes of one recap
_LONGEST = 240  # of one note: seven lines of a phone


@draw_card.register
def draw_recap_card(card: RecapCard, renderer: Renderer, seat: int | None) -> Post:
    say, story = renderer.say, _story(card, renderer)
    details = [small(line) for each in card.details for line in gauges.standing(say, each)]
    if not card.opens_next:
        heading = verdict(say("entry-seance-end", seance=card.seance))
        return Post([heading, *(story or [say("recap-empty")]), RULE, *details])
    lines, controls = [verdict(say("entry-seance-start", seance=card.seance + 1))], [my_sheet_button(renderer)]
    if story or not card.opens_first:
        lines += [big(say("recap-previously")), *(story or [say("recap-empty")])]
    if card.opens_first:
        answer = renderer.ctx.loge.bond
        lines += [RULE, title(say("bond-question")), say("plain", text=answer) if answer else say("bond-hint")]
        controls.append(renderer.button(renderer.label("button-bond"), bond.ask()))
    return Post([*lines, RULE, *details], controls)


@draw.register
def draw_bond_form(view: BondForm, renderer: Renderer) -> ui.Modal:
    label, answer = renderer.label, renderer.ctx.loge.bond
    renderer.card = view.card.id
    words = answer.words if answer else ""
    field = text_field("bond", label("field-bond"), words, most=MAX_BOND, hint=label("bond-question"), lines=True)
    return form(renderer, label("form-bond"), [field], bond.write)


def _story(card: RecapCard, renderer: Renderer) -> list[str]:
    say = renderer.say
    share = min(_LONGEST, _QUOTED // max(len(card.quotes), 1))
    lines = [say("plain", text=card.summary)] if card.summary else []
    for arriving, run in groupby(card.standing, key=lambda each: each.phrase.get("term") == "arrivals"):
        if arriving:
            names = [each.phrase.get("who", "") for each in run]
            lines.append(f"- {say('arrivals', who=names, count=len(names))}")
        else:
            lines += [f"- {_passage(card, each, renderer, share)}" for each in run]
    if card.abridged or any(len(each.words) > share for each in card.quotes.values()):
        lines.append(small(say("recap-abridged", seance=str(card.seance))))
    return lines


def _passage(card: RecapCard, passage: Passage, renderer: Renderer, share: int) -> str:
    if passage.note is not None:
        words = card.quotes[passage.note].words
        return renderer.say("note", text=Text(words[:share].rsplit(" ", 1)[0] + "…" if len(words) > share else words))
    line = renderer.say.word(passage.phrase).removesuffix(".")
    return title(line) if passage.phrase.get("term") in GRAVE else line
