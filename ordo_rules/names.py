"""When two names are the same name."""

import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "\N{MODIFIER LETTER APOSTROPHE}": ""})


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without its case, accents, spaces and punctuation: ``S’imposer`` gives ``simposer``."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)
    return "".join(filter(str.isalnum, letters)) or name.strip()
