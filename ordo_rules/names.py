"""When two names are the same name."""

import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "\N{MODIFIER LETTER APOSTROPHE}": ""})


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without its case, Latin accents, spaces and punctuation: ``S’imposer`` gives ``simposer``.

    In other scripts a mark makes another letter, and stays: カイ is not ガイ.
    """
    kept, keeps_marks = [], False
    for sign in unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES):
        if unicodedata.category(sign).startswith("M"):
            kept += [sign] * keeps_marks
        else:
            keeps_marks = sign.isalpha() and not unicodedata.name(sign, "").startswith("LATIN")
            kept += [sign] * sign.isalnum()
    return "".join(kept) or name.strip()
