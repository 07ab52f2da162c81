"""The words of a list of foes, in French and English, by the part that they play."""

from enum import Enum, auto
from itertools import product

from bot.core.reading import words
from bot.core.reading.words import by_word, folded
from ordo_rules.npcs import NpcLevel


class Role(Enum):
    WORD = auto()  # of a name, if it stands where one does
    COUNT = auto()
    VAGUE = auto()  # quelques, 1d6
    LEVEL = auto()
    WEAPON = auto()
    OTHER_WEAPON = auto()  # one that the table lacks
    DICE = auto()  # a level's, or a weapon's
    ARTICLE = auto()
    OF = auto()
    WITH = auto()
    EACH = auto()
    AMONG = auto()  # dont un…
    REST = auto()  # les autres…
    AND = auto()  # or a comma
    STOP = auto()  # the end of a line or a sentence
    FILLER = auto()  # says nothing, but ends a name
    DOUBT = auto()  # says something that a list cannot hold


_PHRASES = {
    Role.VAGUE: """des, quelques, plusieurs, plein, beaucoup, nombreux, nombreuses, environ, une dizaine, une quinzaine,
        une vingtaine, une poignée, une bande, un groupe, une meute, une horde, une foule, une nuée, un essaim, un tas,
        une troupe, une patrouille, une escouade, une équipe, une armée, un couple, un paquet, un gang de, une vague,
        some, several, many, lots, a lot, a few, few, a couple, couple, a bunch, a handful, a group, a pack, a horde,
        a mob, a crowd, a swarm, a squad of, a gang of, a band of, a team of, a patrol of, an army of, a wave of, about,
        around, roughly, dozens, or so, bande de, groupe de, meute de, horde de, group of, pack of, horde of, swarm of,
        bunch of, handful of, mob of, gang of, squad of, paire, paires, pair of, pairs, couples, duos, trios,
        douzaine, douzaines, dozen, dizaine, dizaines, vingtaines, centaine, centaines, groupes de, groupes d’,
        bandes de, bandes d’, meutes de, escouades de, patrouilles de, vagues de, groups of, packs of,
        teams of, squads of, patrols of, waves of""",
    Role.WITH: """armé, armés, armée, armées, arme, armes, équipé, équipés, équipée, équipées, muni, munis, munie,
        munies, portant, brandissant, tenant, maniant, qui a, qui ont, il a, elle a, ils ont, ont, porte un, porte une,
        au, aux, dégâts, armed, wielding, wields, carrying, carries, holding, using, packing, equipped, has, have,
        weapon, weapons, damage, dmg""",
    Role.AMONG: """dont, parmi eux, parmi lesquels, y compris, d’entre eux, d’entre elles, including, of them, of whom,
        of which, among them, l’un, one is""",
    Role.REST: "l’autre, les autres, le reste, the other, the other one, the others, the rest",
    Role.AND: """accompagné de, accompagnés de, accompagnée de, escorté de, escorté par, escortée de, suivi de,
        suivis de, mené par, menés par, menées par, dirigés par, commandés par, led by, backed by, followed by,
        along with, escorted by, accompanied by, also, aussi, ensuite, enfin""",
    Role.FILLER: """niveau, niv, nv, level, lvl, lv, est, sont, is, are, il est, elle est, ils sont, he’s, she’s, he is,
        she is, they’re, they are, qui est, qui sont, who is, who are, il y a, y a, y’a, there is, there are, there’s,
        voici, juste, just, seulement, only, plutôt, assez, pretty, fairly, quite, rather, contre, vs, versus, against,
        combat contre, encore, more, another, en renfort, stp, svp, please, pls, merci, thanks, ok, bon, alors,
        à la main, en main, in hand, nombre, count, nom, name, on a, j’ai, je veux, il me faut, ajoute,
        rajoute, i need, i want, i have, we have, add, ones, so, okay, well, um, hey, now, euh, bah, donc,
        du coup, allez, voilà, maintenant, cette fois, cette fois-ci, mais cette fois, ce soir, this time,
        but this time, tonight, en tout, au total, in total, total, disons, let’s say, let’s do, let’s go with, mets,
        gimme, give me, c’est, it’s, ce sont, évidemment, bien sûr, of course, obviously, lol, mdr, thx, quand même,
        je dirais, je pense, i’d say, i guess, i think, se battent contre, ils se battent contre, on se bat contre,
        vous vous battez contre, ils affrontent, on affronte, vous affrontez, ils font face à, ils sont face à, face à,
        up against, they’re up against, they are up against, we’re up against, you’re up against, they’re facing,
        they are facing, they’re fighting, they are fighting""",
    Role.DOUBT: """mais, but, sauf, except, if, peut-être, maybe, qui, que, who, that, which, dans,
        sur, sous, derrière, devant, près, depuis, vers, chez, pour, par, on, at, from, behind, near, inside, outside,
        under, for, by, to, comme, like, nommé, nommée, appelé, appelée, named, called,
        blessé, blessés, blessée, wounded, injured, même, mêmes, same, idem, pareil, autre, autres, other, others,
        les joueurs, les pj, the players, the party, je, ils, il, elle,
        unloaded, jammed, déchargé, déchargés, enrayé, enrayés,
        they, he, she, we, moitié, half, arrive, arrivent, attaque, attaquent, attack, attacks""",
    Role.WORD: """tueur à gages, tueurs à gages, tueuse à gages, sans-abri, sans visage, man-at-arms, men-at-arms,
        homme d’armes, hommes d’armes, maître d’armes, gros bras, dur à cuire, durs à cuire""",
}

