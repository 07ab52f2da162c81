"""A remark, an older value or a sentence is left over, and plain words for a field are read."""

import pytest

from bot.features.sheets.reader import words
from bot.features.sheets.reader.pasted import read

SHEET = (
    "Nom : Zoé\nAgir 3\nConnaître 4\nEndurer 3\nForcer 2\nPercevoir 4\nS’imposer 4\nSavoir-faire 5\nSe battre 3\n"
    "Se contrôler 3\nViser 4"
)


def added(more):
    """The fields that these words add or change, and what is left over."""
    plain, found = read(SHEET).fields, read(SHEET + more)
    return {name: value for name, value in found.fields.items() if plain.get(name) != value}, " ".join(found.unread)


@pytest.mark.parametrize(
    "remark", ["was 3", "Avant : 3", "3 avant", "up from 3", "Blessée 3", "+1 lunette", "Lunette 2", "prévu 1R"]
)
def test_a_remark_on_an_aptitude_is_no_speciality_and_displaces_none(remark):
    assert added(f" ({remark})") == ({}, remark)
    assert added(f" ({remark})\nSpés : Poker 2, Tarot 2") == ({"specialities": "Poker 2R\nTarot 2R"}, remark)


@pytest.mark.parametrize("remark", ["was 1", "au lieu de 1R", "Course 1 (supprimée)", "Pas de Tarot 1"])
def test_an_item_of_another_time_is_left_over(remark):
    assert added(f"\nSpés : Poker 2R, {remark}") == ({"specialities": "Poker 2R"}, remark)


@pytest.mark.parametrize(
    "line",
    [
        "Anciennes spés : Course 2",
        "Skilz Driving 3R",
        "Compétances poker 3R",
        "Formée à la Conduite 3R",
        "Elle excelle en poker 3R",
        "Adore le Poker 3R",
        "Spés : Entraînée en Gestion 2R",
        "Atouts : Formerly Al (droit) 2",
        "Alliers Jo (rue) 3, Al (droit) 2",
        "Aidée par Jo (rue) 3 et Al (droit) 2",
        "a perdu 2 sang",
        "le but c’est de rire",
        "Ton vrai métier ? Tueuse",
        "Ton métier ? Et ton but ? Juge, fuir",
        "Ton métier ?\nTu caches quoi ? Un meurtre",
        "🔒 Ton métier ? Tueuse",
        "||Ton métier ? Tueuse||",
        "Ton métier ? ||Tueuse||",
        "Secrets\nTon métier ? Tueuse",
        "Occupation(s) (secrète) : tueuse",
    ],
)
def test_a_line_in_doubt_fills_nothing(line):
    fields, left = added(f"\n{line}")
    assert fields == {} and line.split()[-1].strip("|") in left


@pytest.mark.parametrize(
    ("more", "fields"),
    [
        (" (Sniper 2R)", {"specialities": "Sniper (Viser) 2R"}),
        (" (spé Sniper 2)", {"specialities": "Sniper (Viser) 2R"}),
        ("\u0336 5", {"viser": "5"}),
        ("\nspecialtys poker 3", {"specialities": "poker 3R"}),
        ("\nExperte en Poker 3R", {"specialities": "Poker 3R"}),
        ("\nSpés : Tir à l’arc 2R", {"specialities": "Tir à l’arc 2R"}),
        ("\nAssests Jo (rue) 3", {"atouts": "Jo (rue) 3R"}),
        ("\nun seul atout Jo (rue) 3", {"atouts": "Jo (rue) 3R"}),
        (
            "\nAtouts : Léa chez Renault (autos) 2, Jean de la Tour (droit) 3",
            {"atouts": "Léa (autos) 2R\nJean de la Tour (droit) 3R"},
        ),
        ("\nAtouts :\nDon : syndicats 2", {"atouts": "Don (syndicats) 2R"}),
        ("\nDon : voit loin", {"imago": "voit loin"}),
        ("\nTon métier ? Juge\nQuel est ton objectif ? Fuir", {"occupation": "Juge", "objective": "Fuir"}),
        ("\nSon but c’est de fuir", {"objective": "fuir"}),
        ("\n6 obscur 5 sang", {"obscur": "6", "sang": "5"}),
        ("\nPV : 5", {"sang": "5"}),
        ("\nOccupation(s) : juge\nObjectif(s) : fuir", {"occupation": "juge", "objective": "fuir"}),
        ("\nBloodline: Roy", {"family": "Roy"}),
        ("\nPeople I can call: Jo (rue) 3", {"atouts": "Jo (rue) 3R"}),
        ("\nTrying to find her son", {"objective": "find her son"}),
        ("\nCurrent Blood: 3 (of 6)\nObscur actuel : 5 (sur 8)", {"sang": "3", "obscur": "5", "obscur_max": "8"}),
        ("\nArme : matraque télescopique", {"weapon": "Matraque"}),
        ("\nWeapon: Makarov pistol", {"weapon": "Pistolet"}),
    ],
)
def test_plain_words_are_read(more, fields):
    assert added(more)[0] == fields


