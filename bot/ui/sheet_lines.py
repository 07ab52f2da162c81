"""A sheet's parts as lines of a message, for the sheet itself and for its draft."""

from collections.abc import Iterable, Mapping, Sequence

from bot.game import atouts
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Character, Speciality

from .scene import Scene, title

_PER_LINE = 8  # Spécialités, so that a line always fits a page


def text_lines(scene: Scene, sheet: Character, fields: Iterable[str]) -> list[str]:
    filled = {name: text for name in fields if (text := getattr(sheet, name))}
    return [scene.say("labelled", label=term(f"field-{name}"), text=text) for name, text in filled.items()]


def aptitude_lines(scene: Scene, aptitudes: Mapping[Aptitude, int], specialities: Sequence[Speciality]) -> list[str]:
    lines = []
    for aptitude in Aptitude:
        held = [f"{scene.say.word(each.name)} {each.level}R" for each in specialities if each.aptitude is aptitude]
        lines.append(" · ".join([f"{aptitude.label} {title(f'{aptitudes[aptitude]}D')}", *held[:_PER_LINE]]))
        lines += [" · ".join(held[start : start + _PER_LINE]) for start in range(_PER_LINE, len(held), _PER_LINE)]
    return lines


def atout_line(scene: Scene, atout: Atout, magister: Magister | None = None) -> str:
    """Given its character, also whether it can be called on."""
    line = scene.say("atout", name=atout.name, speciality=atout.speciality, level=atout.level)
    if magister is None:
        return line
    state = "dormant" if atout.dormant else "used" if atouts.is_used(scene.table, magister, atout) else "ready"
    return f"{line} · {scene.say(f'atout-{state}')}"
