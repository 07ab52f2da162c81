"""Words go to the name, text or item that they belong to, and an empty row of a template heads nothing."""

import pytest

from bot.features.sheets.reader.pasted import read
from tests.features.sheets.test_remarks import SHEET, added

APTITUDES = SHEET.partition("\n")[2]


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("Enzo Gallo est pizzaïolo à Little Italy.", "Enzo Gallo"),
        ("Enzo Gallo travaille depuis dix ans pour Don Vito.", "Enzo Gallo"),
        ("Enzo est un ancien pizzaïolo de Little Italy.", "Enzo"),
        ("Ruth Baker is a night nurse at Mount Sinai.", "Ruth Baker"),
        ("Il est pizzaïolo depuis dix ans à Little Italy.", None),
        ("She has spent all her life in New York.", None),
        ("~~~ Enzo Gallo ~~~", "Enzo Gallo"),
        ("~~Enzo Gallo~~", None),
    ],
)
def test_a_name_is_guessed_from_the_opening_of_a_sentence_and_never_from_a_place(opening, name):
    found = read(f"{opening}\n{APTITUDES}")
    assert (found.fields.get("name"), found.guessed) == (name, bool(name))


@pytest.mark.parametrize(
    "line",
    [
        "tout à 3 sauf percevoir 5, agir 4",
        "niveau dés ça donne donc percevoir 5, agir 4",
        "ce qui donne en fin de compte spés : écoute 2",
    ],
)
@pytest.mark.parametrize("objective", ["fuir", "fuir,", ""])
def test_the_start_of_a_line_of_figures_is_no_part_of_the_text_above(objective, line):
    fields = read(f"nom : zoé\nviser 3\nobjectif : {objective}\n{line}\névo 5").fields
    assert fields.get("objective", "") == objective.rstrip(",")


@pytest.mark.parametrize("line", ["tout à 3 sauf percevoir 5", "everything 3 except perceive 5"])
def test_all_but_some_aptitudes_are_read_below_a_secret(line):
    fields = read(f"nom : zoé\nobjectif : fuir\n{line}").fields
    assert (fields["objective"], fields["agir"], fields["percevoir"]) == ("fuir", "3", "5")


def test_an_aptitude_with_its_dice_opens_a_line_below_a_secret():
    fields = read("Nom : Zoé\nObjectif : fuir\nAGIR 5 D Saut 2 R\nVISER 3 D").fields
    assert (fields["objective"], fields["agir"]) == ("fuir", "5")


def test_a_secret_that_speaks_of_dice_changes_no_aptitude():
    assert added("\nImago : un œil de lynx\nViser 5D avec 2R pendant un tour")[0] == {"imago": "un œil de lynx"}


@pytest.mark.parametrize(("typed", "kept"), [("avoir un enfant", True), ("Avenir radieux", True), ("à voir", False)])
def test_avoir_is_not_a_value_still_to_come(typed, kept):
    assert added(f"\nObjectif : {typed}")[0] == ({"objective": typed} if kept else {})


def test_a_wrapped_secret_goes_on_to_its_full_stop_at_the_end_of_a_sheet():
    imago = "tant qu'il joue, personne dans la salle ne peut lever\nla main sur un autre."
    assert added(f"\nImago : {imago}") == ({"imago": imago}, "")


@pytest.mark.parametrize(
    ("typed", "names", "left"),
    [
        ("Poker, Armes blanches et Actualité (toutes à 1R)", ["Poker", "Armes blanches", "Actualité"], ""),
        ("Armes à feu et Poker, 1R chacune", ["Armes à feu", "Poker"], ""),
        ("Course, Poker et Tarot (toutes à 1R)", ["Course"], "Poker et Tarot"),
        ("Poker et Tarot, 1R chacune", [], "Poker et Tarot"),
        ("Course 1R, Faune et flore 1R", ["Course", "Faune et flore"], ""),
    ],
)
def test_the_and_that_ends_a_list_makes_no_one_speciality_of_two(typed, names, left):
    fields, unread = added(f"\nSpés : {typed}")
    assert [each[:-3].partition(" (")[0] for each in fields.get("specialities", "").splitlines()] == names
    assert left in unread and bool(left) == bool(unread)


@pytest.mark.parametrize("row", ["{} : {}", "**{}** : {}", "- {}: {}"])
@pytest.mark.parametrize("empty", [["Objectif"], ["Ancora"], ["Objectif", "Imago", "Ancora"], ["Famille", "Objectif"]])
def test_an_empty_row_of_a_template_heads_nothing(row, empty):
    rows = [("Nom", "Zoé"), *((each, "") for each in empty), ("Situation", "veuve"), ("Occupation", "libraire")]
    found = read("\n".join([*(row.format(*each) for each in rows), APTITUDES]))
    assert found.fields == read(SHEET).fields | {"situation": "veuve", "occupation": "libraire"}
    assert not found.unread


@pytest.mark.parametrize(
    "typed",
    [
        "Nom : Zoé\n\nAncora :\nOccupation : taupe",
        "Nom : Zoé\nAncora :\n\nOccupation : taupe",
        "Nom : Zoé\nNotes :\nOccupation : taupe",
        "Nom : Zoé\nAncora\nOccupation : taupe",
        "Nom : Zoé\n**Ancora :**\nOccupation : taupe",
        "Nom : Zoé\nANCORA :\nOccupation : taupe",
        "Nom : Zoé\n## Ancora :\nOccupation : taupe",
        "Nom : Zoé\nAncora :\n- Occupation : taupe",
        "Nom : Zoé\nAncora :\n Occupation : taupe",
        "Nom : Zoé\nAncora :\nType : personne\nOccupation : taupe",
        "Nom : Zoé\nAncora :\nOccupation : taupe\nPrénom : Léa",
        "Nom : Zoé\nAncora :\nSituation : sous la taupe",
        "Nom : Zoé\nObjectif secret :\nOccupation : taupe",
        "Nom : Zoé\nSituation : veuve\nAncora :\nOccupation : taupe\nSituation : cachée",
        "Nom : Zoé\nAncora :\nOccupation : taupe\nSang 4\nOccupation : libraire",
        "Identité :\nNom : Zoé\nAncora :\nOccupation : taupe",
        "Nom : Zoé\nSang 4\nImago : un loup\nAncora :\nOccupation : taupe",
        "Nom : Zoé\n\nAncora :\nFamille : Roy\nObjectif :\nOccupation : taupe",
    ],
)
def test_an_empty_label_that_may_be_a_heading_keeps_what_follows_from_the_table(typed):
    found = read(f"{typed}\n{APTITUDES}")
    assert "taupe" not in str(found.fields) and "taupe" in str(found.unread)
