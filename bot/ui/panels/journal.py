"""A page of the journal, and the table's dice against fair ones."""

import math
from fractions import Fraction
from functools import partial

from bot.game.campaign import journal
from bot.game.campaign.journal import EVERY_SEANCE, JournalPage, Statistics
from bot.game.shared import stories, visibility
from bot.game.shared.context import Context
from bot.model.journal import Audience, Entry
from bot.model.phrases import Phrase, term
from bot.printing.chart import Bar
from bot.ui.figures import chart, percent
from bot.ui.markup import big, small, title, unbroken
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw
from bot.ui.wording import Wording
from ordo_rules.dice import SUCCESS

_ENTRY = 300  # characters of one entry on a page


def story_of(entry: Entry) -> list[Phrase]:
    return [phrase for phrase in entry.story if phrase.get("term") not in stories.ADVICE]


def entry_parts(ctx: Context, say: Wording, entry: Entry) -> list[str]:
    """As much of an entry as the reader may know: its story, then what it did to the gauges."""
    whole = visibility.reads_story(ctx, entry)
    parts: list[object] = [*story_of(entry)] if whole else [term("secret-action")]
    moved = stories.gauge_changes(entry)
    for character, changes in moved.items():
        known = ctx.magisters.get(character)
        named = known and (not (whole and stories.is_about(entry, character)))
        parts.append(term("about", who=known.who, facts=changes) if known and named else term("facts", facts=changes))
    if whole and entry.audience is not Audience.EVERYONE:
        parts.append(term("secret"))
    return [say.word(each) for each in parts]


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
        lines += [small(stamp), _shortened([*undone, *entry_parts(ctx, say, entry)])]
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


def _shortened(parts: list[str]) -> str:
    """Whole parts only, so that no markup is cut in two. The chronicle has the rest."""
    kept = parts[:1]
    for part in parts[1:]:
        if sum(map(len, kept)) + 3 * len(kept) + len(part) > _ENTRY:
            return " · ".join([*kept, "…"])
        kept.append(part)
    return " · ".join(kept)