QUALIFYING = folded(
    """pas, non, peu, un peu, moins, guère, jamais, presque, à peine, loin d’être, très, trop, si, super, not, isn’t,
    aren’t, never, less, a bit, a little, barely, hardly, almost, very, too"""
)
"""After one of these, a level's word may mean another level."""
WITHIN_A_QUALIFIER = folded(
    "bien, vraiment, tellement, spécialement, du, tout, that, so, all, really, exactly, especially"
)

ROLES = {
    **dict.fromkeys(QUALIFYING, Role.DOUBT),
    **dict.fromkeys(words.ARTICLES | words.POSSESSIVES, Role.ARTICLE),
    **dict.fromkeys(words.OF | folded("en, in"), Role.OF),
    **dict.fromkeys(words.WITH, Role.WITH),
    **dict.fromkeys(words.EACH | folded("tous les deux, toutes les deux, tous deux, all of them"), Role.EACH),
    **dict.fromkeys(words.AND, Role.AND),
    **dict.fromkeys(words.OR | words.WITHOUT, Role.DOUBT),
    **by_word(_PHRASES),
}

BEFORE = {
    **dict.fromkeys(product(folded("un, une, des, some"), (Role.WEAPON, Role.OTHER_WEAPON)), Role.ARTICLE),
    **dict.fromkeys(product(folded("autre, autres, other"), (Role.WORD, Role.LEVEL)), Role.FILLER),
    **dict.fromkeys(product(folded("count, pretty"), [Role.WORD]), Role.WORD),
    ("a", Role.DICE): Role.FILLER,
    ("a", Role.WEAPON): Role.WITH,
}
"""What a word becomes just before a role."""
AFTER = {
    (Role.WORD, "des"): Role.OF,
    **dict.fromkeys(product([Role.OF], folded("arme, armes, armée, armées, équipe, équipes")), Role.WORD),
}
"""And just after one."""

SIGNS = {
    **dict.fromkeys(",+&/|", Role.AND),
    **dict.fromkeys(";.!", Role.STOP),
    **dict.fromkeys("()[]{}:=-–—→>•·", Role.FILLER),
    **dict.fromkeys("?~%", Role.DOUBT),
}
"""Any other sign is decoration."""

LOOSE_LEVELS = by_word(
    {
        NpcLevel.FAIBLE: """faiblard, faiblarde, nul, nulle, facile, fragile, chétif, minable, médiocre, bas, easy,
            feeble, low-level, puny, wimpy, weakling, très faible, very weak""",
        NpcLevel.MOYEN: """moy, normal, normale, normaux, ordinaire, standard, correct, intermédiaire, avg, mid, med,
            regular, ordinary, middling, moderate, mid-level, decent""",
        NpcLevel.FORT: """costaud, costaude, balèze, balaise, puissant, puissante, coriace, robuste, dur, difficile,
            élite, redoutable, dangereux, élevé, tough, hard, powerful, mighty, high-level, dangerous,
            très fort, très forte, very strong""",
        NpcLevel.TROP_PUISSANT: """trop fort, trop forte, beaucoup trop fort, beaucoup trop forte, bien trop fort,
            bien trop puissant, bien trop puissante, beaucoup trop puissante, surpuissant, surpuissante, invincible,
            imbattable, tp, op, overpowered, unbeatable, unstoppable, too strong, way too strong, far too strong,
            much too strong, way too powerful, much too powerful""",
    }
)
"""Everyday words, which are a level only where no plainer one is given: ``un costaud faible``."""

