"""Where a sheet tells a secret under no label: in a public text, or below a heading."""

import re

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import QUOTES
from bot.features.sheets.reader import words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text.labels import TEXTS
from bot.features.sheets.reader.text.marks import Marks, has_figure, keys, shape, split
from ordo_rules.character import SECRET_TEXTS

_CLAUSE_END = re.compile("[,.(e&-]|$")
_LABELLED = re.compile("[:t].*[wabgl]")
_ALONE_IN_BRACKETS = re.compile(r"\([wl]{1,3}\)")
_MOST_HEADING_WORDS = 7


def public_length(line: Marks) -> int:
    """A text that confides something keeps only its first clause, and not even that if it may be the secret."""
    roles = shape(line)
    told = next((at for at in range(len(line)) if _confides(line, roles, at)), None)
    if told is None:
        return len(line)
    end = found.start() if (found := _CLAUSE_END.search(roles, 1)) else 0
    tag = _ALONE_IN_BRACKETS.match(roles, end)
    is_tagged = tag and told < tag.end() and line[tag.end() - 2].key in words.SECRET_WORDS | {"only", "seulement"}
    return 0 if told < end or is_tagged else end


def _confides(line: Marks, roles: str, at: int) -> bool:
    """``tueuse en secret``, ``(secret)``, or a secret's label with no colon: ``, obj. tuer Marc``."""
    if phrase_at(line, at, words.SECRETLY):
        return not phrase_at(line, at + 1, words.NOT_HIDING)
    if line[at].key in words.SECRET_WORDS and roles.rfind("(", 0, at) > roles.rfind(")", 0, at):
        return not phrase_at(line, at, words.NOT_HIDING)
    label = phrase_at(line, at, words.ANY_LABEL)
    if not at or not label or label[0] not in SECRET_TEXTS or not keys(split(line[label[1] :], ",")[0]):
        return False
    return line[at - 1].key in words.OWNERS or roles[at - 1] in ",.(e-"


def has_secret_heading(part: Part) -> bool:
    """A short line, which is no field's value: ``Partie secrète``, ``SECRET (MJ seulement)``, ``Sa sœur``."""
    if part.field in TEXTS:
        lines = [each for each in split(part.body, "/") if keys(each)][1:]
    else:
        lines = split([*part.label, *part.body], "/")
    return any(map(_is_secret_heading, lines))


def _is_secret_heading(line: Marks) -> bool:
    said = keys(line)
    if len(said) > _MOST_HEADING_WORDS or has_figure(line) or _LABELLED.search(shape(line)):
        return False
    is_kin = len(said) == 2 and said[0] in words.OWNERS and said[1] in words.KINDRED
    if is_kin or any(phrase_at(line, at, words.WITHHELD) for at in range(len(line))):
        return True
    speaks = not (words.CHATTER | words.PRONOUNS).isdisjoint(said) or any(each.text in QUOTES for each in line)
    return not speaks and not words.SECRET_WORDS.isdisjoint(said)
