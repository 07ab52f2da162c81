"""Other words for the book's names: English ones, and everyday French ones. Each leads to the book's spelling."""

from .words import by_word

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
        "Poing": "poings, mains nues, fist, fists, punch, unarmed, bare hands, main nue, coups de poing, bare-handed",
        "Pied": "pieds, foot, kick, coup de pied, coups de pied, coups de pieds",
        "Tête": "head, headbutt, coup de tête, coups de tête, coup de boule, coups de boule",
        "Planche de bois": "planche, plank, wooden plank, planches de bois",
        "Lance-pierres": "lance-pierre, slingshot, catapult, fronde",
        "Tesson de bouteille": """tesson, bouteille, bottle, broken bottle, tessons de bouteille,
            bouteille cassée, bouteilles cassées, bouteille brisée""",
        "Couteau de cuisine": "couteau, couteaux, knife, knives, kitchen knife, couteaux de cuisine, kitchen knives",
        "Cran d’arrêt": """switchblade, flick knife, crans d’arrêt, couteau à cran d’arrêt,
            couteaux à cran d’arrêt, flick knives""",
        "Brique": "briques, brick, bricks",
        "Barre à mine": "barre, iron bar, digging bar, barres à mine, barre de fer, barres de fer",
        "Pied-de-biche": "crowbar, crowbars, pieds-de-biche",
        "Chaîne": "chaînes, chain, chains, chaîne de vélo, chaînes de vélo, bike chain",
        "Explosifs": "explosif, explosive, explosives, dynamite",
        "Grenades": "grenade",
        "Griffes": "claw, claws",
        "Fourchette": "fork",
        "Poing américain": "brass knuckles, knuckleduster, poings américains, knuckles",
        "Batte de baseball": "batte, battes, bat, bats, baseball bat, battes de baseball",
        "Matraque": "matraques, baton, truncheon, club, gourdin, tonfa, nightstick, billy club, cudgel",
        "Taser": "tazer, stun gun",
        "Rasoir": "razor, straight razor",
        "Pelle": "shovel, spade",
        "Tuyau": "pipe, tuyaux, tuyau de plomb, lead pipe",
        "Machette": "machettes, machete, machetes",
        "Poignard": "poignards, dagger, daggers, dague",
        "Masse": "sledgehammer, sledge",
        "Pistolet mitrailleur": "submachine gun, smg, pm, pistolets mitrailleurs, mitraillette, uzi, tommy gun",
        "Pistolet": """pistolets, revolver, pistol, pistols, handgun, gun, guns, flingue, glock, beretta, 9mm,
            arme de poing, armes de poing""",
        "Hache d’incendie": "hache, haches, axe, ax, fire axe, haches d’incendie, hache de pompier",
        "Fusil d’assaut": "assault rifle, fusils d’assaut, kalach, kalash, kalachnikov, kalashnikov, ak, ak47, "
        "m16, famas",
        "Fusil mitrailleur": "light machine gun, automatic rifle, fusils mitrailleurs, lmg",
        "Fusil de chasse": "hunting rifle, fusils de chasse",
        "Fusil à pompe": "shotgun, pump-action shotgun, fusils à pompe, pump shotgun, pompe",
        "Tronçonneuse": "chainsaw",
        "Mitrailleuse": "machine gun",
    }
)

LEVEL_WORDS = by_word(
    {
        "faible": "faibles, weak",
        "moyen": "moyens, moyenne, moyennes, average, medium",
        "fort": "forts, forte, fortes, strong",
        "trop-puissant": """trop puissante, trop puissants, trop puissantes, beaucoup trop puissant,
            too powerful, far too powerful""",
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