OTHER_WEAPONS = folded(
    """épée, sabre, katana, rapière, glaive, lance, arc, arbalète, fouet, marteau, faux, faucille, serpe, fourche,
    bâton, canne, canne-épée, hachoir, hachette, pioche, harpon, javelot, hallebarde, fléau, torche, seringue, garrot,
    lame, cutter, tournevis, clé à molette, clé anglaise, lance-flammes, lance-roquettes, bazooka, tromblon, mousquet,
    fusil, carabine, fusil de précision, fusil de sniper, arme à feu, armes à feu, arme blanche, armes blanches, crocs,
    morsure, dents, tentacule, nunchaku, shuriken, molotov, cocktail molotov, bouclier, sword, saber, rapier, spear,
    bow, crossbow, whip, hammer, scythe, sickle, pitchfork, staff, stick, cane, cleaver, hatchet, pickaxe, harpoon,
    mace, torch, torches, syringe, garrote, blade, screwdriver, wrench, flamethrower, rocket launcher, musket, rifle,
    sniper rifle, firearm, fangs, bite, teeth, tentacle, shield"""
)
BARE_HANDS = folded(
    """sans arme, sans armes, pas d’arme, pas d’armes, aucune arme, désarmé, désarmés, désarmée, désarmées, non armé,
    non armés, pas armé, pas armés, pas armée, pas armées, no weapon, no weapons, not armed, weaponless, barehanded,
    aucune, rien, none, nothing"""
)
ALSO_CREATURES = folded("bat, bats, head, tête, foot, pied, club, masse")
"""Weapons that may as well end a name."""
ALSO_TRADES = folded("knife, axe, gun, sword, blade, pipe, chain, brick")
"""Those that may as well begin one: ``knife thrower``."""

PAIRED_WEAPONS = folded(
    "poings, pieds, mains nues, griffes, explosifs, grenades, fists, claws, bare hands, brass knuckles"
)
"""Those that one foe has in the plural."""
ARMED = folded("armé, armés, armée, armées, armed")
PLURAL_ARMED = folded("armés, armées, équipés, équipées, munis, munies")

_PARTICIPLES = folded(
    "rouillé, aiguisé, affûté, ensanglanté, clouté, chargé, scié, dentelé, recourbé, caché, dissimulé, dégainé"
)
WEAPON_LOOKS = folded(
    """gros, grosse, grosses, grand, grande, grands, grandes, petit, petite, petits, petites, vieux, vieil, vieille,
    vieilles, long, longue, longs, longues, lourd, lourde, lourds, lourdes, énorme, énormes, simple, simples, rituel,
    rituels, rituelle, rituelles, sacrificiel, sacrificiels, sacrificielle, silencieux, télescopique, télescopiques,
    automatique, automatiques, big, small, little, large, huge, old, heavy, rusty, bloody, sharp, ritual, sacrificial,
    ceremonial, hidden, sawn-off, sawed-off, service, combat, metal, steel, iron, wooden, automatic, pocket, silenced,
    suppressed, loaded, spiked, rusted, sharpened, serrated, studded, barbed, curved, concealed, bloodied"""
) | {word + ending for word in _PARTICIPLES for ending in ("", "e", "s", "es")}
"""They change nothing of its figures. Any other word may put it out of use: ``déchargé``."""
WITHIN_REACH = folded(
    """main, mains, poche, poches, ceinture, manteau, veste, manche, botte, dos, étui, comptoir, hand, hands, pocket,
    pockets, belt, coat, jacket, sleeve, boot, back, hip, holster, counter, bar"""
)
"""A weapon that is anywhere else may not be wielded."""
MEASURES = folded("niveau, niv, nv, level, lvl, lv")
"""A figure after one of these counts nobody."""
PLACES = folded(
    """dans, sur, sous, derrière, devant, près, depuis, autour, on, in, at, from, behind, near, inside, outside,
    under"""
)
NARRATORS = folded("ils, elles, je, on, vous, nous, they, we, i, you, les joueurs, les pj, the players, the party")

SCENES = folded(
    """embuscade, combat, scène, rencontre, baston, bagarre, affrontement, assaut, attaque, acte, ambush, fight, scene,
    encounter, battle, brawl, showdown, act"""
)
CONDITIONS = folded(
    """lumière, luminosité, éclairage, visibilité, obscurité, vent, pluie, neige, brouillard, brume, fumée, courant,
    marée, chaleur, température, bruit, musique, odeur, circulation, trafic, couvert, couverture, distance, portée,
    terrain, difficulté, niveau, danger, risque, menace, moral, résistance, alerte, sécurité, tension, ambiance, point,
    butin, signal, réseau, light, lighting, visibility, darkness, wind, rain, snow, fog, mist, smoke, current, tide,
    heat, noise, music, smell, traffic, cover, range, difficulty, level, risk, threat, morale, alert, security, loot"""
)
"""What is weak or strong in a scene, and fights nobody."""
WOUNDED = folded("blessé, blessée, affaibli, affaiblie, wounded, injured, hurt, weakened")
HEADINGS = folded("ennemi, adversaire, pnj, renfort, combat, foe, enemy, enemies, npc, opponent, reinforcement, fight")
LEADERS = folded("leur chef, leur boss, leur patron, leur meneur, their leader, their boss, their chief")
TITLES = folded("dr, pr, mr, mrs, ms, mme, mlle, mgr, st, ste, sgt, lt, cpt, capt, col, prof, insp, jr, niv, lvl")
"""A full stop after one of these ends no sentence."""
