"""What the text of a scenario gives."""

import base64

import pytest

from bot.features.scenarios.reading import Figures, Part
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import WEAPONS

from .files import CAVE, OURS, by_title, kinds, read


def test_the_bots_form():
    reading = read(CAVE)
    opening, jeanne, billet, cour, fight = reading.entries
    assert reading.title == opening.title == "Le puits"
    assert [each.kind for each in reading.entries] == ["note", "person", "clue", "place", "fight"]
    assert (jeanne.title, jeanne.figures) == ("Jeanne Aubry", Figures(NpcLevel.FAIBLE, WEAPONS["Matraque"]))
    assert jeanne.parts.players == Part("Gardienne, soixante ans.", ("jeanne.png",))
    assert jeanne.parts.orators == Part("Elle cache la clé.")
    assert billet.parts.players.text == "Venez *seul* à minuit."
    assert billet.headings == ("Le puits", "Indices", "Le billet")
    assert cour.title == "La cour"
    assert (fight.foes, fight.parts.orators.text) == ("2 Voyou faible batte, Jeanne Aubry", "")


@pytest.mark.parametrize(
    "lines",
    [
        "> vu\nSECRET",
        "> vu\n\n> [!note] SECRET\n> SECRET",
        "> vu\n> [!mj]-\n> %%\n> SECRET\n> %%\n> SECRET",
        "> vu\n> > [!warning]\n> > SECRET",
        "> vu <!-- SECRET -->",
        "> vu %% SECRET\n> SECRET %%",
        "> vu\n\n<!--\n> SECRET\n\n## SECRET\n> SECRET\n-->",
        "> vu\n\n%%\n> SECRET",
        "> vu ||SECRET||",
        "> vu ||SECRET\n> SECRET||",
        "> vu ||SECRET\n\n> SECRET\n\n> SECRET||",
        "> vu ||SECRET\n\nSECRET\n\n> SECRET|| ||SECRET||",
        "SECRET || SECRET\n\n> vu ||SECRET||",
        "> vu >!SECRET\n\n> SECRET!<",
        "> vu\n>! SECRET\n> SECRET",
        "> vu >!SECRET!<",
        "> vu\n\n<details>\n\n> SECRET\n\n</details>",
        "> vu\n\n<details>\n\n#### Suite\n> SECRET\n\n</details>",
        '> vu <span class="spoiler">SECRET</span>',
        "> vu\n\n```\n> SECRET\n```",
        "> vu\n\n    > SECRET",
        "> vu\n\n- > SECRET",
        "> vu ![SECRET](a.png)",
        "> vu\n\n!!! note\n> SECRET",
    ],
)
def test_only_plain_quoted_lines_are_for_players(lines):
    (item,) = read(f"{OURS}## Indices\n### Titre\n{lines}\n").entries
    assert item.parts.players.text == "vu"
    assert item.parts.orators.text.count("SECRET") == lines.count("SECRET")


def test_a_spoiler_holds_across_items_and_foes():
    text = (
        f"{OURS}<details>\n\n## Un\n> SECRET\n</details>\n\n## Combats\n### Deux\n<details>Ugo\n\n> SECRET\n</details>"
    )
    assert [each.parts.players for each in read(text).entries] == [Part()] * 3


def test_a_title_keeps_no_comment_or_spoiler():
    (item,) = read(f"{OURS}## PNJ\n### **Paul** ||le tueur|| <!-- mort -->\n").entries
    assert (item.title, item.parts.orators.text) == ("Paul", "le tueur mort")


def test_in_any_other_file_quotes_are_only_offered():
    (item,) = read("## La porte\nPiégée.\n> Elle grince.\n\n> [!tip] Un piège").entries
    assert item.parts.players == Part()
    assert item.parts.orators.text == "Piégée.\nElle grince.\n\n**tip** Un piège"
    assert (item.quoted.players.text, item.quoted.orators.text) == ("Elle grince.", "Piégée.\n\n**tip** Un piège")


def test_the_mark_counts_only_in_its_own_file():
    found = by_title({"a.md": f"{OURS}## Un\n> vu", "b.md": "## Deux\n> caché\n\n---\nordo: 1\n---\n"})
    assert (found["Un"].parts.players.text, found["Deux"].parts.players.text) == ("vu", "")


