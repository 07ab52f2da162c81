"""A page of the journal, and the table's dice against fair ones."""

import math
from fractions import Fraction
from functools import partial

from bot.game.campaign import journal
from bot.game.campaign.journal import EVERY_SEANCE, JournalPage, Statistics
from bot.model.phrases import term
from bot.printing.chart import Bar
from bot.ui import entry_lines
from bot.ui.figures import chart, percent
from bot.ui.markup import big, small, title, unbroken
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw
from ordo_rules.dice import SUCCESS


@draw.register
def draw_journal_page(view: JournalPage, renderer: Renderer) -> Post:
    say, label, ctx = renderer.say, renderer.label, renderer.ctx
    heading: list[object] = [term("journal")]
    if magister := ctx.magisters.get(view.character):
        heading.append(magister.who)
    if view.seance != EVERY_SEANCE:
        heading.append(term("seance", seance=view.seance))
    lines = [big(say.inline(heading))]
    for entry in view.entries:
        undone = [title(say("undone-by", number=str(entry.undone_by)))] if entry.undone_by else []
        stamp = f"{say('number', number=str(entry.number))} · <t:{entry.at}:f> · {say.word(entry.actor)}"
        lines += [small(stamp), " · ".join([*undone, entry_lines.shortened(ctx, say, entry, view.character)])]
    if not view.entries:
        return Post([*lines, say("journal-empty")])
    turn = partial(journal.turn_page, view.character, view.seance)
    older = [renderer.button(label("button-older"), turn(view.entries[0].number, True))] if view.older else []
    newer = [renderer.button(label("button-newer"), turn(view.entries[-1].number, False))] if view.newer else []
    return Post(lines, older + newer)


@draw.register
def draw_statistics(view: Statistics, renderer: Renderer) -> Post:
    say, total = renderer.say, sum(view.tally)
    heading = big(say.inline([term("stats"), *([] if view.seance is None else [term("seance", seance=view.seance)])]))
    if not total:
        return Post([heading, say("stats-empty")])
    expected, language = total / 6, say.language
    faces = dict(enumerate(view.tally, 1))
    bars = [Bar(str(face), count, str(count), expected, face >= SUCCESS) for face, count in faces.items()]
    lines = [
        heading,
        say("stats-total", dice=total, share=percent(language, Fraction(sum(view.tally[SUCCESS - 1 :]), total))),
        "\N{EM SPACE}".join(unbroken(f"**{face}** × {count}") for face, count in faces.items()),
        say("stats-expected", expected=round(expected, 1), spread=round(2 * math.sqrt(total * 5) / 6, 1)),
        small(say("stats-public")),
    ]

    return Post(lines, upload=chart(renderer, "stats.png", renderer.label("stats-chart"), bars))
