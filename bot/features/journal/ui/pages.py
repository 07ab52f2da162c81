"""A page of the journal, and the table's dice against fair ones."""

import math
from fractions import Fraction

from bot.core.table import roster
from bot.features.journal import journal
from bot.features.journal.journal import EVERY_SEANCE, JournalPage, Only, Statistics, WholeEntry
from bot.features.story import reading
from bot.model.journal import Entry
from bot.model.phrases import term
from bot.printing.chart import Bar
from bot.ui.drawing.markup import RULE, big, small, spaced, title, unbroken
from bot.ui.drawing.posts import Control, Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.drawing.wording import Wording
from bot.ui.pieces.figures import chart, percent
from ordo_rules.dice import SUCCESS

from . import entry_lines


@draw.register
def draw_journal_page(view: JournalPage, renderer: Renderer) -> Post:
    say, ctx, scope = renderer.say, renderer.ctx, view.scope
    name = f"journal-{scope.only}" if scope.only else "journal"
    heading: list[object] = [term(name)]
    if magister := roster.remembered(ctx, scope.character):
        heading.append(magister.who)
    if scope.seance != EVERY_SEANCE:
        heading.append(term("seance", seance=scope.seance))
    lines = [big(say.inline(heading))]
    cut = {}
    for entry in view.entries:
        if reading.written(entry):
            told = entry_lines.first_page(ctx, say, entry)
        elif scope.only is Only.STORY:
            told = entry_lines.in_full(ctx, say, entry)
        else:
            told = entry_lines.shortened(ctx, say, entry, scope.character)
        if told[-1] == entry_lines.CUT or entry_lines.leaves_names_out(ctx, say, entry):
            cut[entry.number] = f"{entry.number} · {renderer.label.word(entry_lines.phrases(ctx, entry)[0])}"
        lines += [RULE, *_stamp(say, entry), *told]
    if not view.entries:
        return Post([*lines, say(f"{name}-empty")])
    whole = renderer.menus(renderer.label("menu-whole-entry"), journal.read_whole, cut)
    return Post(lines, [*_page_controls(view, renderer), *whole])


@draw.register
def draw_whole_entry(view: WholeEntry, renderer: Renderer) -> Post:
    heading = "\n".join(_stamp(renderer.say, view.entry))
    lines = entry_lines.in_full(renderer.ctx, renderer.say.unabridged(), view.entry)
    return renderer.paged(heading, lines, view.page, journal.read_whole, view.entry.number)


def _stamp(say: Wording, entry: Entry) -> list[str]:
    stamp = spaced(say("number", number=str(reading.number(entry))), say.word(entry.actor), f"<t:{entry.at}:f>")
    return [small(stamp), *([title(say("undone-by", number=str(entry.undone_by)))] if entry.undone_by else [])]


def _page_controls(view: JournalPage, renderer: Renderer) -> list[Control]:
    label, scope, controls = renderer.label, view.scope, []
    only = [scope.only] if scope.only else []
    for way, offered, entry in (("older", view.older, view.entries[0]), ("newer", view.newer, view.entries[-1])):
        if offered:
            turn = journal.turn_page(scope.character, scope.seance, entry.number, way == "older", *only)
            controls.append(renderer.button(label(f"button-{way}"), turn))
    if scope.only is Only.SECRETS:
        secrets = {each.number: f"{each.number} · {label.inline(each.story[:1])}" for each in view.entries}
        controls += renderer.menus(label("menu-secrets"), journal.open_secret, secrets)
    else:  # its card may be far up a channel, or on another server
        ctx = renderer.ctx
        own = (each.number for each in view.entries if each.actor.id == ctx.user and reading.has_summary(each))
        summaries = {each: label("seance", seance=ctx.loge.seance_of(each)) for each in own}
        controls += renderer.menus(label("menu-summaries"), journal.open_secret, summaries)
    return controls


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
        spaced(*(unbroken(f"**{face}** × {count}") for face, count in faces.items())),
        say("stats-expected", expected=round(expected, 1), spread=round(2 * math.sqrt(total * 5) / 6, 1)),
        small(say("stats-public")),
    ]

    return Post(lines, upload=chart(renderer, "stats.png", renderer.label("stats-chart"), bars))