def test_kinds_come_from_above():
    text = """# Affaire
## Les PNJ du port
Ils se connaissent tous.
### Dockers
#### Léon
Il boit.
##### Secret
Il vole.
### Marthe
#### Apparence
Grande.
## Key locations
### Le phare
Éteint.
## Personnages joueurs
### Livia
Journaliste.
## Indice 2 : la corde
Coupée.
## Combat final
### Tactique
Ils fuient.
"""
    assert kinds(text) == {
        "Les PNJ du port": "note",
        "Léon": "person",
        "Marthe": "person",
        "Le phare": "place",
        "Livia": "note",
        "Indice 2 : la corde": "clue",
        "Tactique": "note",
    }
    assert by_title(text)["Léon"].parts.orators.text == "Il boit.\n\n**Secret**\nIl vole."


def test_a_file_in_a_folder_of_a_kind_is_one_item():
    vault = {
        "Monde/PNJ/Alliés/Aela (fort).md": "## Description\nRousse.\n## Secrets\nEspionne.",
        "Monde/PNJ/leon-marchal.md": "# Léon Marchal\nDocker.",
        "Monde/PNJ/PNJ secondaires.md": "# Figurants\n## Tom\nMousse.\n## Zoé\nPilote.",
        "Monde/PNJ/README.md": "Rangés par camp.",
        "Monde/Lieux/Port/NPCs/Ugo.md": "",
        "Templates/PNJ.md": "## Nom\nÀ remplir.",
        "Clues.md": "## The rope\nCut.",
    }
    people = dict.fromkeys(["Aela", "Léon Marchal", "Tom", "Zoé", "Ugo"], "person")
    assert kinds(vault) == people | {"README": "note", "Nom": "note", "The rope": "clue"}
    assert kinds({"PNJ/Ugo.md": "Docker."}) == {"Ugo": "person"}
    assert by_title(vault)["Aela"].figures.level is NpcLevel.FORT


@pytest.mark.parametrize(
    ("heading", "name", "figures"),
    [
        ("Ana (la veuve)", "Ana (la veuve)", Figures()),
        ("Ana (70 ans)", "Ana (70 ans)", Figures()),
        ("Ana (forte tête)", "Ana (forte tête)", Figures()),
        ("Ana (nord) (strong, knife, Sang 8)", "Ana (nord)", Figures(NpcLevel.FORT, WEAPONS["Couteau de cuisine"], 8)),
        ("Ana (faible ou moyen)", "Ana", Figures(unsure="faible ou moyen")),
        *((f"Igor{sign}fort", "Igor", Figures(NpcLevel.FORT)) for sign in (" — ", "–", " - ", " : ", ", ")),
        ("Igor — fort (poignard)", "Igor", Figures(NpcLevel.FORT, WEAPONS["Poignard"])),
        ("Jean-Luc, le Grec — fort, Sang 8", "Jean-Luc, le Grec", Figures(NpcLevel.FORT, None, 8)),
        ("Igor — le Grec (faible ou moyen)", "Igor — le Grec", Figures(unsure="faible ou moyen")),
        ("Igor — faible ou moyen", "Igor", Figures(unsure="faible ou moyen")),
        ("Igor — le portier", "Igor — le portier", Figures()),
        ("Igor, forte tête", "Igor, forte tête", Figures()),
        ("Ana (costaud ?, taser)", "Ana", Figures(weapon=WEAPONS["Taser"], unsure="costaud ?, taser")),
    ],
)
def test_a_parenthesis_is_figures_only_if_it_is_some(heading, name, figures):
    (item,) = read(f"## PNJ\n### {heading}\n").entries
    assert (item.title, item.figures) == (name, figures)
    assert figures.unsure in item.parts.orators.text


def test_foes_may_be_a_list():
    (item,) = read("## Fights\n### Dock\n- 2 **thugs** weak %% or 3 %%\n- Ugo strong\n\nThey flee.").entries
    assert (item.foes, item.parts.orators.text) == ("2 thugs weak, Ugo strong", "or 3\n\nThey flee.")


