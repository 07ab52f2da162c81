"""A list of foes is read as it was meant, or asked about."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.combat.foes.reading import read_rows
from bot.features.combat.records.foe_lists import FoeRow
from bot.model.cast import Npc
from bot.model.storing.documents import adapter
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import WEAPONS

from .score_foes import SETS, Outcome, cases, judge

CAST = {
    "Russe": Npc(name="Russe", level=NpcLevel.FAIBLE, weapon=WEAPONS["Matraque"]),
    "Isaac Feldman": Npc(name="Isaac Feldman", level=NpcLevel.MOYEN),
}
WRONG_LABELS = {
    "foes-9": {"f54": "1 mugger faible Couteau de cuisine", "f80": "2 inspecteur moyen Pistolet"},
    "foes-10": {"f38": "3 motard moyen Barre à mine, 1 chef fort Fusil à pompe"},
}
"""Labels are never edited. These leave open a knife, a revolver and an iron bar, which are read as the table's."""


def told(text):
    rows = read_rows(text, CAST)
    words = ([each.count or "?", each.name, each.level or "?", each.weapon and each.weapon.name] for each in rows)
    return ", ".join(" ".join(map(str, filter(None, each))) for each in words), all(each.is_sure for each in rows)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("deux gardes faibles", "2 garde faible"),
        ("vigile x3 moyen", "3 vigile moyen"),
        ("un golem très fort", "1 golem fort"),
        ("4 soldiers, strong, AK-47s", "4 soldier fort Fusil d’assaut"),
        ("Boris, fort, kalash", "1 Boris fort Fusil d’assaut"),
        ("Viktor et Igor forts", "1 Viktor fort, 1 Igor fort"),
        ("Viktor poignard fort", "1 Viktor fort Poignard"),
        ("3 vigiles moyens avec des matraques", "3 vigile moyen Matraque"),
        ("Viktor (fort, poignard)", "1 Viktor fort Poignard"),
        ("2 flics moyens pistolet et 1 commissaire fort", "2 flic moyen Pistolet, 1 commissaire fort"),
        ("6 Russes + Feldman", "6 Russe faible Matraque, 1 Isaac Feldman moyen"),
        ("quatre hommes de main 2D et leur chef Tony, costaud", "4 homme de main faible, 1 Tony fort"),
        ("4 gardes faibles dont un avec un flingue", "3 garde faible, 1 garde faible Pistolet"),
        ("3 gardes : 2 faibles, 1 fort", "2 garde faible, 1 garde fort"),
        ("4 thugs, weak, 2 with bats, the rest with guns", "2 thug faible Batte de baseball, 2 thug faible Pistolet"),
        ("3 gardes et 2 chiens, tous faibles", "3 garde faible, 2 chien faible"),
        ("Ennemis :\n1. Dr. Voss fort\n- 3 loups faibes", "1 Dr. Voss fort, 3 loup faible"),
        ("half a dozen weak bats; Jack le Rasoir fort", "6 bat faible, 1 Jack le Rasoir fort"),
        ("un chef d’équipe fort, masse", "1 chef d’équipe fort Masse"),
        ("2 gardes ivres faibles", "2 garde ivre faible"),
        ("# La cave\n2 gardes faibles", "2 garde faible"),
        ("ils tombent sur 2 gardes faibles derrière la porte", "2 garde faible"),
        ("ils se battent contre 3 chasseurs moyens", "3 chasseur moyen"),
        ("they're up against three average bikers", "3 biker moyen"),
        ("euh 4 marins je dirais moyens", "4 marin moyen"),
        ("Count Orlok strong, rusty axe", "1 Count Orlok fort Hache d’incendie"),
        ("6 Russes, mais forts", "6 Russe fort Matraque"),
        ("Garde A faible, Garde B moyen", "1 Garde A faible, 1 Garde B moyen"),
        ("5 gardes faibles dont 2 moyens et 1 fort", "2 garde faible, 2 garde moyen, 1 garde fort"),
        ("5 weak guards including 2 average, 1 strong", "2 guard faible, 2 guard moyen, 1 guard fort"),
        ("5 gardes faibles dont 1 chef fort et 2 moyens", "2 garde faible, 1 chef fort, 2 garde moyen"),
        ("Viktor fort, pistolet dans la poche", "1 Viktor fort Pistolet"),
        (
            "3 gardes faibles, 2 couteaux, 1 batte",
            "2 garde faible Couteau de cuisine, 1 garde faible Batte de baseball",
        ),
        ("3 gardes faibles, 2 avec couteaux", "1 garde faible, 2 garde faible Couteau de cuisine"),
        ("3 gardes faibles, un chef fort", "3 garde faible, 1 chef fort"),
        ("3 gardes faibles, russe fort", "3 garde faible, 1 Russe fort Matraque"),
        ("sniper fort", "1 sniper fort"),
        ("2 faibles 1 fort", "2 faible, 1 fort"),
        ("1 lieutenant fort PM", "1 lieutenant fort Pistolet mitrailleur"),
        ("vingt et un rats faibles", "21 rat faible"),
        ("Garde 1 moyen, Garde 2 moyen à mains nues", "1 Garde 1 moyen, 1 Garde 2 moyen Poing"),
    ],
)
def test_a_sure_list(text, read):
    assert told(text) == (read, True)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1d6 loups faibles", "? loup faible"),
        ("gardes faibles", "? garde faible"),
        ("2-3 gardes faibles", "? garde faible"),
        ("3 zombies et un nécromancien fort", "3 zombie ?, 1 nécromancien fort"),
        ("Viktor épée fort", "1 Viktor fort"),
        ("3 gardes dans le couloir faibles", "3 garde faible"),
        ("2 gardes faibles ou moyens", "2 garde faible"),
        ("6 Russe faible Viktor fort", "6 Russe faible Matraque, 1 Viktor fort"),
        ("2 gardes kukri faibles", "2 garde faible"),
        ("a weak janitor swinging a pipe", "1 janitor swinging faible Tuyau"),
        ("2 flics moyens armés", "2 flic moyen"),
        ("hop, 3 gardes, tous faibles", "1 hop faible, 3 garde faible"),
        ("Viktor : 2 gardes faibles", "1 Viktor ?, 2 garde faible"),
        ("3 petites frappes pas bien fortes", "3 petite frappe ?"),
        ("2 guards, not very strong", "2 guard ?"),
        ("2 guards that aren't strong", "2 guard ?"),
        ("2 gardes pas trop forts", "2 garde ?"),
        ("2 gardes moins forts", "2 garde ?"),
        ("un garde peu fort", "1 garde ?"),
        ("un garde un peu faible", "1 garde ?"),
        ("un golem pas très fort", "1 golem ?"),
        ("4 soldiers, strong, AR-15s", "4 soldier fort, 1 AR-15s ?"),
        ("6 Russes pas faibles", "6 Russe ? Matraque"),
        ("3 gardes forts dont un pas fort", "2 garde fort, 1 garde ?"),
        ("Viktor (fort, deux poignards)", "1 Viktor fort Poignard"),
        ("Viktor fort 2 poignards", "1 Viktor fort Poignard"),
        ("Viktor fort 2x poignard", "1 Viktor fort Poignard"),
        ("Viktor strong, two daggers", "1 Viktor fort Poignard"),
        ("Feldman, deux pistolets", "1 Isaac Feldman moyen Pistolet"),
        ("Viktor fort .22", "1 Viktor fort"),
        ("Viktor fort revolver 38", "1 Viktor fort Pistolet"),
        ("garde faible niv 3", "1 garde faible"),
        ("niv 3 garde faible", "1 garde faible"),
        ("3 gardes faibles niv 2", "3 garde faible"),
        ("2 gardes faibles revolver 38", "2 garde faible Pistolet"),
        ("3 gardes faibles, 2 poignards chacun", "3 garde faible Poignard"),
        ("3 gardes faibles dont 3 moyens et 1 fort", "3 garde moyen, 1 garde fort"),
        ("3 gardes faibles dont 1 moyen et 1 chef fort", "2 garde faible, 1 garde moyen, 1 chef fort"),
        ("3 gardes faibles (dont 1 moyen) et 1 fort", "2 garde faible, 1 garde moyen, 1 garde fort"),
        ("3 weak bikers with chains and 2 with crowbars", "3 biker faible Chaîne, 2 biker faible Pied-de-biche"),
        ("3 gardes faibles avec matraques, 2 avec pistolets", "3 garde faible Matraque, 2 garde faible Pistolet"),
        ("2 paires de gardes faibles", "? garde faible"),
        ("two dozen weak rats", "? rat faible"),
        ("2 groupes de 3 gardes faibles", "? garde faible"),
        ("Viktor fort, pistolet dans le coffre", "1 Viktor fort Pistolet"),
        ("Viktor fort, pistolet déchargé", "1 Viktor fort Pistolet"),
        ("Viktor strong, unloaded pistol", "1 Viktor fort Pistolet"),
        ("Viktor strong, pistol in the trunk", "1 Viktor fort Pistolet"),
        ("Viktor, 38, fort", "1 Viktor fort"),
        ("3 gardes faibles, 2", "1 garde faible, 2 garde faible"),
        ("2 équipes de gardes faibles", "? garde faible"),
        ("Viktor fort avec un pistolet, dans le coffre", "1 Viktor fort Pistolet"),
        ("3 gardes faibles 2 couteaux", "1 garde faible, 2 garde faible Couteau de cuisine"),
        ("2 weak guards, 1 knife", "1 guard faible, 1 guard faible Couteau de cuisine"),
        ("3 gardes faibles, orage fort", "3 garde faible, 1 orage fort"),
        ("porte robuste, 3 gardes faibles", "1 porte fort, 3 garde faible"),
        ("2 weak guards, strong stench", "2 guard faible, 1 stench fort"),
        ("3 weak guards, 2 pm", "1 guard faible, 2 guard faible Pistolet mitrailleur"),
        ("un super soldat fort", "1 soldat fort"),
        ("Feldman, le chef, fort", "1 Isaac Feldman moyen, 1 chef fort"),
    ],
)
def test_an_unsure_list(text, read):
    assert told(text) == (read, False)


