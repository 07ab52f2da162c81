"""Sheets as people type them, and what each one gives."""

import pytest

from bot.features.sheets.reader import pasted
from bot.features.sheets.reader.layout import figures

ECOUTE, SAUT = "Écoute (Percevoir) 2R", "Saut (Agir) 1R"
TIRER, CIBLER = "Tirer (Forcer) 1R", "Cibler (Viser) 1R"
MOMO, LEA = "Momo (mécanique) 2R", "Léa (droit) 3R"
NINE = "Agir 3, Connaître 4, Endurer 3, Forcer 2, Percevoir 5, S’imposer 4, Savoir-faire 3, Se battre 4, Se contrôler 4"
TEN = f"{NINE}, Viser 3"


def reading(typed):
    read = pasted.read(typed)
    return read.fields, list(read.unread)


@pytest.mark.parametrize(
    ("typed", "secret", "left"),
    [
        ("Occupation : libraire, objectif : tuer Marc", "tuer Marc", []),
        ("Occupation\nlibraire\nSon objectif\nTrahir la Loge", "Trahir la Loge", []),
        ("occupation libraire objectif tuer Marc", "tuer Marc", []),
        ("Occupation : libraire ||Objectif : tuer Marc||", "tuer Marc", []),
        ("Occupation : libraire\nObjectif : venger sa famille : sa mère", "venger sa famille : sa mère", []),
        ("Métier : libraire\nSecret pour le MJ : elle vole", None, ["Secret pour le MJ : elle vole"]),
        ("Métier : libraire, son objectif est de tuer", "tuer", []),
        ("Métier : libraire ||tueuse||", None, ["||tueuse||"]),
        ("Métier : libraire\ntueuse la nuit", None, ["tueuse la nuit"]),
        ("Métier : libraire\n||Famille : Roy||", None, ["||Famille : Roy||"]),
        ("Métier : libraire\nVrai nom : Anna", None, ["Vrai nom : Anna"]),
        ("Métier : libraire\nPassé : dur.\nSituation tendue.", None, ["Passé : dur.", "Situation tendue."]),
        ("Métier : libraire\nObjectif : trahir\nbisous à samedi", "trahir", ["bisous à samedi"]),
        ("Métier : libraire\nObjectif : trahir,\npuis fuir", "trahir,\npuis fuir", []),
    ],
)
def test_a_public_text_ends_at_the_first_doubt(typed, secret, left):
    assert reading(typed) == ({"occupation": "libraire"} | ({"objective": secret} if secret else {}), left)


@pytest.mark.parametrize(
    ("typed", "name", "guessed"),
    [
        ("Voici ma fiche", None, False),
        ("Nom : Jeanne   Joueur : Camille", "Jeanne", False),
        ("Nom : Morel\nPrénom : Jeanne", "Jeanne Morel", False),
        ("Nom : Jeanne Morel, 34 ans", "Jeanne Morel", False),
        ("Nom : Morel, Jeanne", "Morel", True),
        ("Nom du joueur : Camille", None, False),
        ("charName,Viser\nJeanne,4", "Jeanne", False),
        ("Campagne de Lyon\nFiche de Jeanne", "Jeanne", False),
        ("Salut ! Voici mon perso : Jeanne Morel", "Jeanne Morel", False),
        ("# 🕯️ Jeanne Morel", "Jeanne Morel", True),
        ("Jeanne (journaliste)", "Jeanne", True),
        ("||Jeanne||", None, False),
    ],
)
def test_a_name_is_sure_only_after_its_label(typed, name, guessed):
    read = pasted.read(f"{typed}\n\nAgir 3")
    assert (read.fields.get("name"), read.guessed) == (name, guessed)