def test_a_speciality_takes_the_aptitude_of_its_row_only_where_several_rows_have_one():
    rows = "Nom : Zoé\nAgir 3   Spécialité : Parkour 1R\nViser 4   Spécialité : Arc 1R"
    assert read(rows).fields["specialities"] == "Parkour (Agir) 1R\nArc (Viser) 1R"
    assert added("   Spécialité : Poker 1R")[0] == {"specialities": "Poker 1R"}


@pytest.mark.parametrize("style", ["{}/{}", "{} / {}", "{}, {}", "{} | {}", "[{}] {}", "({}) {}", "{} : {}", "{} - {}"])
@pytest.mark.parametrize("between", [", ", " ; ", " - ", " "])
def test_an_aptitude_before_each_name_is_not_its_neighbours(style, between):
    pairs = [("percevoir", "odorat 2R"), ("se battre", "matraque 1R"), ("endurer", "apnée 1R")]
    assert added("\nSpés : " + between.join(style.format(*each) for each in pairs)) == (
        {"specialities": "odorat (Percevoir) 2R\nmatraque (Se battre) 1R\napnée (Endurer) 1R"},
        "",
    )


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("se battre/matraque 1R, Poker 2R", "matraque (Se battre) 1R\nPoker 2R"),
        ("Poker 2R, se battre/matraque 1R", "matraque 1R"),
        ("Poker 2R, se battre, matraque 1R", "matraque 1R"),
        ("Poker 2R, Connaître ; matraque 1R", "Poker (Connaître) 2R\nmatraque 1R"),
        ("Poker 2R, Connaître, matraque 1R, se battre", "Poker (Connaître) 2R\nmatraque (Se battre) 1R"),
        ("Viser, Poker 2R", "Poker 2R"),
    ],
)
def test_an_aptitude_between_two_names_goes_to_one_only_if_the_line_tells_which(typed, held):
    assert added(f"\nSpés : {typed}")[0] == {"specialities": held}


@pytest.mark.parametrize("gauge", ["HP 1", "PV 2", "Sang (3)"])
@pytest.mark.parametrize(
    "style", ["Poker 2, Tarot 1, {}", "Poker 2, {}, Tarot 1", "\n- Poker 2\n- Tarot 1\n- {}", "\nPoker 2\n{}\nTarot 1"]
)
def test_a_gauge_that_may_be_an_item_of_a_list_is_left_over(style, gauge):
    assert added("\nSpés : " + style.format(gauge)) == ({"specialities": "Poker 2R\nTarot 1R"}, gauge)


@pytest.mark.parametrize("gauge", ["\nPV 2", ". PV 2", ", PV 2/6", ", PV 2, Obscur 6", "\nPV 2\nXP 0"])
def test_a_gauge_may_follow_a_list(gauge):
    assert added(f"\nSpés : Poker 2{gauge}")[0]["sang"] == "2"


@pytest.mark.parametrize(
    "typed",
    ["Percevoir, Agir, Viser 4\nEndurer, Forcer 3", "Aptitudes [Agir]\t4D\nAptitudes [Forcer]\t3D"],
)
def test_aptitudes_that_look_like_headings_keep_their_figures(typed):
    found = read(f"Nom : Zoé\n{typed}")
    assert (found.fields["agir"], found.fields["forcer"], found.unread) == ("4", "3", ())


def test_a_qualifier_goes_only_with_its_own_fields():
    assert words.LABELS["objectifsecret"] == "objective" and words.LABELS["mainweapon"] == "weapon"
    assert "metiersecret" not in words.LABELS and "main" not in words.LABELS
