"""Place the marks of one group of foes: its count, name, level and weapon. What finds no place is left unread."""

from dataclasses import replace
from itertools import pairwise, takewhile

from bot.core.reading.plurals import singular
from bot.core.reading.texts import clean_line
from bot.core.reading.words import ARTICLES, POSSESSIVES
from bot.features.combat.records.foe_lists import FoeRow
from ordo_rules.character import MAX_NAME
from ordo_rules.npcs import DICE, NpcLevel
from ordo_rules.weapons import Weapon

from .groups import COUNTS, WEAPONS
from .marks import PLAIN_LEVELS, Mark, misspelt_weapon
from .vocabulary import ALSO_CREATURES, ALSO_TRADES, Role

_BY_DICE = {dice: level for level, dice in DICE.items()}
_SAYING_NOTHING = (Role.ARTICLE, Role.OF, Role.WITH, Role.EACH, Role.AMONG, Role.REST, Role.FILLER)
_JOINING = (Role.OF, Role.ARTICLE)
_SINGULAR_ARTICLES = ("le", "la", "l", "a", "an", "son", "sa", "leur")


def row_of(text: str, marks: list[Mark]) -> FoeRow:
    marks = _with_one_level(_with_words_of_names(_without_leading_with(marks)))
    named = _name(marks)
    left = [_as_weapon(each) for each in marks if each not in named]
    level = _take_level(left)
    weapon = _take_weapon(left, level)
    count = _take_count(left, marks, named)
    name = _spelt(text, marks, named, several=count != 1)
    unread = " ".join(each.text for each in left if each.role not in _SAYING_NOTHING)
    guessed = len(name) > MAX_NAME or _may_be_misplaced(marks, named) or (not weapon and _ends_in_dice(marks))
    return FoeRow(count, name[:MAX_NAME].strip(), level, weapon, clean_line(unread)[:MAX_NAME], guessed)


def _with_words_of_names(marks: list[Mark]) -> list[Mark]:
    """``videur du club``, ``garde d’élite``, ``Jack le Rasoir``, ``head cultist``, ``3 weak bats``."""
    found: list[Mark] = []
    for at, mark in enumerate(marks):
        in_name = mark.role in (*WEAPONS, Role.LEVEL) and _is_in_name(found, mark, marks[at + 1 :])
        found.append(replace(mark, role=Role.WORD) if in_name else mark)
    return found


def _without_leading_with(marks: list[Mark]) -> list[Mark]:
    """Ahead of the name, it brings in no weapon of its own: ``3 armed guards``."""
    first = next((at for at, each in enumerate(marks) if each.role in (Role.WORD, Role.LEVEL)), None)
    if first is None or marks[first].role is Role.LEVEL or marks[first - 1].role is Role.ARTICLE:
        return marks
    return [each for at, each in enumerate(marks) if at > first or each.role is not Role.WITH]


def _is_in_name(before: list[Mark], mark: Mark, after: list[Mark]) -> bool:
    roles = [each.role for each in before]
    before_a_noun = bool(after) and after[0].role is Role.WORD and after[0].text.islower()
    if mark.role is Role.LEVEL:
        qualifies = mark.key == "elite" and before_a_noun
        return qualifies or (mark.key not in PLAIN_LEVELS and roles[-2:] == [Role.WORD, Role.OF])
    if Role.WITH in roles:
        return False
    if Role.WORD not in roles:
        return mark.key in ALSO_CREATURES or (before_a_noun and mark.key in ALSO_TRADES)
    nickname = roles[-2:] == [Role.WORD, Role.ARTICLE] and mark.text[0].isupper()
    return nickname or roles[-2:] == [Role.WORD, Role.OF]


def _with_one_level(marks: list[Mark]) -> list[Mark]:
    """Beside a plainer level, or a later one, these are words: ``un costaud faible``, ``Homme fort faible``."""
    levels = [each for each in marks if each.role is Role.LEVEL]
    plain = [each for each in levels if each.key in PLAIN_LEVELS]
    words = [each for each in levels if each not in plain] if plain else []
    words += [each for each in plain[:-1] if each.key in ("fort", "medium")]
    return [replace(each, role=Role.WORD) if each in words else each for each in marks]


def _name(marks: list[Mark]) -> list[Mark]:
    """The first run of words, with the small ones that join them. None comes after ``avec``."""
    ahead = list(takewhile(lambda each: each.role is not Role.WITH, marks))
    start = next((at for at, each in enumerate(ahead) if each.role is Role.WORD and not _wields(each)), len(ahead))
    run = list(takewhile(lambda each: each.role in (Role.WORD, *_JOINING) and not _wields(each), ahead[start:]))
    while run and run[-1].role in _JOINING:
        run.pop()
    narrated = (at for at, (one, two) in enumerate(pairwise(run)) if (one.text, two.key) == ("in", "the"))
    return _agreeing(run[: next(narrated, None)])


def _agreeing(run: list[Mark]) -> list[Mark]:
    """``gardes ivres`` is a name. In ``gardes kukri``, the singular cannot be an adjective of the plural."""
    for at, (noun, word) in enumerate(pairwise(run), 1):
        plural = noun.text.islower() and singular(noun.text) != noun.text
        if plural and noun.role is word.role is Role.WORD and word.text.islower() and word.key[-1:] not in "sx":
            return run[:at]
    return run


def _wields(word: Mark) -> bool:
    return "-" in word.text and misspelt_weapon(word) is not None


def _as_weapon(mark: Mark) -> Mark:
    weapon = misspelt_weapon(mark) if mark.role is Role.WORD and mark.key else None
    return replace(mark, role=Role.WEAPON, weapon=weapon) if weapon else mark


