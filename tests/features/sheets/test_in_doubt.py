"""What may belong to another field is left over, and a template's hints change nothing."""

import pytest

from bot.features.sheets.reader import pasted
from tests.features.sheets.test_remarks import added

HINTED = "Imago (ton pouvoir) : voit\nAncora (facultatif) : une clé\n"


def fields_of(typed):
    return {name: value for name, value in pasted.read(f"Nom : Zoé\n{typed}").fields.items() if name != "name"}


@pytest.mark.parametrize(
    "row", ["SANG ☐☐☐☐☐☐", "Sang Obscur Évolution 5", "Obscur 1 2 3 4 5 6", "Stress ☐☐☐☐", "Masse"]
)
def test_the_line_below_a_label_is_not_its_value_if_it_may_be_another_fields(row):
    assert "situation" not in fields_of(f"Agir 3\nSituation :\n{row}")


def test_a_value_in_a_run_of_commas_ends_before_another_fields():
    assert added("\nsang 5, imago feu, glace, matraque") == ({"sang": "5", "imago": "feu, glace"}, "matraque")
    assert added("\nSang : 5, Imago : feu, matraque") == ({"sang": "5", "imago": "feu"}, "matraque")
    assert added("\nAncora : sa montre, son poignard")[0] == {"ancora": "sa montre, son poignard"}


@pytest.mark.parametrize("scale", ["Sang 1 2 3 4 5 6", "Obscur : 6 - 5 - 4 - 3", "Sang 1, 2, 3, 4"])
def test_a_run_of_figures_is_a_scale(scale):
    assert added(f"\n{scale}") == ({}, scale)


def test_typed_boxes_count_as_drawn_ones():
    assert added("\nSang [x][x][x][x][x][x]")[0] == {"sang": "6"}
    assert not added("\nSang [x] [x] [ ] [ ] [ ] [ ]")[0]


@pytest.mark.parametrize("typed", ["I put my specialty points into Exorcism (2R)", "Atouts : Big sis Erin (Law) 2R"])
def test_a_name_whose_start_is_unsure_is_left_over(typed):
    fields, left = added(f"\n{typed}")
    assert not fields and "2R" in left


@pytest.mark.parametrize(
    ("typed", "weapon"),
    [("masse 4D(1R)", "Masse"), ("pistolet de service 4D (2R)", "Pistolet"), ("5D (2R)", "5D 2R")],
)
def test_a_weapon_beside_its_own_dice_is_that_weapon(typed, weapon):
    assert added(f"\nArme : {typed}")[0] == {"weapon": weapon}


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("S’IMPOSER (argumenter, intimider) : 2D", {"s-imposer": "2"}),
        ("**Percevoir** (les 5 sens) : 4", {"percevoir": "4"}),
        ("PV (Sang) : 5/6", {"sang": "5"}),
        ("Agir 3\nSang (perdu) : 2", {"agir": "3"}),
        ("Spécialités (1R à 3R) : Poker 2R", {"specialities": "Poker 2R"}),
        ("Spécialités (ex : Saut 2R) : Poker 2R", {"specialities": "Poker 2R"}),
        ("Famille choisie : Roy", {"family": "Roy"}),
    ],
)
def test_a_hint_after_a_label_changes_nothing(typed, fields):
    assert fields_of(typed) == fields


def test_a_public_label_has_a_hint_only_in_a_template_of_hints():
    row = "Keywords (what a cop would say): tall\n"
    assert fields_of(row + HINTED)["keywords"] == "tall"
    assert "keywords" not in fields_of(f"{row}Agir 3")


@pytest.mark.parametrize(
    "hint",
    ["secrète", "la vraie", "de son père", "du joueur", "ne pas afficher", "ancienne", "||nuit||", "🔒", "MJ"],
)
def test_a_hint_that_may_hide_a_text_or_make_it_anothers_keeps_it_from_the_table(hint):
    assert "occupation" not in fields_of(f"Famille (au choix) : Roy\nOccupation ({hint}) : tueuse\n{HINTED}")
