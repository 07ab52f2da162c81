"""Words as the search knows them. Rows store what this gives, so a change needs a new version of the documents."""

import re
import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase, digits
from weakref import WeakValueDictionary
from zlib import crc32

_ACCENTS = re.compile("[\u0300-\u036f]+")
_WORD = re.compile(r"[^\W_]+")
# A code is one of the first, then three of the others. None is special to LIKE, which ignores case on SQLite alone.
_FIRST, _OTHERS = ascii_lowercase + digits, "!#$&()*+,-./:;<=>?@[]^{|}~"
_HEADS, _TAILS = ([first + second for first in signs for second in _OTHERS] for signs in (_FIRST, _OTHERS))
_LONGEST_TITLE = 500  # characters: PostgreSQL refuses a longer row in an index


class Coded(str):
    """The codes of one text. Unlike a plain string, it can be held weakly."""


_AHEAD: WeakValueDictionary[str, Coded] = WeakValueDictionary()


def unaccented(text: str) -> str:
    """In lower case. Unlike ``fold``, it keeps what parts the words."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return bare.replace("œ", "oe").replace("æ", "ae").replace("\N{MODIFIER LETTER APOSTROPHE}", "'")


def words(text: str) -> list[str]:
    return _WORD.findall(unaccented(text))


def keys(spelt: Iterable[str]) -> list[str]:
    """Without a last s or x. Other plurals are for whoever searches to list."""
    return [each[:-1] if each[-1] in "sx" and len(each) > 3 else each for each in spelt]


def codes(keyed: Iterable[str]) -> list[str]:
    """Four signs for each, which need nothing between them and are quicker to scan than words. Keys may share them."""
    heads, tails = len(_HEADS), len(_TAILS)
    return [_HEADS[each % heads] + _TAILS[each // heads % tails] for each in map(crc32, map(str.encode, keyed))]


def title_column(title: str) -> str | None:
    """Each key has a space on both sides."""
    return f" {' '.join(keyed)[:_LONGEST_TITLE]} " if (keyed := keys(words(title))) else None


def words_column(texts: Iterable[str]) -> str | None:
    return "".join(_AHEAD.get(each) or _coded(each) for each in texts if each) or None


def coded_ahead(texts: Iterable[str]) -> list[Coded]:
    """For an import, before it takes the lock. While these are held, ``words_column`` has nothing to do for them."""
    return [_AHEAD.setdefault(each, Coded(_coded(each))) for each in texts]


def _coded(text: str) -> str:
    return "".join(codes(keys(dict.fromkeys(words(text)))))
