"""A text keeps all of its own words and no others, and so does an Atout's name."""

import pytest

from tests.features.sheets.test_remarks import added


@pytest.mark.parametrize("row", ["SANG OBSCUR EVOLUTION", "Sang / Obscur", "Évolution", "Agir Endurer Forcer Viser"])
def test_a_row_of_headings_is_no_text(row):
    fields, left = added(f"\nANCORA\n{row}")
    assert not fields and row in left
    assert added(f"\nImago : voit\n{row}\nAncora : Sang")[0] == {"imago": "voit", "ancora": "Sang"}


def test_a_text_that_begins_within_a_paragraph_ends_with_its_sentence():
    assert added("\nShe boxes. Imago: she feels a punch. Lives in Queens.") == (
        {"imago": "she feels a punch"},
        "She boxes. Lives in Queens.",
    )
    for number in ("5.", "## IV."):
        assert added(f"\n{number} Imago : Elle voit. Cela dure peu.")[0] == {"imago": "Elle voit. Cela dure peu."}


@pytest.mark.parametrize("lead", ["Son imago lui permet de", "Her imago lets her", "His imago allows him to"])
def test_the_words_that_lead_to_a_text_are_no_part_of_it(lead):
    assert added(f"\n{lead} voler") == ({"imago": "voler"}, "")


@pytest.mark.parametrize(
    ("typed", "fields", "left"),
    [
        ("Imago : voit les morts 👻", {"imago": "voit les morts 👻"}, ""),
        ("Situation : **seule 😅 💔**\n🎯 Objectif : fuir", {"situation": "seule 😅 💔", "objective": "fuir"}, ""),
        ("Métier : libraire 🎯 Objectif : fuir", {"occupation": "libraire", "objective": "fuir"}, ""),
        ("║ Métier : libraire ║", {"occupation": "libraire"}, ""),
        ("Métier : libraire ||🔪||", {"occupation": "libraire"}, ""),
        ("Imago : voit 🔒", {"imago": "voit"}, ""),
        ("Ancora : 💍", {}, "Ancora : 💍"),
    ],
)
def test_an_emoji_that_ends_a_text_is_kept(typed, fields, left):
    assert added(f"\n{typed}") == (fields, left)


@pytest.mark.parametrize(
    "atout",
    [
        "Daddy's lawyer (Law) 3R",
        "Xaphan (Secrets) 3R",
        "Sen. Aldrich (Politics) 3R",
        "Caller #9 (Radio) 3R",
        "Le Roi des tunnels (Réseau) 3R",
        "La Reine de la nuit (Chant) 3R",
    ],
)
def test_a_well_formed_atout_is_read_whole(atout):
    written = atout.replace("Caller #9", "“Caller #9”")
    assert added(f"\nAtouts : Jo (Rue) 2R, {atout}") == ({"atouts": f"Jo (Rue) 2R\n{written}"}, "")


@pytest.mark.parametrize(
    "atout",
    ["Xaphan (secret) 3R", "Xaphan (Droit) 3R (Secrets)", "Xaphan, Droit (Secrets) 3R", "Xaphan droit (secrets) 3R"],
)
def test_a_word_for_secret_that_may_be_no_speciality_still_hides_the_atout(atout):
    fields, left = added(f"\nAtouts : {atout}")
    assert not fields and "Xaphan" in left
