"""Which of an Atout's words are its name, which its Spécialité, and which only tell more about it."""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from bot.core.reading.words import AND, ARTICLES, OF
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import spelling
from bot.features.sheets.reader.text.marks import Mark, Marks, keys

from .pieces import Piece

_BEFORE_A_DOMAIN = words.SKILLED | words.DOMAIN_LINKS
_TIES = words.KIN | words.TITLES
_IN_NO_NAME = words.DETERMINERS | words.KIN | words.SUBJECTS
_DESCRIBING = _IN_NO_NAME | words.RELATIVES
_IN_A_TITLE = words.PARTICLES | words.TITLES | words.OWNERS
_MOST_NAME_WORDS = 3  # of a name with no capital


@dataclass(frozen=True, slots=True)
class Words:
    name: Marks
    domain: Marks = ()
    sure: bool = True
    by_capital: bool = False  # nothing else parts them: Momo plomberie

    def asides(self, texts: list[Piece]) -> Marks:
        own = {each.start for each in (*self.name, *self.domain)}
        return [each for piece in texts for each in piece.marks if each.start not in own]


def is_whole(texts: list[Piece]) -> bool:
    found = told_apart(texts, None) if texts else Words(())
    return bool(found.domain) and not found.by_capital and (found.sure or len(texts) > 2)


def told_apart(texts: list[Piece], level: Mark | None) -> Words:
    texts = _without_remarks(texts, level)
    name = _name_among(texts)
    others = [each for each in texts if each is not name]
    alone = _in_one_run(name.marks)
    ranked = sorted(((_signs(each, texts, level), at) for at, each in enumerate(others)), reverse=True)
    if not ranked or (ranked[0][0] < 0 and alone.domain):
        return replace(alone, name=_own_name(alone.name))
    domain = others[ranked[0][1]]
    is_clear = len(ranked) == 1 or ranked[0][0] > ranked[1][0]
    rivals = [each for each in others if each is not domain and each.marks[0].start < domain.marks[0].start]
    has_rival = any(may_be_a_name(each.marks) and not each.bracketed for each in rivals)
    is_named = ranked[0][0] >= 0 or (len(others) == 1 and domain.marks[0].key in ARTICLES)
    return Words(_own_name(name.marks), _domain(domain), is_clear and is_named and not (has_rival or alone.by_capital))


def _without_remarks(texts: list[Piece], level: Mark | None) -> list[Piece]:
    """What follows the level of a whole Atout only tells more, unless it plainly is the Spécialité."""
    before = [each for each in texts if level and each.marks[0].start < level.start]
    after = texts[len(before) :]
    if not after:
        return before
    sentence = list(takewhile(lambda each: "." not in each.gap, after))
    if not is_whole(before) or (len(before) == 1 and _is_trade(before[0].marks)):
        return [*before, *after[:1], *takewhile(lambda each: "." not in each.gap, after[1:])]
    return before + [each for each in sentence[:1] if not each.apart and _is_told(each)]


def _is_told(piece: Piece) -> bool:
    return (piece.announced and not piece.bracketed) or _is_trade(piece.marks)


def _name_among(texts: list[Piece]) -> Piece:
    """The first, unless it is a trade or a description: ``Mécanique 2 (Momo)``, ``son frère, Luc (Droit)``."""
    first, *others = texts
    proper = [each for each in others if any(map(_is_proper, each.marks)) and not _is_trade(each.marks)]
    if _is_trade(first.marks) and not any(_is_trade(each.marks) for each in others):
        return next(iter(proper), first)
    is_followed = len(others) > 1 and not others[0].bracketed and not any(map(_is_proper, first.marks))
    if is_followed and (others[0] in proper or first.marks[0].key in words.OWNERS):
        return _name_among(others) if _describes(others[0].marks) and len(others) > 2 else others[0]
    return first


def _signs(piece: Piece, texts: list[Piece], level: Mark | None) -> int:
    """Of being the Spécialité: a word that announces it, a known trade, a capital, a place just before the level."""
    run = _domain(piece)
    if piece.announced or len(run) < len(piece.marks) - 1 or piece.marks[0].key in words.DOMAIN_LINKS:
        return 4
    if _describes(piece.marks):
        return -1
    before = [each for each in texts if level is None or each.marks[0].start < level.start]
    by_the_level = before[-1:] == [piece] and not (len(before) > 2 and before[-2].bracketed and not piece.bracketed)
    return _is_trade(run) + run[0].capital + by_the_level


def _domain(piece: Piece) -> Marks:
    """Without ``qui s’y connaît en``, nor the article of ``a pharmacist``."""
    run = piece.marks
    cut = 0 if piece.in_book else _after_link(run)
    if cut and (run[0].key in words.DOMAIN_LINKS or run[cut - 2].key in _BEFORE_A_DOMAIN):
        return run[cut:]
    return run[1:] if len(run) > 1 and run[0].key in words.INDEFINITE and not piece.bracketed else run


