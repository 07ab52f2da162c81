"""What someone is looking for: the words that count in what they typed, and what a text is worth for them."""

from collections.abc import Collection, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from bot.core.reading.plurals import possible_plurals, possible_singulars
from bot.core.reading.words import ARTICLES, OF, POSSESSIVES, folded
from bot.db.play.matching import Term
from bot.model import search_keys
from bot.model.records import Searched

_MOST_WORDS = 5
_ARGUMENT = 40  # characters, in a button's id
_SHORTEST_SLIP = 4  # letters: a shorter word is one slip away from too many others
# One more word outweighs any number in the title, which outweighs their order.
_WORD, _IN_TITLE = 1000, 100

_BEFORE_A_NOUN = ARTICLES | OF | POSSESSIVES | folded("ce, cet, cette, ces, au, aux, this, these, about")
_SMALL = _BEFORE_A_NOUN | folded(
    """à, en, y, et, ou, mais, donc, ni, ne, n, pas, plus, dans, sur, sous, par, pour, avec, sans, chez, vers, entre,
    je, j, tu, il, elle, on, nous, vous, ils, elles, me, m, te, t, se, s, c, ça, cela, lui, moi, mon, ma, mes, ton, ta,
    tes, notre, nos, votre, vos, tout, tous, toute, toutes, déjà, encore, que, qu, qui, quoi, quel, quelle, quels,
    quelles, quand, comment, pourquoi, combien, est, sont, était, étaient, ai, as, avons, avez, ont, avait, fait,
    in, at, to, for, from, by, with, into, and, not, i, you, he, she, it, we, they, us, him, them, my, our, your,
    that, there, what, who, whom, whose, which, where, when, why, how, is, are, was, were, do, does, did, has, have,
    had, any, anything, all, again, already"""
)
_ASKING = folded(
    """sait, sais, savons, savez, savent, savait, savoir, connaît, connais, connaissons, appris, dit, disait, parle,
    parlé, trouve, trouvé, cherche, propos, sujet, concernant, rappelle, passé, know, known, knows, learn, learned,
    learnt, say, said, says, tell, told, find, found, remember, happened"""
)
"""They frame a question, and are looked for only outside one."""


@dataclass(frozen=True, slots=True)
class Wanted:
    words: tuple[str, ...]  # without case or accents, those that say most first
    terms: tuple[Term, ...]  # one for each

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        kept = tuple(words)[:_MOST_WORDS]
        worths = (_WORD + _MOST_WORDS - place for place in range(len(kept)))
        terms = (Term(_keys(word), worth, worth + _IN_TITLE) for word, worth in zip(kept, worths, strict=True))
        return cls(kept, tuple(terms))

    @classmethod
    def typed(cls, text: str) -> Self:
        """It keeps as many words as a button can hold, so that every page answers the same question."""
        first, *rest = telling(search_keys.words(text)) or [""]
        kept = [first] if first else []
        for word in rest:
            kept += [word] if len(_packed([*kept, word])) <= _ARGUMENT else []
        return cls.of(kept)

    @classmethod
    def unpacked(cls, argument: str) -> Self:
        try:
            return cls.of(search_keys.words(argument.encode().decode("punycode")))
        except UnicodeError:
            return cls.of(())

    @property
    def packed(self) -> str:
        """For a button. Empty for a word that is too long for one."""
        return packed if len(packed := _packed(self.words)) <= _ARGUMENT else ""

    @property
    def starts(self) -> list[Term]:
        """As the words stand while they are being typed."""
        return [Term(frozenset(), start=each) for each in search_keys.keys(self.words)]

    def held(self, words: Searched) -> list[int]:
        """What each term is worth to them, as ``Matching.best`` counts it."""
        title, text = keys_in(words.title), search_keys.unaccented("\n".join(words.texts))
        return [each.in_title if each.fits_title(title) else each.in_text * holds(text, each) for each in self.terms]

    def may_be_slips(self, found: Iterable[list[int]]) -> list[str]:
        """The words that are worth nothing in any of these."""
        worths = list(found)
        missed = (word for at, word in enumerate(self.words) if not any(each[at] for each in worths))
        return [each for each in missed if len(each) >= _SHORTEST_SLIP and each.isalpha()]

    def forgiving(self, words: Collection[str], title_keys: Set[str]) -> Self:
        """Each of these words also stands for those of a title that it is a slip away from, or the start of."""
        terms = (
            _forgiving(term, word, title_keys) if word in words else term
            for word, term in zip(self.words, self.terms, strict=True)
        )
        return replace(self, terms=tuple(terms))


def telling(words: list[str]) -> list[str]:
    """Those that say something, nouns first. If none does, the last."""
    nouns = {word for before, word in pairwise(words) if before in _BEFORE_A_NOUN}
    large = [each for each in dict.fromkeys(words) if each not in _SMALL]
    meant = [each for each in large if each in nouns or each not in _ASKING] or large
    return sorted(meant, key=lambda each: each not in nouns) or words[-1:]


def _forgiving(term: Term, word: str, title_keys: Set[str]) -> Term:
    is_start = f" {word}" in " ".join(["", *(title_keys - term.keys)])
    return replace(term, slips=_slips(word, title_keys) - term.keys, start=word if is_start else "")


def halves(words: Collection[str]) -> set[str]:
    """A slip leaves whole the start or the end of a word, less its middle letter. A space stands for its edge."""
    spellings = {*words, *search_keys.keys(words)}
    return {half for each in spellings for half in (f" {each[: len(each) // 2]}", f"{each[len(each) // 2 + 1 :]} ")}


def _slips(word: str, title_keys: Set[str]) -> frozenset[str]:
    """All that are one letter wrong, missing, added or swapped. To keep the nearest would let a secret one choose."""
    from rapidfuzz import process  # only typos need it, and it costs 5 MiB
    from rapidfuzz.distance import OSA

    if len(word) < _SHORTEST_SLIP or not word.isalpha():
        return frozenset()
    spellings, keys = {word, *search_keys.keys([word])}, list(title_keys)
    near = (process.extract(each, keys, scorer=OSA.distance, score_cutoff=1, limit=None) for each in spellings)
    return frozenset(key for found in near for key, _, _ in found)


def holds(unaccented: str, term: Term) -> bool:
    """Only the words that contain one of its keys are read, however long the text."""
    for key in term.keys:
        at = -1
        while (at := unaccented.find(key, at + 1)) >= 0:
            starts = not (at and unaccented[at - 1].isalnum())
            if starts and search_keys.keys(search_keys.words(unaccented[at : at + len(key) + 2]))[:1] == [key]:
                return True
    return False


def likely(bare: Sequence[str], spellings: Iterable[str]) -> list[int]:
    """The places of the unaccented texts that contain one of these, in a word or as one."""
    return sorted({at for spelling in spellings for at in containing(bare, spelling)})


def all_unaccented(texts: Sequence[str]) -> list[str]:
    """In one call, which is many times quicker than one for each."""
    return search_keys.unaccented("\0".join([each.replace("\0", " ") for each in texts])).split("\0")


def containing(bare: Sequence[str], spelling: str) -> list[int]:
    return [at for at, each in enumerate(bare) if spelling in each]


def keys_in(text: str) -> frozenset[str]:
    return frozenset(search_keys.keys(search_keys.words(text)))


def _keys(word: str) -> frozenset[str]:
    return frozenset(search_keys.keys([*possible_singulars(word), *possible_plurals(word)]))


def _packed(words: Iterable[str]) -> str:
    return "_".join(words).encode("punycode").decode()
