"""What has the shape of an item, but may be a remark or a sentence: ``was 3``, ``Formée à la Conduite 2R``."""

from itertools import pairwise

from bot.core.reading.tokens import phrase_at
from bot.core.reading.words import AND, ARTICLES, EACH, OF, QUOTES
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import spelling
from bot.features.sheets.reader.text.marks import Mark, Marks, keys, shape

from .pieces import Group

_WITHIN_A_NAME = OF | AND | ARTICLES | words.LINKS | words.TO_A_SKILL
_MOST_WORDS_IN_PROSE = 3


def is_of_another_time(group: Group) -> bool:
    """``avant 1R``, ``Course 1 (supprimée)``. A name in quotes starts with its quote, and so never is."""
    struck = any("".join(keys(each.marks)) in words.WITHDRAWN for each in group.texts)
    return struck or phrase_at(group.texts[0].marks, 0, words.NOT_NOW) is not None


def may_be_two(groups: list[Group], at: int, line: Marks) -> bool:
    """An ``et`` in the last name of a list whose names have no level each: ``Saut, Poker et Tarot (1R chacune)``."""
    name = groups[at].texts[0].marks
    if at < len(groups) - 1 or name[0].text in QUOTES or AND.isdisjoint(each.key for each in name):
        return False
    return not groups[at - 1].levels if at else not EACH.isdisjoint(keys(line))


def may_be_a_clause(group: Group, line: Marks) -> bool:
    """An invented name with no sure start: ``elle pratique l’escalade``, ``Prison gave her Lockpicking``."""
    name = next((each for each in group.texts if not each.aptitude), group.texts[0])
    if name.in_book or name.marks[0].text in QUOTES:
        return False
    has_subject = any(each.key in words.SUBJECTS for each in name.before[-1:])
    starts_anew = any(
        word.text.istitle() and last.text.islower() and last.key not in _WITHIN_A_NAME
        for last, word in pairwise(name.marks)
        if word.start > last.end
    )
    return has_subject or starts_anew or ("." in shape(line) and len(_own_words(name.marks)) > _MOST_WORDS_IN_PROSE)


def _own_words(name: Marks) -> list[str]:
    return [each for each in keys(name) if each not in _WITHIN_A_NAME]


def may_start_later(name: Marks) -> bool:
    """Its first words may only lead to a Spécialité: ``en Poker``, ``points into Poker``, ``Entraînée en Gestion``."""
    capitals = [at for at, each in enumerate(name) if each.capital and name[0].text.islower()]
    starts = capitals[:1] + [at for at in _book_tails(name) if name[at - 1].role == "l"]
    is_led = name[0].key in words.DETERMINERS | words.LINKS | words.CONJUNCTIONS
    return is_led or any(name[at - 1].key not in OF for at in starts)


def may_hold_its_label(list_name: str, name: Marks) -> bool:
    """Under no label, the first words of a name may stand for one: ``Adore le Poker``, ``Aidée par Jo``."""
    if len(name) > 1 and spelling.is_nearly_a_list(name[0].key):
        return True
    inner = list(zip(name, name[1:], name[2:], strict=False))
    if list_name == "atouts":
        return any(word.key in words.THANKS_TO for _, word, _ in inner)
    return any(_leads_to_a_skill(*each) for each in inner) or any(name[at].capital for at in _book_tails(name))


def _leads_to_a_skill(before: Mark, word: Mark, after: Mark) -> bool:
    is_small = word.key in words.TO_A_SKILL | ARTICLES and before.key not in OF
    return word.key in words.DOMAIN_LINKS or (is_small and after.capital)


def _book_tails(name: Marks) -> list[int]:
    """Where one of the book's Spécialités begins that ends a longer name."""
    return [at for at in range(1, len(name)) if "".join(keys(name[at:])) in words.BOOK_SPECIALITIES]
