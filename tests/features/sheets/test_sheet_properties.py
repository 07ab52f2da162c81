"""What holds of the sheet reader in any order and layout."""

import random
from dataclasses import replace

import pytest

from bot.features.sheets.drafting import draft_fields
from bot.features.sheets.reader import pasted
from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.errors import RuleError
from tests.stage import SAMPLES

PUBLIC = {
    "name": ("Nom", "Name", "Nom du personnage"),
    "family": ("Famille", "Family"),
    "keywords": ("Mots-clés", "Keywords"),
    "situation": ("Situation",),
    "occupation": ("Occupation", "Métier", "Job"),
    "specialities": ("Spécialités", "Spés"),
    "atouts": ("Atouts", "Assets"),
}
SECRET = ("Objectif", "Son objectif", "Imago", "Ancora", "Notes", "Goal", "Objetif")
UNKNOWN = ("Secret pour le MJ", "Joueur", "Vrai nom", "Ce que nul ne sait", "PS", "Occupation (secrète)", "Nom de code")
LABELLED = ("{} : {}", "{}: {}", "{} = {}", "**{}** : {}", "**{}:** {}", "- {} : {}", "🔸 {} : {}")
ON_THEIR_OWN = ("{}\n{}", "{} :\n{}", "## {}\n\n{}", "{}\t{}", "{} - {}", "| {} | {} |")


def markers(chance):
    """Words that are each used once."""
    while True:
        yield "Zq" + "".join(chance.choices("bcdfghjk", k=8))


def entries(chance):
    """Labels with their values, and for each public field the words that it may take."""
    words, found, own = markers(chance), [], {}
    for field in chance.sample(sorted(PUBLIC), chance.randint(2, len(PUBLIC))):
        one, other = own[field] = next(words), next(words)
        value = {"specialities": f"{one} (Agir) 2R", "atouts": f"{one} ({other}) 2R"}.get(field, f"{one} {other}")
        spoiled = chance.choice(["", "", "", f" ||{next(words)}||", f" ||{next(words)}, {next(words)} (x) 1R||"])
        found.append((chance.choice(PUBLIC[field]), chance.choice([value] * 9 + [f"||{next(words)}||"]) + spoiled))
    for label in chance.sample(SECRET, 2) + chance.sample(UNKNOWN, 2):
        found.append(
            (label, chance.choice(["{} {}", "{}, {}", "||{} {}||", "{} ({})"]).format(next(words), next(words)))
        )
    chance.shuffle(found)
    return found, own


def laid_out(chance, found):
    case = chance.choice([str, str, str.lower, str.upper])
    layout = chance.choice(["lines", "lines", "run-on", "run-on", "columns", "rows"])
    if layout in ("columns", "rows"):
        cells = [(case(label), f'"{value}"') for label, value in found]
        return "\n".join(map(chance.choice(",;\t").join, zip(*cells, strict=True) if layout == "columns" else cells))
    if layout == "run-on":
        written = [chance.choice(LABELLED).format(case(label), value) for label, value in found]
        return "".join(each + chance.choice([", ", " ; ", ". ", " | ", "   ", " / ", " — ", "\n"]) for each in written)
    written = [chance.choice(LABELLED + ON_THEIR_OWN).format(case(label), value) for label, value in found]
    return "".join(each + chance.choice(["\n", "\n\n", "\r\n", "\nZqloose words\n"]) for each in written)


@pytest.mark.parametrize("seed", range(3))
def test_no_word_reaches_a_public_field_but_by_its_own_label_and_none_is_lost(seed):
    chance, placed = random.Random(seed), 0
    for _ in range(150):
        found, own = entries(chance)
        typed = laid_out(chance, found)
        try:
            read = pasted.read(typed)
        except RuleError:
            continue
        for field, value in read.fields.items():
            if field not in SECRET_TEXTS and not (field == "name" and read.guessed):
                strays = value
                for word in own.get(field, ()):
                    strays = strays.replace(word, "")
                assert "Zq" not in strays, (field, typed)
                placed += 1
        kept = " ".join([*read.fields.values(), *read.unread])
        assert all(word[:8] in kept for word in typed.split("Zq")[1:] if word[:8].isalpha()), typed
    assert placed > 400


def test_any_sheet_is_read_back_whatever_its_order_case_and_separators():
    chance = random.Random(1)
    for _ in range(150):
        sheet = creation.at_random("Nora", "Ami", lambda: chance.randint(1, 6))
        case, colon = chance.choice([str.upper, str.lower, str]), chance.choice([" ", ": ", " = ", " - "])
        parts = [f"{case(each.label)}{colon}{dice}{chance.choice(['', 'D'])}" for each, dice in sheet.aptitudes.items()]
        written = draft_fields.written(sheet)
        for label, name in (("Nom", "name"), ("Spécialités", "specialities"), ("Atouts", "atouts")):
            parts.append(f"{case(label)} : " + written[name].replace("\n", chance.choice([", ", "; ", "\n", " / "])))
        chance.shuffle(parts)
        typed = chance.choice(["\n", "\r\n\r\n", "; ", ", ", " | ", " · ", " / ", " "]).join(parts)
        read = pasted.read(typed)
        blank = replace(sheet, name="?", aptitudes=dict.fromkeys(Aptitude, 6), specialities=(), atouts=())
        assert (draft_fields.read(blank, read.fields).sheet, read.unread) == (sheet, ()), typed


@pytest.mark.parametrize("sample", sorted((SAMPLES / "text").iterdir()), ids=lambda each: each.name)
def test_a_word_added_anywhere_is_kept_or_handed_back(sample):
    typed = sample.read_text(encoding="utf-8")
    for gap in random.Random(2).sample([index for index, sign in enumerate(typed) if sign in " \n;,"], 40):
        changed = f"{typed[:gap]} zorglub{typed[gap:]}"
        read = pasted.read(changed)
        readings = read.people.values() or [read]
        assert "zorglub" in " ".join(word for each in readings for word in (*each.fields.values(), *each.unread)), (
            changed
        )


def test_any_jumble_is_read_or_refused():
    chance = random.Random(3)
    pieces = [
        *'\n\n\t,;|:()"●-.2',
        "||",
        "**",
        "3D",
        "2R",
        "Agir",
        "Nom",
        "Atouts",
        "Spé",
        "Niveau",
        "en",
        "et",
        "Écoute",
        "Zoé",
    ]
    for _ in range(600):
        typed = "".join(chance.choice(pieces) + chance.choice(["", " "]) for _ in range(chance.randint(1, 30)))
        try:
            read = pasted.read(typed)
        except RuleError as refusal:
            assert refusal.code in ("no-sheet-in-text", "several-sheets"), typed
        else:
            assert all(read.fields.values()) and all(read.unread), typed
