"""Aptitudes and weapons as menus and forms name them, which is the same in every language."""

from ordo_rules.aptitudes import Aptitude
from ordo_rules.weapons import WEAPONS

APTITUDE_LABELS = {each.value: each.label for each in Aptitude}
WEAPON_LABELS = {name: each.label for name, each in WEAPONS.items()}
CONTACT_LABELS = {name: each.label for name, each in WEAPONS.items() if each.contact}
RANGED_LABELS = {name: label for name, label in WEAPON_LABELS.items() if name not in CONTACT_LABELS}
