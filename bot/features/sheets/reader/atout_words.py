"""Which of an Atout's words are its name, which its Spécialité, and which only tell more about it."""

from dataclasses import dataclass, field

from . import spelling, words
from .items import Piece
from .marks import Mark, Marks, keys

_MOST_PIECES = 4  # a name, two asides and a Spécialité


@dataclass(slots=True)
class AtoutWords:
    name: Marks
    domain: Marks = ()
    asides: list[Marks] = field(default_factory=list)
    sure: bool = True


def told_apart(texts: list[Piece], level: Mark | None, *, as_written: bool) -> AtoutWords | None:
    """In the bot's own notation, a name and a Spécialité are taken whole."""
    name, *others = texts
    if len(texts) > _MOST_PIECES or any(not (each.gap or each.bracketed) for each in others[1:]):
        return None
    if as_written and len(others) == 1:
        return AtoutWords(name.marks, others[0].marks)
    if proper := _proper_name(name, others):
        name, others = proper, [each for each in texts if each is not proper]
    found = _among(name, others, level) if others else _in_one_run(name.marks)
    return _without_asides(found)


def _proper_name(first: Piece, others: list[Piece]) -> Piece | None:
    """When it does not come first: ``Mécanique 2 (Momo)``, ``son frère, Luc (Droit)``."""
    proper = [each for each in others if _may_be_a_name(each.marks)]
    if _is_trade(first.marks) and not any(_is_trade(each.marks) for each in others):
        return proper[0] if proper else None
    only_tells = (_describes(first.marks) or len(first.marks) > 2) and not any(map(_is_proper, first.marks))
    if only_tells and len(others) > 1 and not others[0].bracketed and not _is_trade(others[0].marks):
        return others[0] if any(map(_is_proper, others[0].marks)) else None
    return None


def _among(name: Piece, others: list[Piece], level: Mark | None) -> AtoutWords:
    likely = _likeliest(others, level)
    domain = (likely or others)[-1]
    asides = [each.marks for each in others if each is not domain]
    named = any(_may_be_a_name(each.marks) for each in others if each is not domain and not each.bracketed)
    found = AtoutWords(name.marks, domain.marks, asides, sure=len(likely) == 1 and not named)
    if not domain.in_book and (cut := _after_link(domain.marks)) and _introduces(domain.marks[:cut]):
        found.domain, found.sure = domain.marks[cut:], not named
        found.asides.append(_unskilled(domain.marks[:cut]))
    return found


def _likeliest(pieces: list[Piece], level: Mark | None) -> list[Piece]:
    """Those with most signs of being the Spécialité: a known trade, a capital, a place just before the level."""
    before = [each for each in pieces if level and each.marks[0].start < level.start]
    by_the_level = before[-1:] if [each.bracketed for each in before[-2:]] != [True, True] else []
    possible = [each for each in pieces if not _describes(each.marks)]
    signs = [_is_trade(each.marks) + each.marks[0].capital + (each in by_the_level) for each in possible]
    return [each for each, count in zip(possible, signs, strict=True) if count == max(signs)]


def _in_one_run(run: Marks) -> AtoutWords:
    """``Momo en mécanique``, ``Momo mécanique`` or ``Momo plomberie``."""
    if cut := _after_link(run):
        return AtoutWords(_unskilled(run[:cut]) or run[:1], run[cut:])
    for cut in range(1, len(run)):
        if _is_trade(run[cut:]):
            return AtoutWords(run[:cut], run[cut:])
    cut = next((at for at, each in enumerate(run) if not each.capital), 0)
    name, domain = run[:cut], run[cut:]
    is_pair = name and not any(each.capital for each in domain) and domain[0].key not in words.PARTICLES
    return AtoutWords(name, domain) if is_pair and not _describes(domain) else AtoutWords(run)


def _after_link(run: Marks) -> int:
    """Where the words after the last ``en`` or ``pour la`` begin."""
    cut = max((at + 1 for at, each in enumerate(run[:-1]) if each.key in words.DOMAIN_LINKS), default=0)
    return cut + (0 < cut < len(run) - 1 and run[cut].key in words.DETERMINERS)


def _introduces(run: Marks) -> bool:
    return run[0].key in words.DOMAIN_LINKS or _describes(run) or not words.SKILLED.isdisjoint(keys(run))


def _unskilled(run: Marks) -> Marks:
    while run and run[-1].key in words.SKILLED | words.DOMAIN_LINKS | words.DETERMINERS:
        run = run[:-1]
    return run


def _is_trade(run: Marks) -> bool:
    key = "".join(keys(run))
    return key in words.TRADES or bool(spelling.speciality(key))


def _may_be_a_name(run: Marks) -> bool:
    return run[0].capital and not _describes(run) and not _is_trade(run)


def _describes(run: Marks) -> bool:
    is_title = run[0].key in words.PARTICLES and any(each.capital for each in run[1:2])  # The Infra
    return run[0].key in words.DETERMINERS | words.RELATIVES | words.KIN and not is_title


def _is_a_tie(word: Mark) -> bool:
    return word.key in words.KIN or word.key in words.TITLES


def _is_proper(word: Mark) -> bool:
    return any(map(str.isupper, word.text)) and word.key not in words.DETERMINERS | words.KIN


def _without_asides(found: AtoutWords) -> AtoutWords:
    """``son frère Luc`` and ``Luc son frère`` are both Luc, but ``Jo la fouine`` is a name."""
    name = found.name
    proper = [at for at, each in enumerate(name) if _is_proper(each)]
    if proper:
        lead, trail = name[: proper[0]], name[proper[-1] + 1 :]
        start = 0 if any(each.issuperset(keys(lead)) for each in (words.PARTICLES, words.TITLES)) else len(lead)
        end = len(name) - len(trail) * bool(
            trail and _describes(trail) and (trail[0].key not in words.PARTICLES or trail[-1].key in words.KIN)
        )
        found.name, found.asides = name[start:end], [name[:start], name[end:], *found.asides]
    elif len(name) > 2 and name[0].key in words.OWNERS and _is_a_tie(name[-2]) and not _is_a_tie(name[-1]):
        found.name, found.asides = name[-1:], [name[:-1], *found.asides]
    found.asides = list(filter(None, found.asides))
    return found
