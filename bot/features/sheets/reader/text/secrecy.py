"""Words that keep a text from the table: a tag for the Orator, or a clause saying that someone does not know."""

import re

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words

from .marks import Marks, has_figure, keys, split

CLAUSE_ENDS = ",.()e-:/t_"

_CONTRACTED = re.compile(r"(?i)^n['’]|n['’]t$")  # n’est, doesn’t


def is_bare_tag(clause: Marks) -> bool:
    """``MJ seulement``, ``réservé au MJ``, and no word of what is secret."""
    said = set(keys(clause))
    return bool(said & words.SECRET_WORDS) and said - words.SECRET_WORDS <= words.IN_A_TAG


def withholds(line: Marks, *, whoever: bool = False) -> bool:
    """Unless ``whoever`` is ignorant counts, ``je ne sais pas`` is only the player's doubt."""
    if any(phrase_at(line, at, words.WITHHELD) for at in range(len(line))):
        return True
    return any(_tells_of_ignorance(each, whoever) for each in split(line, CLAUSE_ENDS))


def _tells_of_ignorance(clause: Marks, whoever: bool) -> bool:
    if any(phrase_at(clause, at, words.UNAWARE) for at in range(len(clause))):
        return True
    verbs = [at for at in range(len(clause)) if _is_knowing(clause, at) and (whoever or not _is_own(clause[:at]))]
    return bool(verbs) and any(_negates(clause, at) for at in range(len(clause)))


def _is_knowing(clause: Marks, at: int) -> bool:
    """Not the Aptitude, which stands first or by its figure."""
    is_aptitude = clause[at].role in "ab" and (not at or has_figure(clause[at + 1 : at + 2]))
    return not is_aptitude and phrase_at(clause, at, words.KNOWING) is not None


def _negates(clause: Marks, at: int) -> bool:
    return bool(phrase_at(clause, at, words.NEGATIONS) or _CONTRACTED.search(clause[at].text))


def _is_own(before: Marks) -> bool:
    """The verb's subject is the player, or is left out as in ``sais pas``."""
    said = [each for each in keys(before) if each not in words.BEFORE_A_VERB]
    return not said or said[-1] in words.PRONOUNS
