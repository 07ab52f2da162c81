"""Words as the search knows them. Rows store what this gives, so a change here needs a new version of the documents.

It takes a few calls for a whole text, however long: an import runs it on thousands of items under the write lock.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase, digits
from zlib import crc32

_ACCENTS = re.compile("[\u0300-\u036f]+")
_WORD = re.compile(r"[^\W_]+")
_SIGNS = ascii_lowercase + digits  # of one case, since only SQLite's LIKE ignores it
_PAIRS = ["".join(each) for each in product(_SIGNS, repeat=2)]
_LONGEST_TITLE = 500  # characters: PostgreSQL refuses a longer row in an index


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
    """Four signs for each, which are quicker to scan than words. Two keys may share them."""
    count = len(_PAIRS)
    return [_PAIRS[each % count] + _PAIRS[each // count % count] for each in map(crc32, map(str.encode, keyed))]


def title_column(title: str) -> str | None:
    """Each key has a space on both sides."""
    return f" {' '.join(keyed)[:_LONGEST_TITLE]} " if (keyed := keys(words(title))) else None


def words_column(texts: Iterable[str]) -> str | None:
    return " ".join(codes(keys(dict.fromkeys(words("\n".join(texts)))))) or None