def test_every_dialect_comes_out_readable():
    text = """---
tags: [port]
portrait: "[[ugo.png]]"
---
Voir [[Lieux/Le phare|le phare]], [[Ugo#Passé]], [la suite](suite.md) et [le site](https://example.org/a).

| Nom | Rôle |
|-----|:----:|
| [[Ugo\\|Le gros]] | docker |

<div class="x"><p>Un <b>cri</b>&nbsp;!</p><table><tr><td>FOR</td><td>12</td></tr></table></div>
<Nom du joueur> ![[carte.png|300]] <img src="img/quai%20nord.jpg"> ![](mon plan.png) ![](https://example.org/b.png)
"""
    (item,) = read(text).entries
    assert item.parts.orators.text.split("\n") == [
        "Voir le phare, Ugo › Passé, la suite et le site (https://example.org/a).",
        "",
        "Nom · Rôle",
        "Le gros · docker",
        "",
        "Un **cri**\xa0!",
        "FOR · 12",
        "<Nom du joueur>     https://example.org/b.png",
        "",
        "tags: [port]",
        'portrait: ""',
    ]
    assert item.parts.orators.pictures == ("carte.png", "img/quai nord.jpg", "mon plan.png", "ugo.png")


def test_a_picture_written_into_the_text():
    (item,) = read(f"Plan ![][p]\n\n[p]: <data:image/png;base64,{base64.b64encode(b'12345').decode()}>").entries
    assert (item.parts.orators.text, len(item.parts.orators.pictures)) == ("Plan", 1)


def test_titles_that_repeat_are_told_apart_and_one_name_is_one_person():
    text = (
        "## Quai\n### Trésor\nUn.\n### Trésor\nDeux.\n## Cale\n### Trésor\nTrois.\n## PNJ\n### Ugo\nIci.\n### UGO\nLà."
    )
    found = {title: each.parts.orators.text for title, each in by_title(text).items()}
    assert found == {
        "Trésor · Quai": "Un.",
        "Trésor · Quai (2)": "Deux.",
        "Trésor · Cale": "Trois.",
        "Ugo": "Ici.\n\nLà.",
    }


def test_a_long_title_is_kept_in_the_text():
    heading = "Ugo, " + "le plus fort des dockers " * 5 + "du port"
    (item,) = read(f"## PNJ\n### {heading}\nIl boit.").entries
    assert (item.title, item.parts.orators.text) == ("Ugo", f"{heading}\n\nIl boit.")


def test_plain_text_is_one_note_and_a_rule_makes_no_title():
    (item,) = read("Il pleut sur le port.\n---\nUgo attend.", "Nuit_noire (1).txt").entries
    assert (item.title, item.parts.orators.text) == ("Nuit noire", "Il pleut sur le port.\nUgo attend.")


@pytest.mark.parametrize(
    "written",
    [
        "3 gardes faibles\nIgor fort\nViktor",
        "3 gardes faibles,\nIgor fort,\nViktor",
        "1. 3 gardes faibles\n2. Igor fort\n3. Viktor",
        "• 3 gardes faibles\n• Igor fort\n• Viktor",
        "- 3 gardes faibles\n\n- Igor fort\n\n- Viktor",
        "**Adversaires :**\n- 3 gardes faibles\n- Igor fort\n- Viktor",
    ],
)
def test_foes_on_several_lines_are_all_in_the_fight(written):
    (item,) = read(f"## Combats\n### Rixe\n{written}\nIls fuient.").entries
    assert item.foes == "3 gardes faibles, Igor fort, Viktor"
    assert item.parts.orators.text.endswith("Ils fuient.")


@pytest.mark.parametrize(
    "note",
    [
        "Viktor est le plus fort",
        "Le vent souffle fort",
        "Point faible : le feu",
        "Lumière faible",
        "Vent fort, visibilité moyenne",
        "Difficulty: medium",
        "2 gardes faibles arrivent au tour 3",
        "\n2 chiens moyens",
    ],
)
def test_a_note_under_the_foes_is_none_of_them(note):
    (item,) = read(f"## Combats\n### Rixe\n3 gardes faibles\n{note}").entries
    assert (item.foes, item.parts.orators.text) == ("3 gardes faibles", note.strip())


def test_the_figures_of_one_name_complete_each_other_or_are_asked_about():
    found = by_title("## PNJ\n### Garde (faible)\n### Garde (fort, pistolet)\n### Ugo (fort)\n### Ugo (fort, Sang 8)")
    assert (found["Garde"].figures.level, found["Garde"].figures.unsure) == (None, "faible / fort, Pistolet")
    assert "faible / fort, Pistolet" in found["Garde"].parts.orators.text
    assert found["Ugo"].figures.words == "fort, Sang 8"


def test_a_foe_under_the_first_line_may_have_a_parenthesis():
    (item,) = read("## Combats\n### Rixe\n3 gardes faibles\nIgor (fort, poignard)").entries
    assert item.foes == "3 gardes faibles, Igor (fort, poignard)"
