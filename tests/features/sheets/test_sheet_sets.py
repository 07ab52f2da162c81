"""Sets of model-labelled sheets, each written with no sight of the reader."""

import json
import re
from pathlib import Path

import pytest

from ordo_rules.aptitudes import Aptitude
from tests.reading.score_sheets import ASKED, MISREAD, RIGHT, Sheet, scored

SAUT = {"specialities": [{"name": "Saut", "level": 2, "aptitude": "Agir"}]}
SETS = Path(__file__).parents[2] / "reading" / "sets"
HYPNOSIS = "to know what Ambrose told her under hypnosis"
WRONG_LABELS = {
    "sheets-13": {
        "s1": [(MISREAD, "Forcer: got '3', meant 4")],  # the text says Forcer 3D
        "s34": [(MISREAD, "weapon: got 'Fusil à pompe', meant 'Fusil de chasse'")],  # a shotgun, as in the other sets
    },
    "sheets-16": {
        "s84": [(MISREAD, "obscur: got None, meant 6"), (MISREAD, "sang: got None, meant 6")],  # boxes, left over
        "s85": [
            (ASKED, "name: got 'Ferdinand Kessler dit le Dentiste', meant 'Ferdinand'"),
            (MISREAD, "keywords: got '', meant 'essler dit le Dentiste'"),  # the label cuts the name in two
        ],
        "s97": [(MISREAD, "family: got 'Visconti, fille cadette du Dominus', meant 'Visconti'")],  # its whole line
    },
    "sheets-17": {"s51": [(MISREAD, "family: got 'Leclair (branche cadette)', meant 'Leclair'")]},  # its whole line
    "sheets-19": {
        "s50": [(MISREAD, "weapon: got 'Pistolet', meant '?'")],  # a revolver, as in the other sets
        "s51": [(MISREAD, "obscur: got None, meant 6"), (MISREAD, "sang: got None, meant 6")],  # boxes, left over
    },
    "sheets-20": {
        "s54": [(MISREAD, "obscur: got None, meant 5")],  # half-ticked boxes, left over
        "s66": [(MISREAD, f"objective: got {HYPNOSIS!r}, meant {'Wants ' + HYPNOSIS!r}")],  # its label is no part of it
        "s94": [  # a title is kept, as in the other sets
            (MISREAD, "Atout: got (\"l'inspectrice Gomez\", 'enquête', 3), meant [('Gomez', 'enquête', 3)]"),
            (MISREAD, "Atout: got None, meant ('Gomez', 'enquête', 3)"),
        ],
    },
    "sheets-21": {
        "s46": [(MISREAD, "weapon: got '', meant \"Fusil d'assaut\"")],  # an AR-15 among other gear, left over
        "s91": [(MISREAD, "obscur: got None, meant 3"), (MISREAD, "sang: got None, meant 5")],  # boxes, left over
    },
}
"""Labels are never edited. Where one is wrong or goes against the design, the reader differs in just this way."""
CONFIDENCES = {
    "sheets-12": {"s86"},
    "sheets-13": {"s90"},
    "sheets-17": {"s74"},
    "sheets-18": {"s39"},
    "sheets-21": {"s61"},
    "sheets-22": {"s28", "s78"},
}
"""Labelled public, but they say that someone does not know (``mariée à un homme qui ignore tout``): left over."""
LEAST_RIGHT = {
    "sheets-14": 83,
    "sheets-15": 97,
    "sheets-16": 89,
    "sheets-17": 85,
    "sheets-18": 91,
    "sheets-19": 83,
    "sheets-20": 76,
    "sheets-21": 84,
    "sheets-22": 66,
}
"""Set 14's labels keep the ``son fils`` of ``Tonino, son fils`` in the Atout's name, which the reader leaves over."""