def _in_one_run(run: Marks) -> Words:
    """``Momo en mécanique``, ``Momo mécanique`` or ``Momo plomberie``."""
    if cut := _after_link(run):
        return Words(_unskilled(run[: cut - 1]), run[cut:]) if cut > 1 else Words(run)
    for cut in range(1, min(len(run), 6)):
        if _is_trade(run[cut:]) and run[cut - 1].key not in words.PARTICLES:
            return Words(_unskilled(run[:cut]), run[cut:])
    cut = max((at + 1 for at, each in enumerate(run) if _is_proper(each)), default=0)
    name, domain = run[:cut], run[cut:]
    is_one_name = name and len(set(keys(name)) - words.TITLES) <= 1 and not name[-1].text.endswith(("'s", "’s"))
    is_word = name and domain and domain[0].text[0].isalpha() and domain[0].start > name[-1].end
    return Words(name, domain, by_capital=True) if is_one_name and is_word and not _tells_more(domain) else Words(run)


def _unskilled(run: Marks) -> Marks:
    """Up to ``qui s’y connaît`` or ``is good at``."""
    return [run[0], *takewhile(lambda each: each.capital or each.key not in _BEFORE_A_DOMAIN, run[1:])]


def _after_link(run: Marks) -> int:
    """Where the words after ``en`` or ``pour la`` begin: the first, unless ``expert en`` comes later."""
    links = [at + 1 for at, word in enumerate(run[1:]) if run[at].key in words.DOMAIN_LINKS and word.text[0].isalpha()]
    if not links:
        return 0
    cut = max((at for at in links if at > 1 and run[at - 2].key in words.SKILLED), default=links[0])
    return cut + (0 < cut < len(run) - 1 and run[cut].key in words.DETERMINERS)


def _own_name(run: Marks) -> Marks:
    """``son frère Luc``, ``Luc le portier`` and ``Luc vend tout`` are Luc. A title is kept: ``le juge Roy``."""
    run = _without_whereabouts(run)
    proper = [at for at, each in enumerate(run) if _is_proper(each) and not (at and run[at - 1].text.isdigit())]
    if not proper:
        return _own_name_with_no_capital(run)
    lead, trail = run[: proper[0]], run[proper[-1] + 1 :]
    is_title = _IN_A_TITLE.issuperset(keys(lead)) or not keys(lead)
    is_title &= not (len(lead) > 1 and lead[0].key in words.OWNERS) and not (lead and lead[0].text in words.TIES)
    goes_on = _tells_more(trail) or _is_a_clause(run[proper[-1] :])
    goes_on &= not (len(proper) == 1 and run[proper[0]].key in words.CIVILITIES)
    goes_on &= not (is_title and _is_a_nickname(run[: proper[-1] + 1], lead, trail))
    return run[0 if is_title else len(lead) : len(run) - len(trail) * goes_on]


def _is_a_nickname(name: Marks, lead: Marks, trail: Marks) -> bool:
    """``Le Roi des tunnels``, ``Reine des rats``."""
    is_a_rank = len(name) == 1 and name[0].key in words.RANKS
    return (is_a_rank or (len(lead) == 1 and lead[0].key in ARTICLES)) and not OF.isdisjoint(keys(trail[:1]))


def _without_whereabouts(run: Marks) -> Marks:
    """``Carla at the VA`` is Carla."""
    places = (at for at in range(1, len(run) - 1) if run[at].text.islower() and run[at].key in words.WHEREABOUTS)
    return run[: next((at for at in places if _is_proper(run[at - 1]) and run[at - 1].key not in words.TITLES), None)]


def _is_a_clause(run: Marks) -> bool:
    """Several plain words after a name, and not after a title: ``Tata marie claire``."""
    plain = [word for last, word in pairwise(run) if word.start > last.end and word.text.islower()]
    return len(plain) > 1 and run[0].key not in words.TITLES


def _own_name_with_no_capital(run: Marks) -> Marks:
    start = max((at + 1 for at, each in enumerate(run) if each.key in _TIES), default=0)
    is_told = run[0].key in words.KIN or run[0].text in words.TIES or (run[0].key in words.OWNERS and start > 1)
    if is_told and start < len(run) and not _joins(run[start]):
        return run[start:]
    described = (at for at in range(1, len(run)) if run[at].key in words.OWNERS | words.RELATIVES)
    long = (at for at in range(1, len(run)) if run[at].key in ARTICLES and len(run) > _MOST_NAME_WORDS)
    return run[: min((at for at in (*described, *long) if not _joins(run[at - 1])), default=None)]


def _joins(word: Mark) -> bool:
    """No name starts or ends with it: ``mon oncle et ma tante``, ``le chien de ma tante``."""
    return word.role == "l" or word.key in AND or word.text == "&"


def _is_trade(run: Marks) -> bool:
    key = "".join(keys(run))
    return key in words.TRADES or bool(spelling.speciality(key))


def may_be_a_name(run: Marks) -> bool:
    return run[0].capital and not _describes(run) and not _is_trade(run)


def _describes(run: Marks) -> bool:
    is_title = run[0].key in words.PARTICLES and any(each.capital for each in run[1:2])  # The Infra
    tells = run[0].key in _DESCRIBING
    return (tells or run[-1].key in words.KIN) and not is_title


def _tells_more(trail: Marks) -> bool:
    return bool(trail) and (_describes(trail) or trail[0].key in words.PARTICLES | words.LINKS)


def _is_proper(word: Mark) -> bool:
    has_capital = any(map(str.isupper, word.text))
    return has_capital and word.key not in _IN_NO_NAME
