"""A table names a button aloud, and the help names it in bold: both must find it on the card."""

import re

import pytest

from bot.i18n import LOCALES

THE_GAMES_OWN = (
    *("Frapper", "Valider", "Appliquer", "Riposter", "Mes dés", "Dégâts", "Nouvel échange", "Voir", "Révéler"),
    *("Clore", "Prendre", "Ma feuille", "Montrer à la table", "Coller une feuille"),
)


def catalogue(language):
    return "\n".join(each.read_text(encoding="utf-8") for each in (LOCALES / language).glob("*.ftl"))


def controls(language):
    return dict(re.findall(r"^((?:button|menu|choice|order)-\S+) = (.+)$", catalogue(language), re.MULTILINE))


@pytest.mark.parametrize("name", THE_GAMES_OWN)
def test_the_games_own_buttons_keep_their_name_in_english(name):
    english = controls("en")
    assert {english[key] for key, label in controls("fr").items() if label == name} == {name}


@pytest.mark.parametrize(("language", "other"), [("fr", "en"), ("en", "fr")])
def test_no_sentence_names_a_button_in_the_other_language(language, other):
    foreign = set(controls(other).values()) - set(controls(language).values())
    assert not foreign & set(re.findall(r"\*\*([^*\n]+)\*\*", catalogue(language)))