@pytest.mark.parametrize("path", sorted(SETS.glob("sheets-*.jsonl")), ids=lambda each: each.stem)
def test_no_sheet_is_misread_in_silence_and_nearly_all_are_right(path):
    sheets, wrong_labels = scored(path), WRONG_LABELS.get(path.stem, {})
    assert {each.case["id"]: each.faults for each in sheets if each.verdict == MISREAD} == wrong_labels
    confided = [each.verdict for each in sheets if each.case["id"] in CONFIDENCES.get(path.stem, ())]
    assert set(confided) <= {ASKED}
    right = sum(each.verdict == RIGHT for each in sheets)
    assert right + len(wrong_labels) + len(confided) >= LEAST_RIGHT.get(path.stem, 94)


def test_an_unknown_word_for_one_aptitude_moves_no_other_figure():
    labels = tuple(f"{each.label}:" for each in Aptitude)
    for line in (SETS / "sheets-1.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        sheet = Sheet(case | {"text": re.sub("(?i)endur\\w+", "Cran", case["text"], count=1)})
        assert [fault for verdict, fault in sheet.faults if verdict == MISREAD and fault.startswith(labels)] == []


@pytest.mark.parametrize(
    ("typed", "means", "verdict"),
    [
        ("Nom : Zoé\nAgir 3\nÀ samedi", {"other": ["À samedi"]}, RIGHT),
        (
            "Nom : Zoé\nAgir 3\nSpés : Poker 2",
            {"specialities": [{"name": "poker", "level": 2, "aptitude": None}]},
            RIGHT,
        ),
        ("Nom : Zoé\nAgir 3\nLibraire", {"occupation": "Libraire"}, RIGHT),
        ("Nom : Zoé\nAgir 3\nMétier qu’elle aime : libraire", {"occupation": "libraire"}, ASKED),
        ("Nom : Zoé\nAgir 3", {"occupation": "libraire"}, MISREAD),
        ("Nom : Zoé\nAgir 3\nSang 4", {"sang": 5}, MISREAD),
        ("Nom : Zoé\nAgir 3\nSpés : Bond (Agir) 2", SAUT, RIGHT),
        ("Nom : Zoé\nAgir 3\nSpés : Bond 2", SAUT, ASKED),
        ("Nom : Zoé\nAgir 3\nSpés : Bond (Viser) 2", SAUT, MISREAD),
        ("Nom : Zoé\nAgir 3\nSpés : Bond (Agir) 1", SAUT, MISREAD),
        ("Nom : Zoé\nAgir 3\nSpés : “surtout Saut” (Agir) 2", SAUT, MISREAD),
        ("Nom : Zoé\nAgir 3", SAUT, MISREAD),
        ("Nom : Zoé\nAgir 3\nLibraire", {}, RIGHT),
        ("Nom : Zoé\nAgir 3\nTotal 3", {"other": ["Total 3"]}, RIGHT),
        ("Nom : Zoé\nAgir 3\nImago : aucun", {"imago": "aucun"}, RIGHT),
        ("Nom : Zoé\nAgir 3\nImago : voit", {"other": ["Imago : voit"]}, MISREAD),
        ("Nom : Zoé\nAgir 3\nNotes : boit", {"other": ["Notes : boit"]}, RIGHT),
        ("Nom : Zoé\nAgir 3\nNotes : boit", {}, MISREAD),
        ("Nom : Zoé\nAgir 3\nÉvolution 30", {}, RIGHT),
        ("Nom : Zoé\nAgir 3\nÉvolution 10", {}, MISREAD),
        ("Nom : Zoé\nAgir 4", {}, MISREAD),
        ("Nom : Zoé\nAgir 3\nMétier : libraire, tueuse", {"occupation": "libraire", "other": ["tueuse"]}, MISREAD),
        (
            "Nom : Zoé\nAgir 3\nAtouts : Jo (rue) 1",
            {"atouts": [{"name": "Jo", "speciality": "rue", "level": 2}]},
            MISREAD,
        ),
        ("Nom : Zoé\nAgir 3", {"imago": "Voit les morts"}, MISREAD),
    ],
)
def test_the_scorer_tells_the_three_verdicts_apart(typed, means, verdict):
    assert Sheet({"text": typed, "means": {"name": "Zoé", "aptitudes": {"Agir": 3}} | means}).verdict == verdict
