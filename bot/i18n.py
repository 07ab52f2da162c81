"""The message catalogues, one folder of Fluent files for each language."""

import re
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LOCALES = Path(__file__).parent / "locales"

_NAME = r"-?[a-zA-Z][\w-]*"
_ENTRY = re.compile(rf"^({_NAME}) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)  # up to the next one, or a comment
_REFERENCE = re.compile(rf"\{{\s*({_NAME})")


@cache
def catalogue(language: str) -> dict[str, bytes]:
    """Each message as it is written. It is parsed on first use, since its syntax tree is ten times as large."""
    files = sorted((LOCALES / language).glob("*.ftl"))
    return {each[1]: each[0].encode() for file in files for each in _ENTRY.finditer(file.read_text(encoding="utf-8"))}


@cache
def _bundle(language: str) -> FluentBundle:
    return FluentBundle([language], use_isolating=False)


def _parse(language: str, key: str, into: FluentBundle) -> None:
    source = catalogue(language)[key].decode()
    for other in _REFERENCE.findall(source):
        if other in catalogue(language):
            _parse(language, other, into)
    into.add_resource(FluentParser(with_spans=False).parse(source))


def forget_parsed() -> None:
    """Start-up words every command and option in each language, and play needs none of that."""
    _bundle.cache_clear()
    text.cache_clear()


@lru_cache(maxsize=2048)
def text(language: str, key: str, /, **values: str | int) -> str:
    """A missing message or value is an error here, where Fluent would print its name."""
    if not (messages := _bundle(language)).has_message(key):
        _parse(language, key, messages)
    pattern = messages.get_message(key).value
    if pattern is None:
        raise LookupError(key)
    words, errors = messages.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(words)
