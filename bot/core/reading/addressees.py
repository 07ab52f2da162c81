"""Where the names end in ``to:Marc, ne dis rien à Livia``. Only their shape tells, so in doubt they end early."""

import re

_WORD = r"(?:(?:Dr|Mr|Mme|St|[A-Z])\.\s)?[^\s,;:.!?()]+(?:[.!][^\s,;:.!?()A-Z]+)*"
_CAPITAL = rf"(?=[A-ZÀ-Ý0-9@<]){_WORD}"
_NAME = rf"(?>(?:(?:tout|tous|les?|la|the)\s)*{_WORD})"  # atomic, or a long list takes for ever to fail
_FULL_NAME = rf"(?>{_NAME}(?: (?:(?:de|du|la|le|van|von|of|the) )*(?:d['’])?{_CAPITAL})*(?: · [^,.]+)?)"
_AND = r",? +(?:et|and|&|\+) +"
_ALL = re.compile(rf"{_FULL_NAME}(?:(?:{_AND}|\s*[,;]\s*){_FULL_NAME})*(?=[ ,;]*(?:[.!?:()\n]|$))")
_FIRST = re.compile(rf"{_NAME}(?:{_AND}{_WORD}|,\s*{_CAPITAL}(?=,|{_AND}| +[A-ZÀ-Ý]))*")
_SENTENCE = re.compile(r".*?(?=(?<=\w{4})\s?[.!?…]+\s|\n|$)")


def addressees(text: str) -> str:
    """Those that open a text. In ``Marc, Livia est la taupe``, Livia is none."""
    found = _ALL.match(text) or _FIRST.match(text)
    return found[0] if found else text


def first_sentence(text: str) -> str:
    """No name runs past it. ``Dr. Voss`` is no sentence."""
    return next(_SENTENCE.finditer(text))[0]