def test_the_order_and_the_commas_of_a_group_do_not_matter():
    dice = random.Random(0)
    for _ in range(200):
        parts = [
            "x3",
            "vigiles",
            dice.choice(["moyens", "niveau moyen", "(moyen)"]),
            dice.choice(["matraque", "tonfa"]),
        ]
        dice.shuffle(parts)
        assert told(text := " ".join(parts)) == ("3 vigile moyen Matraque", True), text


_PIECES = """3 x2 un des garde Viktor Russes fort faibles costaud batte épée avec de le dont tous et , ( ) : . 1d6 3D 1R
    d’ à ? * " 999999999 one l’autre in"""


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*_PIECES.split(), "\n"]), max_size=12).map(" ".join))
def test_any_text_gives_rows_that_can_be_stored(text):
    for row in read_rows(text, CAST):
        assert adapter(FoeRow).validate_python(adapter(FoeRow).dump_python(row)) == row
        assert row.count != 0


@pytest.mark.parametrize("path", sorted(SETS.glob("foes-*.jsonl")), ids=lambda path: path.stem)
def test_a_kept_set_has_no_silent_misread_and_few_needless_questions(path):
    """The sets are model-labelled, by writers who had not seen the reader."""
    outcomes = [judge(each)[0] for each in cases(path)]
    misread = {each["id"]: told(each["text"])[0] for each in cases(path) if judge(each)[0] is Outcome.MISREAD}
    assert misread == WRONG_LABELS.get(path.stem, {})
    assert outcomes.count(Outcome.RIGHT) >= 0.9 * (len(outcomes) - outcomes.count(Outcome.RIGHTLY_ASKED))


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({}, Outcome.RIGHT),
        ({"name": "les Gardes du corps", "weapon": "matraque"}, Outcome.RIGHT),
        ({"name": "garde"}, Outcome.MISREAD),
        ({"name": "corps du garde"}, Outcome.MISREAD),
        ({"name": "garde de corps"}, Outcome.MISREAD),
        ({"count": 3}, Outcome.MISREAD),
        ({"level": None}, Outcome.MISREAD),
        ({"weapon": None}, Outcome.MISREAD),
    ],
)
def test_the_scorer_is_strict(change, outcome):
    meant = {"count": 2, "name": "garde du corps", "level": "faible", "weapon": "Matraque"} | change
    assert judge({"text": "2 gardes du corps faibles matraque", "means": [meant]})[0] is outcome


@pytest.mark.parametrize("sang", ["sang 3", "(PV : 3)"])
def test_a_figure_of_sang_counts_nobody(sang):
    assert told(f"2 gardes moyens {sang}") == ("2 garde moyen", False)
