"""Messages are parsed one at a time, as they are needed."""

import pytest
from fluent.syntax import FluentParser, ast

from bot import i18n


@pytest.mark.parametrize("language", sorted(each.name for each in i18n.LOCALES.iterdir()))
def test_each_message_reads_alone_as_it_does_in_its_file(language):
    parser = FluentParser(with_spans=False)
    files = sorted((i18n.LOCALES / language).glob("*.ftl"))
    whole = [entry for file in files for entry in parser.parse(file.read_text(encoding="utf-8")).body]
    whole = [each for each in whole if not isinstance(each, ast.BaseComment)]
    alone = [entry for source in i18n.catalogue(language).values() for entry in parser.parse(source.decode()).body]
    for ours, theirs in zip(alone, whole, strict=True):
        assert ours.equals(theirs, ignored_fields=["span", "comment"]), theirs.id.name


def test_a_message_brings_the_terms_that_it_names():
    i18n.forget_parsed()
    assert "Magister" in i18n.text("fr", "opt-obscur-spend-character")
