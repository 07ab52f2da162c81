"""Where a layout was misunderstood, less is placed and the rest is left over."""

import pytest

from bot.features.sheets.reader import pasted
from tests.features.sheets.test_remarks import added


@pytest.mark.parametrize("line", ["ARME Pistolet 4D (2R)", "Weapon (if any): bat", "Dette..... Jo"])
@pytest.mark.parametrize("label", ["ANCORA", "Ancora :", "Situation :"])
def test_a_labelled_line_is_not_the_value_of_the_label_above(label, line):
    assert {"ancora", "situation"}.isdisjoint(added(f"\n{label}\n{line}")[0])


def test_an_unknown_label_may_only_be_a_title_under_a_heading():
    assert "ancora" not in added("\nAncora :\nVoiture : rouge")[0]
    assert added("\nIMAGO\nSourdine : tout se tait")[0] == {"imago": "Sourdine : tout se tait"}


def test_a_labelled_line_does_not_go_on_with_a_text():
    fields, left = added("\nObjectif..... fuir\nSecret..... a gardé un objet volé\nImago..... voit")
    assert fields == {"objective": "fuir", "imago": "voit"} and "objet volé" in left


@pytest.mark.parametrize("item", ["Lien, alibis 2", "R, alibis 2", "Momo, alibis 2"])
def test_one_item_with_no_name_of_its_own_leaves_its_whole_list_over(item):
    fields, left = added(f"\nAtouts :\nMomo, recel 3\n{item}")
    assert not fields and "Momo, recel 3" in left and item in left


def test_an_item_as_the_bot_writes_it_may_have_a_short_name():
    assert added("\nAtouts : Q (Gadgets) 2R")[0] == {"atouts": "Q (Gadgets) 2R"}
    assert added("\nAtouts : “Q” (“Gadgets”) 2R")[0] == {"atouts": "Q (Gadgets) 2R"}


@pytest.mark.parametrize("top", ["MAGISTER\nName Ada Vance", "Personnage : Nom Ada Vance"])
def test_a_name_does_not_start_with_a_label(top):
    assert pasted.read(f"{top}\nAgir 3").fields.get("name") in (None, "Ada Vance")


@pytest.mark.parametrize("lead", [". For", ", and for", ", for"])
def test_the_next_clause_gives_no_aptitude(lead):
    assert added(f"\nSpecialties: Haggling 2R{lead} assets he has Jo (Law) 2R")[0]["specialities"] == "Haggling 2R"


@pytest.mark.parametrize("weapon", ["ses poings 1D (1R)", "hunting shotgun, 4D (3R)", "pistolet 5D 2R"])
def test_dice_are_no_weapon_beside_words_that_are_left_over(weapon):
    assert added(f"\nArme : {weapon}") == ({}, f"Arme : {weapon}")


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("**Prénom/Nom** - Tristan Keravel\nAgir 3", {"name": "Tristan Keravel", "agir": "3"}),
        ('Tony "deux doigts" Rizzo\nAgir 3', {"name": 'Tony "deux doigts" Rizzo', "agir": "3"}),
        ("Aptitudes Spécialités\nAgir 3 D R\nViser 4 D R", {"agir": "3", "viser": "4"}),
        ("Sang (max 6) : 4\nObscur (max 6) : 6", {"sang": "4", "obscur": "6"}),
        ("Aptitudes\t\tSpécialités\tNiv.\nAgir\t4\t\t\nViser\t3\t\t\n\t35\t\t", {"agir": "4", "viser": "3"}),
    ],
)
def test_common_layouts_are_read(typed, fields):
    assert pasted.read(typed).fields == fields
