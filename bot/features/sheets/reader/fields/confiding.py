"""Where a sheet tells a secret under no label: in a public text, below a heading, by a padlock, or in a sentence."""

import re
from collections.abc import Iterator
from itertools import pairwise

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import QUOTES
from bot.features.sheets.reader import words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text import secrecy
from bot.features.sheets.reader.text.labels import LISTS, PUBLIC, TEXTS
from bot.features.sheets.reader.text.marks import MEANINGFUL, Marks, has_figure, keys, shape, split, trimmed
from bot.features.sheets.reader.text.markup import LOCKS
from ordo_rules.character import SECRET_TEXTS

_CLAUSE_END = re.compile("[,.(e&-]|$")
_LABELLED = re.compile("[:t].*[wabgl]")
_ALONE_IN_BRACKETS = re.compile(r"\([wl]{1,3}\)")
_MOST_HEADING_WORDS = 7
_BEFORE_A_TAG = words.DETERMINERS | words.LINKS | words.LEADS
_NEW_LINE, _NEW_CELL = "\n", "\t"
_IN_NO_SENTENCE = frozenset((_NEW_CELL, *"|·•"))
_QUOTE_SIGNS = {*QUOTES, *QUOTES.values()}


def public_length(line: Marks, after: Marks) -> int:
    """A text that confides something keeps only its first clause, and not even that if it may be the secret."""
    if secrecy.withholds(line, whoever=True) or secrecy.withholds(after):
        return 0
    roles = shape(line)
    told = next((at for at in range(len(line)) if _confides(line, roles, at)), None)
    if told is None:
        return len(line)
    end = found.start() if (found := _CLAUSE_END.search(roles, 1)) else 0
    tag = _ALONE_IN_BRACKETS.match(roles, end)
    is_tagged = tag and told < tag.end() and line[tag.end() - 2].key in words.SECRET_WORDS | {"only", "seulement"}
    return 0 if told < end or is_tagged or _opens_a_tag(line, end + 1) else end


def _opens_a_tag(line: Marks, at: int) -> bool:
    """After a comma, a lone ``secret`` is a keyword like any other."""
    clause, sign = split(line[at:], secrecy.CLAUSE_ENDS)[0], shape(line[at - 1 : at])
    return sign in secrecy.CLAUSE_ENDS and secrecy.is_bare_tag(clause) and (sign == "(" or len(keys(clause)) > 1)


def is_tagged(line: Marks) -> bool:
    """Items, figures or a weapon with a word on their secrecy: ``(secret)``, ``— MJ seulement``, ``en secret``."""
    clauses = map(trimmed, split(line, ",.()e-:t_ndrp"))
    return secrecy.withholds(line) or any(secrecy.is_bare_tag(each) or _is_a_tag(each) for each in clauses if each)


def _is_a_tag(clause: Marks) -> bool:
    """Not a trade or a hiding place: ``Services secrets``, ``caché dans sa botte``."""
    for at, word in enumerate(clause):
        if word.key in words.SECRET_WORDS:
            is_plain = phrase_at(clause, at, words.NOT_HIDING) or phrase_at(clause, at, words.CONCEALED)
            lead = [each for each in clause[:at] if words.LABELS.get(each.key) not in (*LISTS, "weapon")]
            return not is_plain and _BEFORE_A_TAG.issuperset(keys(lead))
    return not words.STEALTHY.isdisjoint(keys(clause))


def _confides(line: Marks, roles: str, at: int) -> bool:
    """``tueuse en secret``, ``(secret)``, or a secret's label with no colon: ``, obj. tuer Marc``."""
    if _opens_a_tag(line, at):
        return True
    if phrase_at(line, at, words.SECRETLY):
        return not phrase_at(line, at + 1, words.NOT_HIDING)
    if line[at].key in words.SECRET_WORDS and roles.rfind("(", 0, at) > roles.rfind(")", 0, at):
        return not phrase_at(line, at, words.NOT_HIDING)
    label = phrase_at(line, at, words.ANY_LABEL)
    if not at or not label or label[0] not in SECRET_TEXTS or not keys(split(line[label[1] :], ",")[0]):
        return False
    return line[at - 1].key in words.OWNERS or roles[at - 1] in ",.(e-"