@pytest.mark.parametrize(
    "typed",
    [
        "4 en agir, 4 en connaitre et deux en se battre",
        "Agir ●●●●○○\nConnaître ★★★★☆ (4)\nSe battre ■■",
        "Aptitude;Base;Points;Total\nAgir;1;3;4\nConnaître;1;3;4\nSe battre;1;1;2",
        "Dés;Aptitude;Dés;Aptitude\n4;Agir;2;Se battre\n4;Connaître;;",
        "Agir Connaître Se battre\n4 4 2",
        "Agir\tConnaître\tSe battre\n4\t4\t2",
        "4D : Agir, Connaître\n2D : Se battre",
        "Agir et Connaître à 4, Se battre 2/5",
        "AGI 4 CONN. 4 SB 2",
        "Agire 4, Conaitre 4, Se batre 2",
        "Agir\n\n4D\nConnaître\n4\nSe battre\n2",
        "| Aptitude | Dés |\n|---|---|\n| **Agir** | 4 |\n| Connaître | 4D |\n| Se battre | 2 |",
        "agir: 4\nconnaitre: 4\nse_battre: 2",
    ],
)
def test_aptitudes_come_in_any_layout(typed):
    assert reading(typed) == ({"agir": "4", "connaitre": "4", "se-battre": "2"}, [])


@pytest.mark.parametrize(
    "typed", ["Agir 3+1", "Agir 2,5", "Agir -1", "Agir 2 -> 3", "Agir 3 ou 4", "Agir 3 ●●", "Agir 12"]
)
def test_a_doubtful_figure_is_left_over(typed):
    assert reading(f"Viser 2\n{typed}") == ({"viser": "2"}, [typed])


@pytest.mark.parametrize(
    "typed",
    [
        "Spés : Écoute ●●, Saut ●\nAtouts : Momo (mécanique 2 pts), Léa (droit 3 pts)",
        "spés : écoute 2 et saut 1\natouts : Momo, mécanique 2R\nLéa, droit 3R",
        "Côté spés j'ai pris l'écoute à 2 et saut\nAtouts : Momo en mécanique 2 et Léa pour le droit (3)",
        "Spécialités        Atouts\nÉcoute 2R          Momo (mécanique) 2R\nSaut 1R            Léa (droit) 3R",
        "Spécialité;Niveau;Atout;Spécialité;Niveau\nÉcoute;2;Momo;mécanique;2\nSaut;1;Léa;droit;3",
        "Spés\n2R : Écoute\n1R : Saut\nAtout 1 : Momo\n Spécialité : mécanique\n Niveau : 2\nAtout 2 : Léa/droit/3",
    ],
)
def test_lists_come_in_any_layout(typed):
    assert reading(typed) == ({"specialities": f"{ECOUTE}\n{SAUT}", "atouts": f"{MOMO}\n{LEA}"}, [])


