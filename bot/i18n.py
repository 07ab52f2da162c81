"""The message catalogues, one folder of Fluent files for each language."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

LOCALES = Path(__file__).parent / "locales"


@cache
def bundle(language: str) -> FluentBundle:
    messages = FluentBundle([language], use_isolating=False)
    for file in sorted((LOCALES / language).glob("*.ftl")):
        messages.add_resource(FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8")))
    return messages


@lru_cache(maxsize=2048)
def text(language: str, key: str, /, **values: str | int) -> str:
    """A missing message or value is an error here, where Fluent would print its name."""
    messages = bundle(language)
    pattern = messages.get_message(key).value
    if pattern is None:
        raise LookupError(key)
    words, errors = messages.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(words)
