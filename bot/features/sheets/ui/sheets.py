"""A character's sheet, as a message or a file, and the Loge's characters."""

from bot.core.table import roster
from bot.features.sheets import characters, sheet_file
from bot.features.sheets.characters import CharacterList, SheetExport
from bot.features.sheets.reserve import OfferedSheet
from bot.model.magister import Magister
from bot.model.phrases import term
from bot.printing.sheet import sheet_pdf
from bot.ui.drawing.markup import RULE, big, small, spaced, title
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces import gauges
from bot.ui.pieces.sheet_lines import aptitude_lines, atout_lines, text_lines, weapon_lines
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS


@draw.register
def draw_offered_sheet(view: OfferedSheet, renderer: Renderer) -> Post:
    return public_sheet(renderer, view.magister)


@draw.register
def draw_sheet_export(view: SheetExport, renderer: Renderer) -> Post:
    sheet = view.sheet

    async def make(_limit: int) -> tuple[str, bytes]:
        if view.pdf:
            return file_name(sheet.name, "pdf"), await sheet_pdf(sheet, renderer.label, renderer.ctx.work.server.id)
        return file_name(sheet.name, "json"), sheet_file.write(sheet)

    return Post([renderer.say("sheet-exported", name=sheet.name)], upload=Upload(make, costly=view.pdf))


@draw.register
def draw_character_list(view: CharacterList, renderer: Renderer) -> Post:
    ctx, say = renderer.ctx, renderer.say
    active, lines = roster.active(ctx, ctx.user), []
    for magister in roster.everyone(ctx):
        marks = [term("active")] if magister is active else []
        name = spaced(title(say.word(magister.who)), gauges.state(say, magister.sheet.vitals))
        lines.append(f"{name}\n{small(spaced(*map(say.word, [*players_of(renderer, magister), *marks])))}")
    if not ctx.clicked_message:
        lines += [f"{title(say.word(name))}\n{small(say('in-reserve'))}" for name in roster.reserve(ctx)]
    return renderer.paged(
        big(say("characters")), lines or [say("no-characters")], view.page, characters.list_characters
    )


def players_of(renderer: Renderer, magister: Magister) -> list[object]:
    ctx, borrower = renderer.ctx, magister.borrower(renderer.ctx.loge)
    return [ctx.member(magister.owner), *([term("lent-to", member=ctx.member(borrower))] if borrower else [])]


def public_sheet(renderer: Renderer, magister: Magister) -> Post:
    lines = [big(renderer.say.word(magister.who)), *whole_sheet(renderer, magister, secrets=False)]
    return Post(lines, thumbnail=magister.portrait)


def whole_sheet(renderer: Renderer, magister: Magister, *, secrets: bool) -> list[str]:
    """Its condition, its figures, then its texts."""
    say, sheet, atouts = renderer.say, magister.sheet, atout_lines(renderer, magister)
    return [
        *condition_lines(renderer, magister),
        RULE,
        *aptitude_lines(renderer, sheet.aptitudes, sheet.specialities),
        *([title(say("field-atouts")), *atouts] if atouts else []),
        RULE,
        *weapon_lines(renderer, sheet.weapon),
        *text_lines(renderer, sheet, PUBLIC_TEXTS + SECRET_TEXTS if secrets else PUBLIC_TEXTS),
    ]


def condition_lines(renderer: Renderer, magister: Magister) -> list[str]:
    vitals = magister.sheet.vitals
    return [gauges.state(renderer.say, vitals), gauges.both(vitals), small(spaced(*condition(renderer, magister)))]


def condition(renderer: Renderer, magister: Magister) -> list[str]:
    vitals = magister.sheet.vitals
    health = [term(f"health-{vitals.sang}")] if vitals.sang else []
    facts = [*health, *gauges.burdens(vitals), term("evolution", points=magister.sheet.evolution)]
    return [renderer.say.word(each) for each in facts]
