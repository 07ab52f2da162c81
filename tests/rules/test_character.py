import unicodedata

import pytest

from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude, sample_named
from ordo_rules.character import Atout, Speciality
from ordo_rules.names import fold

from .builders import aptitudes, magister, refused

SUGGESTED = {
    "Agir": "Équilibre, Réflexes, Saut",
    "Connaître": "Actualité, Informatique, Réseau de contacts",
    "Endurer": "Course, Respiration, Résistance immunitaire",
    "Forcer": "Lancer avec force, Pousser, Tirer",
    "Percevoir": "Écoute, Observation, Orientation",
    "S’imposer": "Argumentation, Gestion, Intimidation",
    "Savoir-faire": "Conduite, Mécanique, Premiers secours",
    "Se battre": "Armes blanches, Armes improvisées, Mains nues",
    "Se contrôler": "Discrétion, Maîtrise de soi, Volonté",
    "Viser": "Armes à feu, Cibler, Lancer avec précision",
}


def test_there_are_ten_aptitudes_with_three_suggested_specialities_each():
    found = {each.label: ", ".join(name for name, of in SAMPLE_SPECIALITIES.items() if of is each) for each in Aptitude}
    assert found == SUGGESTED


@pytest.mark.parametrize("dice", [1, 2])
def test_book_example_a_speciality_can_match_its_aptitude_but_not_pass_it(dice):
    levels = aptitudes(agir=dice)
    assert magister(levels, specialities=(Speciality("Saut", Aptitude.AGIR, dice),)).specialities[0].level == dice
    with refused("speciality-above-aptitude", name="Saut", level=dice + 1, dice=dice):
        magister(levels, specialities=(Speciality("Saut", Aptitude.AGIR, dice + 1),))


@pytest.mark.parametrize("level", [0, 4])
def test_specialities_and_atouts_go_from_one_to_three_r(level):
    with refused("level-range"):
        Speciality("Saut", Aptitude.AGIR, level)
    with refused("level-range"):
        Atout("Anna", "Premiers secours", level)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"levels": aptitudes(viser=7)}, "aptitude-range"),
        ({"levels": aptitudes(viser=-1)}, "aptitude-range"),
        ({"levels": {Aptitude.AGIR: 3}}, "aptitude-missing"),
        ({"name": " "}, "name-empty"),
        ({"name": "x" * 61}, "name-too-long"),
        ({"imago": "x" * 1001}, "text-too-long"),
        ({"family": "x" * 1001}, "text-too-long"),
        ({"evolution": -1}, "negative-counter"),
        ({"atout_points": -1}, "negative-counter"),
        ({"specialities": tuple(Speciality(str(n), Aptitude.AGIR, 1) for n in range(41))}, "too-many-specialities"),
        ({"atouts": tuple(Atout(str(n), "Droit", 1) for n in range(21))}, "too-many-atouts"),
        ({"atouts": (Atout("Sœur Anna", "Droit", 1), Atout("soeur-anna", "Chimie", 2))}, "atouts-same-name"),
        ({"specialities": tuple(Speciality(name, Aptitude.AGIR, 1) for name in ("Saut", "SAUT"))}, "listed-twice"),
    ],
)
def test_a_sheet_that_breaks_a_limit_is_refused(fields, code):
    with refused(code):
        magister(**fields)


def test_a_sheet_can_stand_at_every_limit_and_its_famille_and_imago_are_free_text():
    sheet = magister(
        aptitudes(6, viser=0),
        name="x" * 60,
        family="anything",
        imago="x" * 1000,
        specialities=tuple(Speciality(str(n), Aptitude.AGIR, 3) for n in range(40)),
        atouts=tuple(Atout(str(n), "Droit", 3) for n in range(20)),
    )
    assert (len(sheet.specialities_of(Aptitude.AGIR)), sheet.specialities_of(Aptitude.VISER)) == (40, [])


@pytest.mark.parametrize(
    "build",
    [lambda name: Speciality(name, Aptitude.AGIR, 1), lambda name: Atout(name, "x", 1), lambda of: Atout("x", of, 1)],
)
def test_specialities_and_atouts_need_names(build):
    with refused("name-empty"):
        build("")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("eloise", "Éloïse"),
        ("ECOUTE", "Écoute"),
        ("soeur", "Sœur"),
        ("connaitre", "Connaître"),
        ("s'imposer", "S’imposer"),
        ("SE_BATTRE", "Se battre"),
        (unicodedata.normalize("NFD", "Éloïse"), "Éloïse"),
    ],
)
def test_field_report_names_match_whatever_their_accents_case_and_punctuation(typed, name):
    assert fold(typed) == fold(name)


def test_different_names_stay_different_even_without_letters():
    assert len({fold(name) for name in ("Anna", "Anne", "Anna 2", "???", "!!!")}) == 5


def test_a_bare_sheet_holds_no_points():
    assert (magister().evolution, magister().atout_points) == (0, 0)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Réseau (de contacts)", "Réseau de contacts"),
        ("reseau", "Réseau de contacts"),
        ("Résistance (immunitaire)", "Résistance immunitaire"),
        ("RESISTANCE", "Résistance immunitaire"),
        ("Lancer (avec précision)", "Lancer avec précision"),
        ("Lancer", None),
        ("Escalade", None),
    ],
)
def test_a_suggested_speciality_is_known_with_or_without_its_brackets(typed, name):
    assert sample_named(typed) == name