def _take(left: list[Mark], role: Role) -> Mark | None:
    if mark := next((each for each in left if each.role is role), None):
        left.remove(mark)
    return mark


def _take_level(left: list[Mark]) -> NpcLevel | None:
    """A word, or its dice, or both: ``fort (4D)``. A word that gives no level stays unread."""
    word = _take(left, Role.LEVEL) if all(each.level for each in left if each.role is Role.LEVEL) else None
    ahead = takewhile(lambda each: each.role is not Role.WITH, left)
    dice = next((each for each in ahead if each.role is Role.DICE and each.number in _BY_DICE), None)
    if dice and (word is None or word.level is _BY_DICE[dice.number]):
        left.remove(dice)
        return _BY_DICE[dice.number]
    return word.level if word else None


def _take_weapon(left: list[Mark], level: NpcLevel | None) -> Weapon | None:
    """One of the table, whose own figures may follow it; or figures, beside any weapon that the table lacks."""
    given = {each: each.weapon or Weapon("", each.number) for each in left if _is_weapon(each, level)}
    if not given:
        return None
    weapon = next(iter(given.values()))
    for mark, each in given.items():
        repeated = not each.name and each.dice == weapon.dice and (not mark.weapon or each.rerolls == weapon.rerolls)
        if each == weapon or repeated:
            left.remove(mark)
    if not weapon.name:
        _take(left, Role.OTHER_WEAPON)
    return weapon


def _is_weapon(mark: Mark, level: NpcLevel | None) -> bool:
    return mark.role is Role.WEAPON or (mark.role is Role.DICE and level is not None)


def _take_count(left: list[Mark], marks: list[Mark], named: list[Mark]) -> int | None:
    """A plural with no number leaves it open. In ``un groupe de 5``, the number settles it."""
    unarmed = list(takewhile(lambda each: each.role is not Role.WITH, marks))
    counts = [each for each in left if each.role in COUNTS and (each in unarmed or each.multiplies)]
    if not counts or not _stands_as_count(counts[0], marks, named):
        return None if _are_several(marks, named) else 1
    left.remove(first := counts[0])
    if first.role is Role.COUNT:
        in_sets = [each.role for each in marks[marks.index(first) + 1 :][:1]] == [Role.VAGUE]  # 2 paires
        return None if in_sets else first.number or None
    if marks[marks.index(first) + 1 :][:1] != counts[1:2] and counts[1:] and counts[1].role is Role.COUNT:
        left.remove(counts[1])
        return counts[1].number or None
    return None


def _stands_as_count(count: Mark, marks: list[Mark], named: list[Mark]) -> bool:
    """Ahead of the name, straight after it, or marked: ``x3``. In ``Viktor, deux poignards``, it counts weapons."""
    at = marks.index(count)
    said = [each for each in marks[:at] if each.role in (Role.WORD, Role.LEVEL, Role.DICE, *WEAPONS)]
    if count.role is Role.VAGUE or count.multiplies or not said or (named and at < marks.index(named[0])):
        return True
    if any(each.role in WEAPONS or _as_weapon(each).weapon for each in marks[at + 1 : at + 2]):
        return False
    labelled = any(each.key in ("nombre", "count") for each in marks[max(at - 2, 0) : at])
    times = count.text[0].isdecimal() and not count.text.isdecimal()  # 3x
    follows = marks[at - 1] in named or marks[at - 1].text in (":", "(") or _are_several(marks, named)
    return labelled or times or (said[-1] in named and follows)


def _are_several(marks: list[Mark], named: list[Mark]) -> bool:
    article = marks[marks.index(named[0]) - 1].key if named and marks[0] != named[0] else ""
    heads = list(takewhile(lambda each: each.role is Role.WORD, named))
    if article in _SINGULAR_ARTICLES or (heads and heads[0].text.endswith(".")):
        return False
    if len(heads) > 1 and all(each.text[0].isupper() for each in heads):  # John Roberts
        return article == "les"
    return article == "les" or any(singular(word) != word for word in (each.text.split("-")[0] for each in heads))


def _spelt(text: str, marks: list[Mark], named: list[Mark], *, several: bool) -> str:
    """As it was typed, in the singular. ``Le Boucher`` keeps its article."""
    if not named:
        return ""
    name = text[named[0].start : named[-1].end]
    for word in takewhile(lambda each: several and each.role is Role.WORD, named):
        name = name.replace(word.text, singular(word.text), 1)
    article = marks[max(marks.index(named[0]) - 1, 0)]
    if article.role is Role.ARTICLE and article.key not in ("a", "an", "les", *POSSESSIVES) and not several:
        name = text[article.start : named[0].start] * (article.text[0] + name[0]).isupper() + name
    return clean_line(name)


def _ends_in_dice(marks: list[Mark]) -> bool:
    """In ``fort 4D``, they may repeat the level, or stand where a weapon does."""
    return [each.role for each in marks[-2:]] == [Role.LEVEL, Role.DICE]


def _may_be_misplaced(marks: list[Mark], named: list[Mark]) -> bool:
    """What follows a name directly may belong to it: ``Garde 3``, ``giant bat``.

    Before an article and a weapon, its last word may be a verb: ``le barman sort son fusil``.
    """
    following = marks[marks.index(named[-1]) + 1 :] if named else []
    if following and following[0].text.isdecimal() and following[0].number != 1:
        return all(singular(each.text) == each.text for each in named)
    if following[1:] and following[0].text in ARTICLES | POSSESSIVES and following[1].role is Role.WEAPON:
        return len(named) > 1 and named[-1].text.islower() and named[-2].role is Role.WORD
    return bool(following) and following[0].role is Role.WEAPON and following[0].key in ALSO_CREATURES
