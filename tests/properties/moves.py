"""What a random player types: commands and forms, legal or not."""

from ordo_rules.aptitudes import Aptitude

from ..stage import SAMPLES, sheet_file
from ..standin.reading import field_name, walk
from ..standin.wire import Component

NAMES = ["Livia", "Marc", "Nora", "Zoé", "Igor", "Paul", "Rita", "Sam", "Théo", "Ursule", "Vera", "Yann"]
APTITUDES = ["se-battre", "se-battre", "viser", "mains nues", "écoute", *(each.value for each in Aptitude), "lancer"]
WEAPONS = ["poignard", "pistolet", "5D 3R", "4D 2R", "fusil"]
ATOUTS = ["Papa", "Anna", "Oncle"]
LEVELS = ["faible", "moyen", "fort", "trop-puissant"]
SHEETS = [{}, {"evolution": 40}, {"sang": 1, "obscur": 1}, {"sang": 2, "evolution": 20}, {"sang": 0}, {"sang": 9}]
FOES = ["3 Russe faible batte, Viktor fort", "Viktor", "Garde moyen pistolet", "2 faible", "Ombre trop puissant", "?"]
FOES += ["des loups, Igor fort épée"]
TYPED = {
    "text": ["Un autre indice", "*un autre* @everyone"],
    "foes": FOES,
    "who": [""],
    "name": [*NAMES, "Saut", "Escalade"],
    "weapon": ["", *WEAPONS],
    "sheet": [
        "Rien",
        "Zoé, Agir 4, Sang 2\nÂge : 30\nSpés : Poker 1R",
        (SAMPLES / "text/lines.txt").read_text("utf-8").replace("Livia", "Rita"),
    ],
    "portrait": ["", "https://example.org/a.png", "non"],
    "unlisted": ["", "", "2D 1R", "?"],
    "points": ["0", "5", "30", "x"],
    "specialities": ["", "Écoute 2R", "Escalade (Agir) 1R\nMains nues", "Écoute 9R"],
    "atouts": ["", "Papa (Bibliothèque) 2R", "Oncle (Police) 3R\nPapa (Banque) 1R", "Sans rien"],
    **dict.fromkeys(("obscur", "obscur_max", "sang", "sacrificed", "evolution"), ("0", "1", "3", "6", "20")),
}