def secret_headings(part: Part) -> list[Marks]:
    """A short line, which is no field's value: ``Partie secrète``, ``SECRET (MJ seulement)``, ``Sa sœur``."""
    if part.field in TEXTS:
        lines = [each for each in split(part.body, "/") if keys(each)][1:]
    else:
        lines = split([*part.label, *part.body], "/")
    return list(filter(_is_secret_heading, lines))


def _may_be_a_heading(line: Marks) -> bool:
    return len(keys(line)) <= _MOST_HEADING_WORDS and not (has_figure(line) or _LABELLED.search(shape(line)))


def _is_secret_heading(line: Marks) -> bool:
    said = keys(line)
    if not _may_be_a_heading(line):
        return False
    is_kin = len(said) == 2 and said[0] in words.OWNERS and said[1] in words.KINDRED
    if is_kin or secrecy.withholds(line):
        return True
    speaks = not (words.CHATTER | words.PRONOUNS).isdisjoint(said) or any(each.text in QUOTES for each in line)
    return not speaks and not words.SECRET_WORDS.isdisjoint(said)


def under_lock(marks: Marks) -> set[int]:
    """Where each mark starts that a padlock hides: its own line, and all that follows if it heads no one field."""
    found: set[int] = set()
    for line in (each for each in split(marks, "/") if any(mark.text in LOCKS for mark in each)):
        found.update(each.start for each in line)
        if is_lone_lock(line):
            return found | {each.start for each in marks if each.start > line[0].start}
    return found


def is_lone_lock(line: Marks) -> bool:
    if not any(each.text in LOCKS for each in line):
        return False
    return _may_be_a_heading(line) and words.LABELS.get("".join(keys(line))) not in (*TEXTS, *LISTS)


def within_secrets(parts: list[Part]) -> Iterator[bool]:
    """For each part of a passage, whether its label may only be more words of a secret's sentence or cell."""
    is_one_cell = parts[0].field in SECRET_TEXTS
    secret, its_lead, quotes = None, "", 0
    yield False
    for before, part in pairwise(parts):
        lead = _lead(before)
        quotes += sum(each.text in _QUOTE_SIGNS for each in before.body)
        is_within = secret is not None and not _is_set_apart(secret, its_lead, part, lead, quoted=quotes % 2 == 1)
        yield is_one_cell or is_within
        if not (is_within and part.field in (*PUBLIC, words.OTHER)):
            secret, its_lead, quotes = None, lead, 0
        if part.field in SECRET_TEXTS or not words.SECRET_WORDS.isdisjoint(keys(part.label)):
            secret, its_lead = part, lead


def _lead(before: Part) -> str:
    """What parts the next label from this part: a new line, a new cell, a sign, or nothing."""
    said = trimmed(before.body, MEANINGFUL + ")")
    gap = [each for each in before.body if not said or each.start > said[-1].start]
    if "/" in shape(gap) or not (said or before.label):
        return _NEW_LINE
    if "t" in shape(gap):
        return _NEW_CELL
    return "|" if "_" in shape(gap) else next((each.text for each in reversed(gap) if each.role not in "*|"), "")


def _is_set_apart(secret: Part, its_lead: str, part: Part, lead: str, *, quoted: bool) -> bool:
    """By what no sentence holds, or just as the secret's own label was. Only another cell ends a cell."""
    if lead == _NEW_LINE:
        return True
    if secret.sign == "t":
        return lead == _NEW_CELL or (part.sign == "t" and not secret.body)
    return not quoted and (lead in _IN_NO_SENTENCE or lead == its_lead)
