"""A séance's end and the next one's opening, and the form that asks what binds the Magisters."""

from itertools import groupby

from discord import ui

from bot.core.context import Context
from bot.core.reading import prose
from bot.core.reading.texts import MAX_BOND
from bot.features.story import bond, reading, recaps
from bot.features.story.bond import BondForm
from bot.features.story.reading import QUOTED
from bot.features.story.recaps import Recap
from bot.features.story.records import RecapCard
from bot.model.phrases import Phrase
from bot.model.story import ARRIVALS, GRAVE
from bot.ui.drawing.forms import form, text_field
from bot.ui.drawing.markup import RULE, big, small, title, verdict
from bot.ui.drawing.posts import Post
from bot.ui.drawing.reading_ahead import read_card
from bot.ui.drawing.renderer import Renderer, draw, draw_card
from bot.ui.drawing.wording import Wording
from bot.ui.pieces import gauges
from bot.ui.pieces.my_sheet import my_sheet_button

from .notes import rewriting_buttons

_QUOTED = 1200  # characters shared between the notes of one recap
_LONGEST = 240  # of one note: seven lines of a phone


@read_card.register
async def read_recap_card(card: RecapCard, ctx: Context, seat: int | None) -> Recap:
    return await recaps.recap(ctx, card)


@draw_card.register
def draw_recap_card(card: RecapCard, renderer: Renderer, seat: int | None) -> Post:
    say, recap = renderer.say, renderer.read
    story = _story(say, recap, card.seance)
    details = [small(line) for each in recap.details for line in gauges.standing(say, each)]
    if not card.opens_next:
        rewriting = rewriting_buttons(renderer) if card.text else []
        heading = verdict(say("entry-seance-end", seance=card.seance))
        return Post([heading, *(story or [say("recap-empty")]), RULE, *details], rewriting)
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


def _story(say: Wording, recap: Recap, seance: int) -> list[str]:
    quotes = [prose.plain(prose.beginning(reading.words(each))) for each in recap.passages if each["term"] == QUOTED]
    share = min(_LONGEST, _QUOTED // max(len(quotes), 1))
    lines = say.prose(reading.words(recap.summary)) if recap.summary else []
    for arriving, run in groupby(recap.passages, key=lambda each: each["term"] in ARRIVALS):
        if arriving:
            names = [each.get("who", "") for each in run]
            lines.append(f"- {say('arrivals', who=names, count=len(names))}")
        else:
            lines += [f"- {_passage(say, each, share)}" for each in run]
    if recap.abridged or any(len(each) > share for each in quotes):
        lines.append(small(say("recap-abridged", seance=str(seance))))
    return lines


def _passage(say: Wording, phrase: Phrase, share: int) -> str:
    if phrase["term"] == QUOTED:
        return say.word(phrase | {"most": share})
    line = say.word(phrase).removesuffix(".")
    return title(line) if phrase["term"] in GRAVE else line
