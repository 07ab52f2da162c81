import pytest

from ordo_rules import damage
from ordo_rules.dice import scripted
from ordo_rules.house_rules import HouseRules
from ordo_rules.weapons import FIST, WEAPONS, Weapon

from .builders import refused

# As the book lays it out: a row for each of 0R to 3R, a column for each of 1D to 5D.
WEAPON_TABLE = [
    [
        "Poing, Pied, Tête",
        "Planche de bois, Lance-pierres, Tesson de bouteille",
        "Couteau de cuisine, Cran d’arrêt, Brique",
        "Barre à mine, Pied-de-biche, Chaîne",
        "Explosifs, Grenades",
    ],
    [
        "Griffes, Fourchette, Poing américain",
        "Batte de baseball, Taser, Matraque, Rasoir",
        "Pelle, Scalpel, Tuyau",
        "Machette, Poignard, Masse",
        "Pistolet mitrailleur",
    ],
    ["", "", "", "Pistolet, Hache d’incendie", "Fusil d’assaut, Fusil mitrailleur"],
    ["", "", "", "Fusil de chasse, Fusil à pompe, Tronçonneuse", "Mitrailleuse"],
]
RANGED = {
    *("Lance-pierres", "Taser", "Explosifs", "Grenades", "Pistolet", "Pistolet mitrailleur", "Mitrailleuse"),
    *("Fusil d’assaut", "Fusil mitrailleur", "Fusil de chasse", "Fusil à pompe"),
}


@pytest.mark.parametrize("dice", range(1, 6))
@pytest.mark.parametrize("rerolls", range(4))
def test_each_cell_of_the_weapon_table_holds_its_weapons(dice, rerolls):
    listed = [name for name, weapon in WEAPONS.items() if (weapon.dice, weapon.rerolls) == (dice, rerolls)]
    assert ", ".join(listed) == WEAPON_TABLE[rerolls][dice - 1]


def test_no_weapon_lies_outside_the_table():
    assert len(WEAPONS) == sum(len(cell.split(", ")) for row in WEAPON_TABLE for cell in row if cell)


def test_firearms_explosives_the_taser_and_the_sling_are_not_contact_weapons():
    assert {name for name, weapon in WEAPONS.items() if not weapon.contact} == RANGED


def test_book_example_a_blow_that_shows_only_threes_leaves_a_bruise():
    assert damage.roll(2, 0, scripted([3, 3])).wounds == 0


def test_book_example_a_pistol_throws_four_dice_and_rerolls_two():
    pistol = WEAPONS["Pistolet"]
    shot = damage.roll(pistol.dice, pistol.rerolls, scripted([5, 1, 2, 3, 4, 4]))
    assert (shot.dice, shot.rerolls, shot.thrown, shot.wounds) == (4, 2, ((5,), (1, 4), (2, 4), (3,)), 3)


def test_book_example_a_punch_gains_one_reroll_from_four_dice_of_forcer():
    punch = damage.at_full_force(FIST, 4)
    assert [(each.name, each.dice, each.rerolls) for each in (FIST, punch)] == [("Poing", 1, 0), ("Poing", 1, 1)]


@pytest.mark.parametrize(("forcer", "extra"), [(0, 0), (1, 0), (2, 0), (3, 0), (4, 1), (5, 2), (6, 3)])
def test_each_row_of_the_full_force_table_adds_its_rerolls(forcer, extra):
    assert damage.at_full_force(FIST, forcer).rerolls == extra


@pytest.mark.parametrize(
    ("name", "forcer", "total"), [("Pelle", 3, 1), ("Pelle", 4, 2), ("Pelle", 6, 3), ("Tronçonneuse", 4, 3)]
)
def test_full_force_adds_to_a_weapon_up_to_three_rerolls(name, forcer, total):
    assert damage.at_full_force(WEAPONS[name], forcer).rerolls == total


def test_full_force_never_weakens_an_unlisted_weapon():
    assert damage.at_full_force(Weapon("", 3, 5), 6).rerolls == 5


def test_full_force_is_refused_at_range():
    with refused("not-a-contact-weapon", name="Taser"):
        damage.at_full_force(WEAPONS["Taser"], 6)


def test_damage_sixes_do_not_explode_thrown_or_rerolled():
    assert damage.roll(2, 1, scripted([6, 1, 6])).thrown == ((6,), (1, 6))


def test_a_table_can_make_damage_sixes_explode():
    assert damage.roll(2, 1, scripted([6, 1, 4, 6, 5]), HouseRules(damage_explodes=True)).wounds == 4
