"""A sheet's parts as lines of a message, for the sheet itself and for its draft."""

from collections.abc import Iterable, Mapping, Sequence

from bot.core.table import atout_uses
from bot.model.magister import Magister
from bot.model.phrases import term
from bot.ui.drawing.markup import spaced, title, unbroken
from bot.ui.drawing.renderer import Renderer
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Character, Speciality
from ordo_rules.weapons import Weapon


def text_lines(renderer: Renderer, sheet: Character, fields: Iterable[str]) -> list[str]:
    filled = {name: text for name in fields if (text := getattr(sheet, name))}
    return [renderer.say("labelled", label=term(f"field-{name}"), text=text) for name, text in filled.items()]


def weapon_lines(renderer: Renderer, weapon: Weapon | None) -> list[str]:
    return [renderer.say("labelled", label=term("field-weapon"), text=weapon.label)] if weapon else []


def aptitude_lines(
    renderer: Renderer, aptitudes: Mapping[Aptitude, int], specialities: Sequence[Speciality]
) -> list[str]:
    """The ten Aptitudes as one paragraph, then the Spécialités in the same order: a whole sheet fits a phone."""
    levels = levels_line({each: aptitudes.get(each) for each in Aptitude})
    held = [
        renderer.say("speciality-of", name=each.name, level=each.level, aptitude=aptitude)
        for aptitude in Aptitude
        for each in specialities
        if each.aptitude is aptitude
    ]
    return [levels, *([title(renderer.say("field-specialities")), *held] if held else [])]


def levels_line(levels: Mapping[Aptitude, int | None]) -> str:
    return spaced(*(unbroken(f"{each.label} {title('?' if n is None else f'{n}D')}") for each, n in levels.items()))


def atout_line(renderer: Renderer, atout: Atout, magister: Magister | None = None) -> str:
    """Given its character, also whether it can be called on."""
    line = renderer.say("atout", name=atout.name, speciality=atout.speciality, level=atout.level)
    if magister is None:
        return line
    state = "dormant" if atout.dormant else "used" if atout_uses.is_used(renderer.ctx, magister, atout) else "ready"
    return f"{line} · {renderer.say(f'atout-{state}')}"


def atout_lines(renderer: Renderer, magister: Magister) -> list[str]:
    sheet = magister.sheet
    freed = [renderer.say("atout-points", points=sheet.atout_points)] if sheet.atout_points else []
    return [*(atout_line(renderer, each, magister) for each in sheet.atouts), *freed]
