"""What a subject's moves are written with: the words and the choices of a random player, legal or not."""

from ordo_rules.aptitudes import Aptitude

NAMES = ["Livia", "Marc", "Nora", "Zoé", "Igor", "Paul", "Rita", "Sam", "Théo", "Ursule", "Vera", "Yann"]
APTITUDES = ["se-battre", "se-battre", "viser", "mains nues", "écoute", *(each.value for each in Aptitude), "lancer"]
WEAPONS = ["poignard", "pistolet", "5D 3R", "4D 2R", "fusil"]
ATOUTS = ["Papa", "Anna", "Oncle"]
LEVELS = ["faible", "moyen", "fort", "trop-puissant"]


class Draw:
    """One turn of random play. An option that is None is left out."""

    def __init__(self, random, people, state):
        self.random, self.people, self.state = random, people, state
        self.one = random.choice
        self.magisters = list(state.records("character").values())
        self.names = [each.sheet.name for each in self.magisters for _ in range(1 if each.sheet.vitals.dead else 4)]
        self.names.append("Personne")
        self.who = {"character": self.maybe(*self.names, chance=0.12)}
        self.bought = self.who | {"obscur": self.maybe(1, 1, 2, 6, chance=0.15)}

    def chance(self, odds):
        return self.random.random() < odds

    def maybe(self, *values, chance=0.3):
        return self.one(values) if self.chance(chance) else None
