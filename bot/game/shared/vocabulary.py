"""Other words for the book's names: English ones, and everyday French ones. Each leads to the book's spelling."""

from bot.game.reading.words import by_word

APTITUDE_WORDS = by_word(
    {
        "Agir": "act, agility, agilité",
        "Connaître": "know, knowledge, connaissance, connaissances",
        "Endurer": "endure, endurance, stamina",
        "Forcer": "force, strength",
        "Percevoir": "perceive, perception",
        "S’imposer": "imposer, impose, assert, presence",
        "Savoir-faire": "know-how, craft",
        "Se battre": "battre, fight, fighting, brawl",
        "Se contrôler": "contrôler, control, self-control",
        "Viser": "aim, shoot, shooting, tir au pistolet",
    }
)

SPECIALITY_WORDS = by_word(
    {
        "Équilibre": "balance",
        "Saut": "jump, jumping",
        "Actualité": "current affairs, news",
        "Informatique": "computers, computing",
        "Réseau de contacts": "réseau, contacts, network",
        "Course": "run, running",
        "Respiration": "breath, breathing",
        "Résistance immunitaire": "résistance, immunity",
        "Lancer avec force": "hurl, hurling",
        "Pousser": "push, pushing",
        "Tirer": "pull, pulling",
        "Écoute": "listen, listening",
        "Argumentation": "arguing, argument",
        "Gestion": "management",
        "Conduite": "drive, driving",
        "Mécanique": "mechanics",
        "Premiers secours": "first aid",
        "Armes blanches": "blades",
        "Armes improvisées": "improvised weapons",
        "Mains nues": "unarmed, bare hands",
        "Discrétion": "stealth",
        "Maîtrise de soi": "composure",
        "Volonté": "will, willpower",
        "Armes à feu": "firearms",
        "Cibler": "targeting",
        "Lancer avec précision": "precise throwing",
    }
)

WEAPON_WORDS = by_word(
    {
        "Poing": "poings, mains nues, fist, fists, punch, unarmed, bare hands",
        "Pied": "pieds, foot, kick",
        "Tête": "head, headbutt",
        "Planche de bois": "planche, plank, wooden plank",
        "Lance-pierres": "lance-pierre, slingshot, catapult",
        "Tesson de bouteille": "tesson, bouteille, bottle, broken bottle",
        "Couteau de cuisine": "couteau, couteaux, knife, knives, kitchen knife",
        "Cran d’arrêt": "switchblade, flick knife",
        "Brique": "briques, brick, bricks",
        "Barre à mine": "barre, iron bar, digging bar",
        "Pied-de-biche": "crowbar, crowbars",
        "Chaîne": "chaînes, chain, chains",
        "Explosifs": "explosif, explosive, explosives",
        "Grenades": "grenade",
        "Griffes": "claw, claws",
        "Fourchette": "fork",
        "Poing américain": "brass knuckles, knuckleduster",
        "Batte de baseball": "batte, battes, bat, bats, baseball bat",
        "Matraque": "matraques, baton, truncheon, club",
        "Rasoir": "razor",
        "Pelle": "shovel, spade",
        "Tuyau": "pipe",
        "Machette": "machettes, machete, machetes",
        "Poignard": "poignards, dagger, daggers",
        "Masse": "sledgehammer",
        "Pistolet mitrailleur": "submachine gun, smg",
        "Pistolet": "pistolets, revolver, pistol, pistols, handgun, gun, guns",
        "Hache d’incendie": "hache, haches, axe, ax, fire axe",
        "Fusil d’assaut": "assault rifle",
        "Fusil mitrailleur": "light machine gun, automatic rifle",
        "Fusil de chasse": "hunting rifle",
        "Fusil à pompe": "shotgun, pump-action shotgun",
        "Tronçonneuse": "chainsaw",
        "Mitrailleuse": "machine gun",
    }
)

LEVEL_WORDS = by_word(
    {
        "faible": "faibles, weak",
        "moyen": "moyens, moyenne, moyennes, average, medium",
        "fort": "forts, forte, fortes, strong",
        "trop-puissant": "trop puissante, trop puissants, beaucoup trop puissant, too powerful, far too powerful",
    }
)

HAZARD_WORDS = by_word(
    {
        "torche": "torch",
        "feu-de-camp": "campfire",
        "molotov": "cocktail molotov, molotov cocktail",
        "incendie": "blaze",
        "velo": "bicycle, bike",
        "moto": "motorbike, motorcycle",
        "voiture": "car",
        "camion": "lorry, truck",
    }
)
