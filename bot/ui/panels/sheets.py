"""A character's sheet, as a message or a file; its Atouts; and the Loge's characters."""

from bot.game import roster, telling
from bot.game.rolling.atouts import AtoutList
from bot.game.sheets import characters, sheet_file
from bot.game.sheets.characters import CharacterList, SheetExport, SheetView
from bot.model.magister import Magister
from bot.model.people import Member
from bot.model.phrases import term
from bot.printing.sheet import sheet_pdf
from bot.ui.markup import big, small, title
from bot.ui.posts import Post, Upload, file_name
from bot.ui.scene import Scene, draw
from bot.ui.sheet_lines import aptitude_lines, atout_line, text_lines
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS


@draw.register
def _(view: SheetView, scene: Scene) -> Post:
    say, magister, sheet = scene.say, view.magister, view.magister.sheet
    vitals = sheet.vitals
    health = [term(f"health-{vitals.sang}")] if vitals.sang else []
    health += telling.wound_penalty(vitals)
    lines = [
        say.inline([*telling.condition(vitals), *health, term("evolution", points=sheet.evolution)]),
        *aptitude_lines(scene, sheet.aptitudes, sheet.specialities),
        *([title(say("field-atouts")), *_atout_lines(scene, magister)] if sheet.atouts or sheet.atout_points else []),
        *text_lines(scene, sheet, PUBLIC_TEXTS + SECRET_TEXTS if view.secrets else PUBLIC_TEXTS),
    ]
    return scene.paged(big(say.word(magister.who)), lines, view.page, characters.turn_page, magister.id)


@draw.register
def _(view: SheetExport, scene: Scene) -> Post:
    sheet = view.sheet

    async def make(_limit: int) -> tuple[str, bytes]:
        if view.pdf:
            return file_name(sheet.name, "pdf"), await sheet_pdf(sheet, scene.label)
        return file_name(sheet.name, "json"), sheet_file.write(sheet)

    return Post([scene.say("sheet-exported", name=sheet.name)], upload=Upload(make, costly=view.pdf))


@draw.register
def _(view: AtoutList, scene: Scene) -> Post:
    lines = _atout_lines(scene, view.magister) or [scene.say("no-atouts")]
    return Post([big(scene.say("atouts-of", who=view.magister.who)), *lines], footer=[small(scene.say("atouts-hint"))])


@draw.register
def _(view: CharacterList, scene: Scene) -> Post:
    table, say = scene.table, scene.say
    active, lines = roster.active(table, table.user), []
    for magister in roster.everyone(table):
        marks = [term("active")] if magister is active else []
        lines.append(f"{title(say.word(magister.who))} · {say.inline([*players_of(scene, magister), *marks])}")
    return scene.paged(big(say("characters")), lines or [say("no-characters")], view.page, characters.list_characters)


def players_of(scene: Scene, magister: Magister) -> list[object]:
    borrower = magister.borrower(scene.table.loge)
    return [Member(magister.owner, ""), *([term("lent-to", member=Member(borrower, ""))] if borrower else [])]


def _atout_lines(scene: Scene, magister: Magister) -> list[str]:
    sheet = magister.sheet
    freed = [scene.say("atout-points", points=sheet.atout_points)] if sheet.atout_points else []
    return [*(atout_line(scene, each, magister) for each in sheet.atouts), *freed]