@pytest.mark.parametrize(
    ("typed", "fields", "left"),
    [
        (f"Atouts :\n{MOMO}\nPS : ramène des chips", {"atouts": MOMO}, ["PS : ramène des chips"]),
        (f"Nom;Atouts;Joueur\nZoé;{MOMO};Camille", {"name": "Zoé", "atouts": MOMO}, ["Joueur : Camille"]),
        ("Atouts : Léa, sa sœur (droit 3)", {"atouts": LEA}, ["sa sœur"]),
        (f"Atouts\n{MOMO}\nÉquipement\nCorde (usée) 2", {"atouts": MOMO}, ["Équipement", "Corde (usée) 2"]),
        ("Spés : Mains\nnues 1R", {"specialities": "Mains nues (Se battre) 1R"}, []),
        ("Spés : Saut et Écoute à 2", {"specialities": ECOUTE}, ["Saut"]),
        (
            "Spés : Écoute 2R, Saut, Tirer, Cibler, Course",
            {"specialities": ECOUTE},
            ["Saut, Tirer, Cibler, Course"],
        ),
        ("Spés : Écoute 2R, Tirer, Saut, Cibler", {"specialities": f"{ECOUTE}\n{TIRER}\n{SAUT}\n{CIBLER}"}, []),
        ("Spés : Écoute 2R, Tirer et Saut, toutes à 1R", {"specialities": f"{ECOUTE}\n{TIRER}\n{SAUT}"}, []),
        ("Spés : Écoute 2R car elle a été espionne", {"specialities": ECOUTE}, ["car elle a été espionne"]),
        ("Agir 3 (Équilibre 0, Saut 1)", {"agir": "3", "specialities": SAUT}, []),
        ("Agir 3\nJugeote 2\nViser 4", {"agir": "3", "viser": "4"}, ["Jugeote 2"]),
        ("**Flair** 3 **Agir** 4 **Viser** 2\nNom : Zoé", {"name": "Zoé", "agir": "4", "viser": "2"}, ["Flair 3"]),
        ("Nom : Zoé\n3 Flair 4 Agir 2 Cran 5 Viser", {"name": "Zoé"}, ["3 Flair 4", "Cran 5 Viser", "Agir 2"]),
        ("Atouts : mécanique 2R (son ex, Momo)", {"atouts": MOMO}, ["son ex"]),
        ("[Famille d’origine] Roy\nMétier ..... flic", {"family": "Roy", "occupation": "flic"}, []),
        (
            "Agir\t3\t\tÉcoute\t2\nViser\t4\t\tPoker\t1",
            {"agir": "3", "viser": "4", "specialities": ECOUTE},
            ["Poker 1"],
        ),
        ("Atouts : Jo, 3R, Cars; Al, 2R, Law", {"atouts": "Jo (Cars) 3R\nAl (Law) 2R"}, []),
        ("Objectif : fuir\nMes points\nAgir 3", {"objective": "fuir", "agir": "3"}, ["Mes points"]),
        ("Arme : dague rituelle (poignard)", {"weapon": "Poignard"}, ["dague rituelle"]),
        ("Agir 3\nArme : pistolet à eau", {"agir": "3"}, ["Arme : pistolet à eau"]),
        ("Spés\nHistoire : 2R\nPhysique : 1", {"specialities": "Histoire 2R\nPhysique 1R"}, []),
        ("Agir 3\nIl me reste 5 points en évolution", {"agir": "3", "evolution": "5"}, []),
        ("Agir 3\nPour l’imago je réfléchis", {"agir": "3"}, ["l’imago je réfléchis"]),
        ("Spécialitées\nContacts 1\nSaut 1", {"specialities": f"Réseau de contacts (Connaître) 1R\n{SAUT}"}, []),
        ("Name: Ann Roy of the Roy family", {"name": "Ann Roy", "family": "Roy"}, []),
        ("Name: Ann Roy of the Vane family", {"name": "Ann Roy"}, ["of the Vane family"]),
        ("Imago (Le Miroir) : voit", {"imago": "voit"}, ["Le Miroir"]),
        ("☑ Agir 3\n☐ Ancora\n☐ acheter des dés", {"agir": "3"}, ["Ancora", "acheter des dés"]),
        ("Atout;Lien;Spécialité;Niveau\nLéa;sœur;droit;3", {"atouts": LEA}, ["Lien : sœur"]),
        ("Atouts\nNom : Léa / Spécialité : droit / Niveau : 3", {"atouts": LEA}, []),
        ("Agir 3   Flair 2   Viser 4", {"agir": "3", "viser": "4"}, ["Flair 2"]),
        ("Compétences : crochetage 2", {"specialities": "crochetage 2R"}, []),
        ("Agir 3 (Danse 1, Saut)", {"agir": "3", "specialities": f"Danse (Agir) 1R\n{SAUT}"}, []),
        ("Agir 3 (elle est rapide)", {"agir": "3"}, ["elle est rapide"]),
        (
            "Agir 3\nDanse 1R\nViser 2\nArc 1R",
            {"agir": "3", "viser": "2", "specialities": "Danse (Agir) 1R"},
            ["Arc 1R"],
        ),
        ("Agir 3\nViser 2\nAgir 4", {"viser": "2"}, ["Agir 3", "Agir 4"]),
        ("Spécialité;Aptitude;Force du lien\nÉcoute;Percevoir;2", {"specialities": ECOUTE}, ["Force du lien"]),
        ("Situation : クギジゲ", {"situation": "クギジゲ"}, []),
        ("Spécialités (Agir) : Danse ++", {"specialities": "Danse (Agir) 2R"}, []),
        ("Métier : libraire, 34 ans", {"occupation": "libraire"}, ["34 ans"]),
        (
            "Métier : flic. Il boit. Imago : ||voit|| (chut)",
            {"occupation": "flic", "imago": "voit"},
            ["Il boit.", "chut"],
        ),
        ("Imago :\nVoit.\nIl entend.\nÀ la prochaine.", {"imago": "Voit.\nIl entend."}, ["À la prochaine."]),
        ("arme : un couteau", {"weapon": "Couteau de cuisine"}, []),
        ("Agir 3\nArme : canne-épée", {"agir": "3"}, ["Arme : canne-épée"]),
        ("Imago : Peut agir 2 fois", {"imago": "Peut agir 2 fois"}, []),
        ("Situation : veuve, famille nombreuse", {"situation": "veuve, famille nombreuse"}, []),
        ("Sang 0/6 · À l’agonie", {"sang": "0"}, ["À l’agonie"]),
        ("Occupation : DJ ; Flair 4", {"occupation": "DJ"}, ["Flair 4"]),
        ("Objectif : fuir, Flair 4D, Agir 3", {"objective": "fuir", "agir": "3"}, ["Flair 4D"]),
        ("Occupation : DJ Flair 4 Agir 3", {"agir": "3"}, ["Occupation : DJ Flair 4"]),
        ("Occupation : pompier, caserne 12", {"occupation": "pompier, caserne 12"}, []),
        ("Agir 3\nFlair 4\n  Pistage 2R\nViser 3", {"agir": "3", "viser": "3"}, ["Flair 4", "Pistage 2R"]),
        (
            "Spécialités : Agir : Danse 1R ; Flair : Pistage 2R, Truffes 1R",
            {"specialities": "Danse (Agir) 1R"},
            ["Flair : Pistage 2R, Truffes 1R"],
        ),
        ("Spécialités\nAgir\nDanse 1R", {"specialities": "Danse (Agir) 1R"}, []),
        ("Agir 3\nIdentité secrète :\nMétier : tueur", {"agir": "3"}, ["Identité secrète", "Métier : tueur"]),
        ("Agir 3\nSecret : traître, métier : espion", {"agir": "3"}, ["Secret : traître", "métier : espion"]),
        ("Secret : traître\nMétier : flic", {"occupation": "flic"}, ["Secret : traître"]),
        ("Nom;Agir\nZoé;3\nTotal;4", {"name": "Zoé", "agir": "3"}, ["Total 4"]),
        ("Portrait : https://example.org/nom:a.png", {"portrait": "https://example.org/nom:a.png"}, []),
    ],
)
def test_what_is_not_placed_is_left_over(typed, fields, left):
    assert reading(typed) == (fields, left)


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        (f"Aptitudes (35/35)\n{TEN}\nTotal : 35\nPoints restants : 0", []),
        (f"{TEN} (= 35)\nSpés (30 pts) : Écoute 2R (15 pts), Saut 2R (15)\nAtouts 5/5\n{MOMO} + {LEA} = 5", []),
        (f"{TEN}\nSpés : Écoute 2R, Saut 1R\nPoints restants : 10", []),
        (f"**Zoé Roy** (35)\n{TEN}", ["35"]),
        (f"{TEN}\nTotal : 36", ["Total : 36"]),
        (f"{TEN}\nSpés : Écoute 2R (10 pts), Saut 1R", ["10 pts"]),
        (f"{TEN}\nSpés : Écoute 2R, Saut 1R\nPoints restants : 5", ["Points restants : 5"]),
        (f"{TEN}\nAtouts (5 pts) : {MOMO}", ["5 pts"]),
    ],
)
def test_a_total_or_a_cost_is_left_over_only_if_it_disagrees(typed, left):
    assert reading(typed)[1] == left


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        (f"{NINE}, Œil 3", "viser", "3"),
        (f"{NINE}, Œil 2", "viser", None),
        (f"{NINE}, Œil 3, Cran 3", "viser", None),
        (f"{TEN}\nÉcoute 2\nPoker 2", "specialities", f"{ECOUTE}\nPoker 2R"),
        (f"{TEN}\nÉcoute 2\nPoker 3", "specialities", ECOUTE),
        (f"{TEN}\nÉcoute 2\nSecret : Poker 2", "specialities", ECOUTE),
        (f"{TEN}\nÉcoute 2\nImago : voit\n\nPoker 2", "specialities", ECOUTE),
        (f"{TEN}\n{MOMO}\n{LEA}", "atouts", f"{MOMO}\n{LEA}"),
        (f"{TEN}\n{MOMO}", "atouts", None),
        (f"{TEN}\nEnnemis : {MOMO}, {LEA}", "atouts", None),
        (f"{TEN}\n||{MOMO}, {LEA}||", "atouts", None),
    ],
)
def test_what_has_no_label_is_known_by_its_shape_only_if_the_points_add_up(typed, field, value):
    assert reading(typed)[0].get(field) == value


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Atouts\nMomo\nmécanique\n2R\nLéa\ndroit 3R", []),
        ("Atout n°1 : Momo, mécanique, 2R\nAtout n°2 : Léa, droit, 3R", []),
        (f"Atouts : 1) {MOMO} 2) {LEA}", []),
        (f"Atouts : {MOMO}, {LEA}\nDernière partie 2", ["Dernière partie 2"]),
        ("Atouts\tMomo (mécanique)\tLéa (droit)\nNiveau\t2\t3", []),
        (f"Atouts : {MOMO}, un ami. {LEA} (en sommeil)", ["un ami.", "en sommeil"]),
        (f"Atouts\n{MOMO}\nDescription : roux\n{LEA}", ["Description : roux"]),
        ("Atout;Spécialité;Niveau;Description\nMomo;mécanique;2;roux\nLéa;droit;3;", ["Description : roux"]),
    ],
)
def test_atouts_are_found_from_their_levels_and_what_tells_more_stays_out(typed, left):
    assert reading(typed) == ({"atouts": f"{MOMO}\n{LEA}"}, left)


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("Nom : Zoé\nElle travaille comme guide et veut fuir", {"occupation": "guide", "objective": "fuir"}),
        (
            "Nom : Zoé\nImago : change de peau. Elle travaille comme tueuse",
            {"imago": "change de peau. Elle travaille comme tueuse"},
        ),
        ("Nom : Zoé\nPassé : dur.\nElle travaille comme tueuse", {}),
        ("Nom : Zoé\nEn secret, elle travaille comme tueuse", {}),
        ("Nom : Zoé\nElle veut un chat\nObjectif : fuir", {"objective": "fuir"}),
        ("Nom : Zoé\nje fais l’imago ce soir", {}),
        (
            "Nom;Zoé;;\nFamille;Roy;;\nImago;voit;;\nSituation;;Métier;guide",
            {"family": "Roy", "imago": "voit", "occupation": "guide"},
        ),
    ],
)
def test_a_turn_of_phrase_is_a_label_only_where_no_other_text_goes_on(typed, fields):
    assert reading(typed)[0] == {"name": "Zoé"} | fields