def commands(random, people, state):
    """Each command's weight, whether it is the Orator's, and its options, of which None leaves one out."""
    one, number = random.choice, random.randint

    def maybe(*values, chance=0.3):
        return one(values) if random.random() < chance else None

    held = state.records("character").values()
    hurt = [each.sheet.name for each in held if each.sheet.vitals.untreated and not each.sheet.vitals.dead]
    names = [each.sheet.name for each in held for _ in range(1 if each.sheet.vitals.dead else 4)] + ["Personne"]
    standing = len({each.owner for each in held if each.sheet.vitals.conscious})
    entries = state.entries
    who = {"character": maybe(*names, chance=0.12)}
    bought = who | {"obscur": maybe(1, 1, 2, 6, chance=0.15)}
    amount = who | {"amount": one([1, 1, 2, 3, 6])}
    judged = {"difficulty": maybe(0, 1, 2, 3, 4, 5, chance=0.7), "secret": maybe(True)}
    opposed = {"aptitude": one(APTITUDES[:5]), "weapon": maybe(*WEAPONS)}
    exported, pasted = sheet_file(one(NAMES), **one(SHEETS)), ("sheet.txt", TYPED["sheet"][-1].encode())
    sides = {"surprise": maybe("foes", "magisters", chance=0.2), "cover": maybe(2, 5, chance=0.15)}
    struck = ", ".join(one([*names, "Viktor", "Russe 1"]) for _ in range(one([1, 1, 2])))
    reserved = [each.sheet.name for each in state.records("reserve").values()]
    revealing = random.random() < 0.4 and any(getattr(each, "secret", False) for each in state.records("card").values())
    paged = who | {"seance": maybe(0, 1), "only": maybe("story", "secrets")}
    kept = len(reserved) < 2 and random.random() < 0.3
    spare = sheet_file(f"Figurant {entries}")
    imported = {"file": spare, "reserve": True} if kept else {"file": maybe(pasted, chance=0.15) or exported}
    return {
        "roll": (5, False, bought | judged | {"aptitude": one([*APTITUDES, "4D 2R"])}),
        "confront": (6, False, bought | opposed | {"opponent": one(people), "cover": maybe(2, 5, chance=0.1)}),
        "npc": (
            3,
            True,
            opposed
            | {"level": one([*LEVELS, "Viktor"]), "against": maybe(*names, chance=0.8), "count": maybe(2, 4)}
            | sides,
        ),
        "fight start": (1.5, True, sides | {"foes": maybe(*FOES, chance=0.8), "who": maybe(*names, chance=0.15)}),
        "fight show": (0.5, False, {}),
        "fight end": (0.4, True, {}),
        "cast add": (0.4, True, {"name": one(["Viktor", "Garde"]), "level": one(LEVELS), "weapon": maybe(*WEAPONS)}),
        "cast list": (0.2, False, {}),
        "cast edit": (0.4, True, {"name": "Viktor"}),
        "cast remove": (0.2, True, {"name": one(["Viktor", "Garde"])}),
        "ask": (1.5, True, judged | {"aptitude": one([*APTITUDES, "3D 1R"]), "who": maybe(*names)}),
        "note": (
            1.5,
            random.random() < 0.6,
            {"text": "Un indice", "to": maybe(*names), "secret": maybe(True, chance=0.4)},
        ),
        "damage": (2, False, {"weapon": one(WEAPONS), "target": maybe(struck, chance=0.9), "full_force": maybe(True)}),
        "obscur spend": (1.5, False, amount),
        "obscur gain": (2, False, amount),
        "obscur regain": (1.5, False, amount),
        "obscur sacrifice": (1.5, False, who),
        "sang wound": (2.5, False, amount),
        "sang heal": (2, False, amount),
        "sang ritual": (1, False, amount),
        "sang aid": (3, False, bought | {"patient": one(hurt * 9 + names), "atout": maybe(*ATOUTS, chance=0.15)}),
        "hazard fall": (0.7, False, bought | {"metres": one(["2", "6", "9,5", "20 m"])}),
        "hazard fire": (0.5, False, who | {"size": one(["torche", "incendie"])}),
        "hazard collision": (0.5, False, bought | {"vehicle": one(["moto", "bus"]), "speed": maybe(10, 130)}),
        "hazard asphyxia": (0.7, False, bought),
        "atout use": (1.5, False, who | {"name": one(ATOUTS), "difficulty": maybe(2)}),
        "atout lose": (1, True, {"name": one(ATOUTS), "character": one(names), "levels": maybe(1)}),
        "atout add": (1.5, False, who | {"name": one(ATOUTS), "speciality": "Police"}),
        "atout rename": (0.7, False, who | {"name": one(ATOUTS), "new_name": one(ATOUTS)}),
        "rest": (2, True, who | {"days": maybe(1, 20, chance=0.6), "hours": maybe(12)}),
        "session start": (0.7, True, {}),
        "session end": (0.5, True, {"summary": maybe("Une longue nuit")}),
        "scenario end": (1, True, {"points": one([0, 4, 30])}),
        "evolve": (1.5, False, who),
        "character import": (1.5 if standing > 2 else 8, kept, imported),
        "character offer": (1.5 if reserved else 0.2, True, {"character": one(reserved or names)}),
        "character create": (1, False, {"name": one(NAMES), "random": maybe(True, chance=0.8)}),
        "character edit": (1.5, random.random() < 0.5, {"character": one(names)}),
        "character switch": (1.5, False, {"character": one(names)}),
        "character lend": (0.8, False, who | {"member": one(people)}),
        "character give": (0.5, False, who | {"member": one(people)}),
        "character delete": (0.8, False, who),
        "character show": (1.2, False, who),
        "character list": (0.2, False, {}),
        "character export": (0.2, False, who | {"format": "json"}),
        "atout list": (0.2, False, who),
        "odds": (0.2, False, who | {"aptitude": one(APTITUDES), "against": maybe(*names)}),
        "stats": (0.2, False, {"seance": maybe(0, 1)}),
        "help": (0.2, False, {}),
        "privacy export": (0.2, False, {}),
        "privacy erase": (0.2, False, {}),
        "loge export": (0.2, True, {}),
        "journal export": (0.2, False, who | {"only": maybe("story", "secrets")}),
        "journal show": (2, True, {"only": "secrets"}) if revealing else (0.7, False, paged),
        "loge show": (0.7, False, {}),
        "loge orator": (0.4, True, {"member": people[0], "remove": maybe(True, chance=0.7)}),
        "loge settings": (
            0.7,
            True,
            {
                "language": maybe("fr", "en"),
                "timezone": maybe("Europe/Paris", "-", "Atlantide", chance=0.1),
                "bond": maybe("Une dette", "-"),
                "obscur_after_throw": maybe(True, False, chance=0.8),
                "hold_difficulty": maybe(True, False),
                "damage_explodes": maybe(True, False),
            },
        ),
        "undo": (4, random.random() < 0.6, {"entry": maybe(number(max(entries - 25, 5), entries + 1), chance=0.6)}),
    }


def filling(random, modal):
    """Values for a form. Some fields keep what they show."""
    values = {}
    for field in walk(modal):
        options = [each["value"] for each in field.get("options") or []]
        shown = field.get("value") or any(each.get("default") for each in field.get("options") or [])
        if "custom_id" not in field or ((shown or not field.get("required", True)) and random.random() < 0.55):
            continue
        name = field_name(field)
        if options:
            values[name] = [random.choice(options)]
        elif field["type"] == Component.CHECKBOX:
            values[name] = random.random() < 0.5
        else:
            values[name] = random.choice(TYPED.get(name, ["", "Un texte", "*un autre* @everyone"]))
    return values
