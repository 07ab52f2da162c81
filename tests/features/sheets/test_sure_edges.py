"""A slip never turns one word into another, and a sentence gives only what has sure edges."""

import pytest

from bot.features.sheets.reader.layout.figures import holds_figures
from tests.features.sheets.test_in_doubt import fields_of
from tests.features.sheets.test_remarks import added


@pytest.mark.parametrize("name", ["Contracts", "Breaching", "Ranger", "Commandant", "Batte"])
def test_a_word_near_one_of_the_books_keeps_its_name(name):
    assert fields_of(f"Agir 3\nSpécialités : {name} 2R") == {"agir": "3", "specialities": f"{name} 2R"}


@pytest.mark.parametrize("typed", ["Amir 3", "Ranger 3", "Second 2", "Image : un corbeau", "Socialite : Poker 2"])
def test_a_word_near_an_aptitude_or_a_label_is_left_over(typed):
    assert fields_of(f"Forcer 3\n\n{typed}") == {"forcer": "3"}


@pytest.mark.parametrize("typed", ["Obsevation", "Observations", "Obesrvation", "Obserrvation", "Observassion"])
def test_a_slip_that_makes_no_other_word_is_forgiven(typed):
    assert added(f"\nSpécialités : {typed} 2R")[0] == {"specialities": "Observation (Percevoir) 2R"}


@pytest.mark.parametrize(
    "typed",
    [
        "She is good at enduring, know-how and fighting (3D each)",
        "Spécialités : Prison gave her Lockpicking 2R",
        "She is good at many things. Years of prison taught lockpicking 2R.",
        "Spécialités : elle pratique l’escalade 2R",
    ],
)
def test_no_speciality_is_cut_out_of_a_sentence(typed):
    assert "specialities" not in fields_of(f"Agir 3\n{typed}")


@pytest.mark.parametrize("after", ["", "\nAncora : une clé."])
def test_a_new_sentence_below_a_whole_line_is_left_over(after):
    fields, left = added(f"\nImago : anime les statues.\nElle a une matraque et une lampe.{after}")
    assert fields["imago"] == "anime les statues." and "matraque" in left


@pytest.mark.parametrize("typed", ["Imago :\nVoit les morts.\nIls mentent.", "Imago : Voit les morts.\n  Ils mentent."])
def test_a_text_goes_on_in_a_block_or_where_it_is_set_in(typed):
    assert added(f"\n{typed}")[0] == {"imago": "Voit les morts.\nIls mentent."}


@pytest.mark.parametrize("typed", ["Blood [x][x][ ]", "Sang ☐☐☐☐☐☐", "Sang [x][ ]", "Obscur : X X X _ _", "Sang xxoo"])
def test_a_gauges_boxes_are_figures_that_finishing_asks_about(typed):
    fields, left = added(f"\n{typed}")
    assert not fields and holds_figures(left)


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("VISER : _3_D\nSpés :\nSaut : __2__R", {"viser": "3", "specialities": "Saut (Agir) 2R"}),
        ("🩸 5/6  🌑 4/6", {"sang": "5", "obscur": "4", "obscur_max": "6"}),
        ("Arme : masse (4D, 1R)", {"weapon": "Masse"}),
        ("Atouts\n[3] Olga (Douanes)\n[2] Finn (Plongée)", {"atouts": "Olga (Douanes) 3R\nFinn (Plongée) 2R"}),
        ("Atouts : Roi des rats (Égouts) 3R", {"atouts": "Roi des rats (Égouts) 3R"}),
        ("Il a 3 en Viser, 3 aussi en Se battre", {"viser": "3", "se-battre": "3"}),
    ],
)
def test_what_is_plain_needs_no_question(typed, fields):
    assert fields_of(typed) == fields


def test_the_tenth_aptitude_may_stand_among_the_others():
    typed = "Act 4\nKnow 3\nEndure 4\nForce 3\nPerceive 5\nImpose 2\nSkill 3\nFight 3\nSelf-control 4\nAim 4"
    assert fields_of(typed)["savoir-faire"] == "3"


def test_a_text_goes_on_in_a_paragraph_of_its_own_between_others():
    assert added("\n\nImago : Voit.\nIl entend.\n\nAncora : une clé")[0]["imago"] == "Voit.\nIl entend."