@pytest.mark.parametrize(
    ("piece", "asks"),
    [("Flair 4", True), ("Total : 36", True), ("Flair quatre", True), ("34 ans", False), ("a deux fils", False)],
)
def test_a_leftover_holds_figures_only_if_they_could_be_scores(piece, asks):
    assert figures.holds_figures(piece) == asks


@pytest.mark.parametrize(
    "typed",
    [
        "Nom\tFamille\tOccupation\tObjectif\nZoé\tlibraire\ttuer Marc",
        "Nom,Objectif,Occupation,Famille\nZoé,partir,tuer Marc,libraire,Roy",
    ],
)
def test_a_row_with_a_cell_too_few_or_too_many_publishes_no_secret(typed):
    fields, left = reading(typed)
    assert fields["name"] == "Zoé" and "occupation" not in fields
    assert "Occupation : tuer Marc" in left


@pytest.mark.parametrize("delimiter", ";,")
@pytest.mark.parametrize(
    "typed",
    [
        "Nom;Zoé\nSituation;Occupation;Journaliste\nAgir;3",
        "Nom;Zoé\nSituation;;Occupation;Journaliste\nAgir;3",
        "Nom;Zoé;Situation;Occupation;Journaliste\nAgir;3;Viser;2",
        "Nom;Zoé;Âge;34\nFamille;Roy;Situation;Occupation;Journaliste\nAgir;3;Viser;2\nObjectif;Partir",
    ],
)
def test_a_label_with_no_cell_of_its_own_does_not_take_the_next_label(typed, delimiter):
    fields, _ = reading(typed.replace(";", delimiter))
    assert (fields["occupation"], fields["agir"], fields.get("situation")) == ("Journaliste", "3", None)


@pytest.mark.parametrize(
    "typed",
    [
        "Nom;Situation;Occupation;Agir;Viser;Percevoir\nZoé;Journaliste;3;2;4",
        "Nom,Situation,Occupation,Agir,Viser\nZoé,Mariée, deux enfants,Journaliste,3,2",
    ],
)
def test_a_row_that_has_slipped_gives_nothing_to_the_wrong_column(typed):
    fields, left = reading(typed)
    assert fields == {"name": "Zoé"} and "Journaliste" in str(left)
