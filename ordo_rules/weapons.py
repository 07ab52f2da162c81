"""The weapon table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str  # empty for an unlisted one
    dice: int
    rerolls: int = 0
    contact: bool = True

    @property
    def label(self) -> str:
        """With its damage: ``Poignard 4D 1R``."""
        return f"{self.name} {self.dice}D {self.rerolls}R".strip()


_TABLE = {
    (1, 0): ("Poing", "Pied", "Tête"),
    (2, 0): ("Planche de bois", "Lance-pierres", "Tesson de bouteille"),
    (3, 0): ("Couteau de cuisine", "Cran d’arrêt", "Brique"),
    (4, 0): ("Barre à mine", "Pied-de-biche", "Chaîne"),
    (5, 0): ("Explosifs", "Grenades"),
    (1, 1): ("Griffes", "Fourchette", "Poing américain"),
    (2, 1): ("Batte de baseball", "Taser", "Matraque", "Rasoir"),
    (3, 1): ("Pelle", "Scalpel", "Tuyau"),
    (4, 1): ("Machette", "Poignard", "Masse"),
    (5, 1): ("Pistolet mitrailleur",),
    (4, 2): ("Pistolet", "Hache d’incendie"),
    (5, 2): ("Fusil d’assaut", "Fusil mitrailleur"),
    (4, 3): ("Fusil de chasse", "Fusil à pompe", "Tronçonneuse"),
    (5, 3): ("Mitrailleuse",),
}

# Ruling: firearms, explosives, the Taser and the Lance-pierres are not contact weapons.
_RANGED = ("Lance-pierres", "Taser", "Explosifs", "Grenades", "Pistolet", "Fusil", "Mitrailleuse")

WEAPONS = {
    name: Weapon(name, dice, rerolls, contact=not name.startswith(_RANGED))
    for (dice, rerolls), names in _TABLE.items()
    for name in names
}
FIST = WEAPONS["Poing"]
