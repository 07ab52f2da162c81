"""A table names a button aloud, and the help names it in bold: both must find it on the card."""

import re

import pytest

from bot.i18n import LOCALES

IN_BOTH_LANGUAGES = {"Aptitude", "Atout", "Dilemme", "Dossier", "Endurer", "Obscur", "Orator", "Points", "Routine"}


def catalogue(language):
    return "\n".join(each.read_text(encoding="utf-8") for each in (LOCALES / language).glob("*.ftl"))


def controls(language):
    return dict(re.findall(r"^((?:button|menu|choice|order)-\S+) = (.+)$", catalogue(language), re.MULTILINE))


def test_an_english_button_has_no_french_word_but_the_games_own():
    french, english = controls("fr"), controls("en")
    shared = {word for key, label in english.items() for word in verbs(label) & verbs(french[key])}
    assert shared <= IN_BOTH_LANGUAGES


def verbs(label):
    """The first word of a label says what it does."""
    return set(re.findall(r"[^\W\d]{2,}", re.sub(r"{.*?}", "", label))[:1])


@pytest.mark.parametrize(("language", "other"), [("fr", "en"), ("en", "fr")])
def test_no_sentence_names_a_button_in_the_other_language(language, other):
    foreign = set(controls(other).values()) - set(controls(language).values())
    assert not foreign & set(re.findall(r"\*\*([^*\n]+)\*\*", catalogue(language)))
