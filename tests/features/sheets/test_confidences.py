"""A tag for the Orator, or word that someone does not know, keeps a text from the table, and hides nothing else."""

import pytest

from bot.features.sheets.reader.pasted import read
from tests.features.sheets.test_pasting_again import TEN

ATOUT = "Atouts : Zed (assassin) 3R"
TAGS = ["(MJ seulement)", "(MJ only)", "(GM only)", "[MJ uniquement]", "(réservé au MJ)", "(GM eyes only)"]
TAGS += ["(secret MJ)", "(pour le MJ seulement)", "(MJ)", "(MJ seulement svp)"]


def fields(line):
    return read(f"Nom : Gasc\n{line}\n{TEN}").fields


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("line", ["Mots-clés : doux, assassin", "Occupation : assassin", "Arme : pistolet", ATOUT])
def test_a_tag_for_the_orator_reads_as_secret_does(line, tag):
    found = fields(f"{line} {tag}")
    assert found == fields(f"{line} (secret)")
    assert found["viser"] == "4" and "assassin" not in str(found) and "weapon" not in found


@pytest.mark.parametrize("tag", [" — MJ seulement", " - GM only", ", MJ seulement", ". MJ seulement."])
def test_a_tag_needs_no_brackets(tag):
    assert fields(f"Mots-clés : doux, assassin{tag}") in (fields(""), fields("Mots-clés : doux"))


@pytest.mark.parametrize(
    "line",
    [
        "Occupation : médecin (radié, les autres ne le savent pas)",
        "Occupation : médecin radié mais les autres PJ ne le savent pas",
        "Occupation : tueur (je veux pas que les autres le sachent)",
        "Occupation : tueur, nul ne s'en doute",
        "Occupation : tueur à l'insu de tous",
        "Situation : mariée, mais les autres joueurs ignorent qu'elle a un amant",
        "Situation : endetté (le groupe n'est pas au courant)",
        "Situation : endetté, sa femme n’en sait rien",
        "Situation : endetté. Personne n'est au courant.",
        "Occupation: priest (the party doesn't know he was defrocked)",
        "Occupation: clerk (other PCs don't know he's a spy)",
        "Occupation: spy, the others dont know",
        "Occupation: spy (no one else knows)",
        "Keywords: kind, killer (his wife is unaware)",
    ],
)
def test_what_someone_does_not_know_is_a_confidence(line):
    assert fields(line) == fields("")


@pytest.mark.parametrize("value", ["sait tout, pas commode", "ignorant, têtu", "doux, secret"])
def test_knowing_or_a_negation_alone_is_public(value):
    assert fields(f"Mots-clés : {value}")["keywords"] == value


@pytest.mark.parametrize("line", ["je sais pas trop", "I don't know yet"])
def test_a_players_own_doubt_is_no_heading(line):
    assert fields(line)["viser"] == "4"


def test_what_the_others_do_not_know_may_be_a_heading():
    assert "occupation" not in fields("Ce que le groupe ignore\nOccupation : espion")
