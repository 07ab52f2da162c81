"""What people call each part of a sheet, and the small words around them, in French and English."""

from bot.core.reading.vocabulary import APTITUDE_WORDS, SPECIALITY_WORDS
from bot.core.reading.words import (
    ARTICLES,
    IN_SECRET,
    POSSESSIVES,
    SECRET,
    SECRET_ADVERBS,
    SECRET_AGREEING,
    by_word,
    folded,
)
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.names import fold

from .qualified import Labels, Qualifiers

FIRST_NAME = "first-name"
HEADING = "heading"  # above other parts, with no value of its own
OTHER = "other"  # a label that no field answers to
REST = "rest"  # every Aptitude that is not named
CON = "con"  # Connaître or Se contrôler, whichever is not named

PLAIN_LABELS = by_word(
    {
        "name": "name, name’s, nom, nom et prénom, prénom et nom, nom prénom, prénom nom, nom de famille, last name, "
        "surname",
        FIRST_NAME: "prénom, first name, given name",
        "family": "family, famille, family name, nom de la famille, nom de sa famille, fam",
        "keywords": "keywords, keyword, mots-clefs, mots-clés, mot-clef, mot-clé, mots-clé, mot-clés",
        "situation": "situation",
        "occupation": "occupation, métier, profession, job",
        "objective": "objective, objectives, objectif, objectifs, goal, goals",
        "imago": "imago",
        "ancora": "ancora",
        "notes": "notes",
        "weapon": "weapon, arme",
        "portrait": "portrait",
        "specialities": "specialities, speciality, specialties, specialty, spécialités, spécialité, spés, spé, "
        "spécialisations, spécialisation, specializations, specs, spec, specialisms",
        "atouts": "atouts, atout, assets, asset",
        HEADING: "identité, identity, aptitudes, aptitude, apt, apti, aptis, jauges, gauges, stats, caracs, "
        "caractéristiques, attributs, attributes, abilities",
    }
)

MARKED_LABELS = by_word(
    {
        "name": "character, personnage, perso, magister, pj, pc, char, blaze, blase",
        "family": "clan, lignée, lineage, bloodline, house, maison",
        "keywords": "mc, kw, signalement, apparence, appearance, look, looks, description physique, "
        "physical description, description, who he is, who she is, traits, allure, physique, physiquement, "
        "à quoi il ressemble, à quoi elle ressemble",
        "situation": "sit, situ, statut, status, statut familial, statut marital, marital status, family situation, "
        "family status, relationship status, état civil",
        "occupation": "occ, occup, boulot, travail, emploi, taf, taff, work, what he does, what she does, "
        "what they do, ce qu’il fait, ce qu’elle fait, activité",
        "objective": "but, obj, motivation, ambition, wants, veut, what he wants, what she wants, what they want, "
        "ce qu’il veut, ce qu’elle veut, ce que je veux, what I want, désir, desire, rêve, dream",
        "imago": "pouvoir, power, magie, magic",
        "ancora": "ancre, anchor",
        "notes": "note, remarque, remarques, background, backstory, histoire, historique, bio, divers, misc",
        "weapon": "armes, weapons, armement, wpn, weap",
        "specialities": "compétences, talents, skills, spécial, rerolls, relances, good at",
        "atouts": "contact, contacts, relations, amis, amies, potes, friends, buddies, connections, helpers, "
        "soutiens, appuis, "
        "proches, companions, compagnons, npcs, pnj, resources, ressources, advantages, edges, aces, allié, alliés, "
        "ally, allies, trumps, trump cards, people he knows, people she knows, people they know, "
        "people I know, people I can call, people he can call, people she can call",
        HEADING: "secrets, apts, dice, dés, numbers, info, infos, général, general, technique, combat, corps, esprit, "
        "body, mind, jauge, gauge, physical, mental, social",
        OTHER: "joueur, joueuse, player, player name, nom du joueur, nom de la joueuse, âge, ps, pps, nb, edit, total, "
        "équipement, equipment, inventaire, inventory, campagne, campaign, date, lieu de l’ancora, ancora location",
    }
)
"""Everyday words, which are labels only before a colon or alone on a line."""

ALSO_FIRST_NAMES = by_word({"imago": "don, gift"})
"""Labels only before a colon, on a line with no figure: ``Don : syndicats 2`` is an Atout."""
ASKING = by_word(
    {
        True: "ton, ta, tes, votre, vos, your, quel est ton, quelle est ta, quelle est ton, quels sont tes, "
        "quelles sont tes, quel est votre, quelle est votre, quels sont vos, quelles sont vos, what is your, "
        "what’s your, what are your"
    }
)

_BEFORE_ANY = "character, character’s, char, magister, pc, full, main, current, usual, personal, starting, day"
_AFTER_ANY = (
    "du personnage, de personnage, du perso, de perso, perso, du magister, de magister, du pj, complet, d’origine, "
    "actuel, actuelle, principal, principale, personnel, personnelle, personnelles, familiale, de départ, choisies, "
    "choisis, choisie, choisi, habituelle, favorite, préférée, de prédilection, fétiche, of choice, of origin"
)
_BEFORE_A_SECRET = f"{SECRET}, life, long-term, gm, player"
_AFTER_A_SECRET = (
    f"{SECRET}, {SECRET_AGREEING}, de vie, dans la vie, à long terme, diverses, "
    "mj, pour le mj, pour l’orator, for the gm, for the orator, in life"
)

_QUALIFIERS = (
    Qualifiers(("weapon",), folded("service"), folded("de service, de poing")),
    Qualifiers(
        ("specialities", "atouts"),
        folded("premier, deuxième, troisième, first, second, third, autres, other, seul, seule, unique, single"),
        folded("secondaire, secondaires"),
    ),
    Qualifiers(SECRET_TEXTS, folded(_BEFORE_A_SECRET), folded(_AFTER_A_SECRET)),
    Qualifiers(
        set(PLAIN_LABELS.values()), folded(_BEFORE_ANY + ", preferred, favourite, favorite"), folded(_AFTER_ANY)
    ),
)
LABELS = Labels(PLAIN_LABELS, MARKED_LABELS | PLAIN_LABELS, _QUALIFIERS)

_TURNS = {
    "occupation": "works as, working as, work as, travaille comme, bosse comme, travaille en tant que",
    "objective": "wants, wants to, just wants to, what she wants most, what he wants most, trying to, is trying to, "
    "veut, veut juste, rêve de, rêve d’, dreams of, cherche à, son but c’est de, son but c’est d’, "
    "son but est de, son but est d’, mon but c’est de, mon but c’est d’, mon but est de, mon but est d’, "
    "son rêve c’est de, son rêve c’est d’, son rêve est de, son rêve est d’",
    "family": "appartient à la famille, fait partie de la famille, vient de la famille",
    "atouts": "peut compter sur, compte sur, can count on, counts on, relies on, can rely on, can call on",
    "weapon": "carries, fights with, armed with, is armed with, se bat avec, armé de, armée de, armé d’, armée d’, "
    "est armé de, est armée de, est armé d’, est armée d’",
}
SUBJECTS = folded("il, elle, he, she, they, he’s, she’s")
TURNS = {who + said: name for said, name in by_word(_TURNS).items() for who in ("", *SUBJECTS)}
"""Ordinary sentences that say which field comes next."""
ANY_LABEL = LABELS.including(TURNS | MARKED_LABELS | PLAIN_LABELS)

HIDING_WORDS = folded(f"{SECRET}, mj, gm, dm, orator, spoiler, confidentiel")
SECRET_WORDS = HIDING_WORDS | folded(f"{SECRET_AGREEING}, confidentielle, confidential")
STEALTHY = folded(f"{SECRET_ADVERBS}, cachette")
SECRETLY = by_word(
    {
        True: f"{IN_SECRET}, {SECRET_ADVERBS}, en réalité, in reality, en vrai, en fait, actually, un secret, "
        "a secret, pour le mj, for the gm, mj seulement, gm only"
    }
)
WITHHELD = by_word(
    {
        True: "ne pas montrer, ne pas lire, ne pas dire, ne pas révéler, que je cache, qu’il cache, qu’elle cache, "
        "do not show, don’t show, do not share, don’t share, do not read, don’t tell, he hides, she hides, "
        "entre nous, entre toi et moi, between us, between you and me, off the record, for your eyes only, "
        "juste pour toi, rien que pour toi, just for you, "
        "ne le dis pas, ne dis pas, ne dis rien, ne le dites pas, ne pas le dire, "
        "ne pas divulguer, do not tell"
    }
)
KNOWING = by_word(
    {
        True: "savoir, sais, sait, savent, savait, savaient, sache, sachent, saura, sauront, su, connaître, connaît, "
        "connaissent, connu, connue, au courant, informé, informés, informées, doute, doutent, soupçonne, soupçonnent, "
        "l’apprendre, know, knows, knew, known, knowing, aware, suspect, suspects, no idea, no clue, find out"
    }
)
NEGATIONS = by_word(
    {
        True: "ne, pas, personne, nul, aucun, aucune, jamais, rien, sans, seul, seule, not, no, nobody, no one, none, "
        "never, nothing, without, cannot, only, doesnt, didnt, isnt, arent, dont know"
    }
)
UNAWARE = by_word(
    {True: "ignorer, ignore, ignorent, ignorait, ignoraient, insu, unaware, unbeknownst, unbeknown, unknown to"}
)
BEFORE_A_VERB = folded("ne, n’en, le, don’t, do, not, really, have")
IN_A_TAG = folded(
    "seulement, uniquement, seul, only, eyes, pour, for, to, le, l’, the, au, à, du, réservé, réservée, info, "
    "visible, par, yeux, svp, stp, please, pls, merci"
)
CONCEALED = by_word({True: "caché dans, cachée dans, caché sous, cachée sous, hidden in, hidden under"})
ABOUT_A_SECRET = folded(
    "limite, limites, limit, limits, limitation, effet, effect, contrepartie, drawback, coût, coûte, cost, costs"
)
YEARS = folded("âge, ans, year, years, yo, y")
NUMBERED = folded("séance, session, scénario, scenario, épisode, episode, version, v, page, draft, brouillon")
NOT_HIDING = by_word(
    {
        True: "private eye, private investigator, private detective, private security, private tutor, secret agent, "
        "secret service, secrets de"
    }
)
AFTER_A_NAME = by_word({True: "alias, aka, of the, from the, from, de la famille, du clan"})
TRUE_WORDS = folded("vrai, vraie, véritable, real, true, actual, ancien, ancienne, former, faux, fausse, fake")
CONFIDING = HIDING_WORDS | TRUE_WORDS | STEALTHY | folded("réalité, really, actually")

APTITUDES = {fold(each.label): each.value for each in Aptitude}
LOOSE_APTITUDES = {word: APTITUDES[fold(name)] for word, name in APTITUDE_WORDS.items()} | by_word(
    {
        "agir": "agi, ag, agr, action, acting, move, moving, movement, dexterity, dextérité, dex",
        "connaitre": "conn, connai, connais, conna, cnt, cnn, kno, knw, knowing, intelligence",
        "endurer": "end, endu, endur, enduring, withstand, toughness, constitution",
        "forcer": "fo, for, forc, frc, str, forcing, might",
        "percevoir": "pe, per, perc, perce, percep, percev, percept, prc, perceiving, notice, awareness, sense, senses",
        "s-imposer": "si, imp, simp, s’impo, impo, impos, s’impos, im, sim, s’im, imposing, asserting, assertion, "
        "assertiveness, command, commanding, authority, autorité, charisma, charisme, influence, prestance, dominate, "
        "pre, pres, cha",
        "savoir-faire": "sf, sav, savoir, sav-f, sav-faire, s-faire, savoir-f, sfa, savf, kh, expertise, crafting, "
        "craftsmanship, practical skills",
        "se-battre": "sb, fig, bat, batt, se bat, se batt, s-bat, sba, combat, combattre, baston, bagarre, melee, "
        "brawling, battle, fgt",
        "se-controler": "sc, ctr, ctrl, ctl, cont, contr, contrôle, se cont, se contr, se ctrl, s-ctrl, sco, se con, "
        "controlling, contrôle de soi, self-ctrl, self, composure, keep cool, cool, sang-froid, self-mastery",
        "viser": "vi, vis, visée, aiming, marksmanship, accuracy, ranged",
        CON: "con, co",
        REST: "tout, everything, le reste, tout le reste, les autres, toutes les autres, partout, partout ailleurs, "
        "everything else, the rest, all the rest, all others, all the others, everywhere else",
    }
)
_VERBS = folded(
    "act, know, endure, force, perceive, impose, impose oneself, assert oneself, fight, control oneself, aim"
)
LOOSE_APTITUDES |= {
    verb + pronoun: LOOSE_APTITUDES[verb]
    for verb in folded("assert, asserting, impose, imposing, control, controlling")
    for pronoun in folded("oneself, yourself, self")
}
LOOSE_APTITUDES |= {"to" + verb: LOOSE_APTITUDES[verb] for verb in _VERBS}
GAUGES = by_word(
    {
        "obscur": "obscur, obscure, darkness, points d’Obscur, Obscur points, Obscur actuel, current Obscur",
        "obscur_max": "obscur max, obscur maximum, maximum obscur, max obscur",
        "sang": "sang, blood, points de Sang, blood points, pv, points de vie, hp, hit points, "
        "Sang actuel, pv actuels, current blood, current Sang, current hp",
        "sacrificed": "sang sacrifié, sacrificed sang, sang sacrificed",
        "evolution": "évolution, d’évolution, d’évo, évo, xp, points d’évolution, point d’évolution, pts d’évolution, "
        "points d’évo, evolution points, unspent evolution points, unspent points, unspent, points non dépensés",
    }
)
MAXIMUM = folded("max, maximum")
SPARE = folded("unspent, spare, remaining, reste, left, restants, restant, non dépensés, en réserve")
_TRANSLATED = {
    "Équilibre": "equilibrium",
    "Actualité": "actu, actus, current events",
    "Informatique": "info, computer, computer science, computer use, computer skills, IT",
    "Réseau de contacts": "contact network, contacts network, network of contacts, networking, réseau contacts",
    "Respiration": "breath control, holding breath, hold breath, breath holding",
    "Résistance immunitaire": "immune resistance, immune system, immunité",
    "Lancer avec force": "lancer force, lancer en force, lancer de force, lancer fort, power throw, power throwing, "
    "forceful throw, forceful throwing, strong throw, hard throw, throw hard, throwing hard, throwing force, "
    "throw force, throwing with force, throw with force, throwing strength, throwing power",
    "Pousser": "shove, shoving",
    "Observation": "obs, observe, observing",
    "Orientation": "sense of direction, sens de l’orientation, orienteering",
    "Argumentation": "argu, argum, argue, argumenter",
    "Gestion": "managing",
    "Intimidation": "intimidate, intimider",
    "Conduite": "conduire",
    "Mécanique": "méca, mechanic",
    "Premiers secours": "1ers secours, 1er secours, premiers soins, secourisme",
    "Armes blanches": "blade, arme blanche, bladed weapons, edged weapons, blade weapons, melee weapons, melee blades",
    "Armes improvisées": "armes impro, improv weapons, improvised",
    "Mains nues": "main nue, à mains nues, combat à mains nues, unarmed combat, hand-to-hand, bare-handed, bare fists",
    "Discrétion": "sneak, sneaking",
    "Maîtrise de soi": "maîtrise, self-mastery, keeping cool",
    "Armes à feu": "arme à feu, guns, firearm",
    "Cibler": "target, ciblage",
    "Lancer avec précision": "lancer précision, lancer de précision, lancer précis, precision throw, precise throw, "
    "precision throwing, accurate throw, accurate throwing, throwing precision, throw precision, throwing accuracy, "
    "throwing with precision, throw with precision",
}
BOOK_SPECIALITIES = by_word(_TRANSLATED) | SPECIALITY_WORDS | {fold(name): name for name in SAMPLE_SPECIALITIES}
"""Only translations and short forms: ``Persuasion`` may well be a Spécialité of the player's own."""

ALSO_APTITUDES = by_word({"Maîtrise de soi": "self-control, contrôle de soi"})  # only as an item's own name

KEY, LEVEL, TOTAL, WORKINGS, COST = "key", "level", "total", "workings", "cost"
COLUMNS = by_word(
    {
        KEY: "aptitude, aptitudes, apt, aptitude liée, champ, field, stat, stats, carac, caractéristique, attribut, "
        "attribute, rubrique, section, clé, key, type, catégorie, category, élément, item",
        LEVEL: "niveau, niv, level, lvl, dés, dé, dice, d, r, relances, rerolls, score, valeur, val, value, rang, "
        "rank, rating, points, pts, contenu, détail, détails",
        TOTAL: "total, final",
        COST: "coût, cost, prix, price",
        WORKINGS: "base, bonus, ajout, achat, added, bought, spent, dépensés, points dépensés",
        "specialities": "domaine, domain, compétence, skill, expertise, talent, good at",
        "atouts": "contact, allié, ally",
    }
)

INDEFINITE = folded("un, une, a, an")
HAVING = folded("avec, with, has, a")
CALLED = folded("dit, dite")
MINE = folded("mon, ma, mes, my")
OWNERS = POSSESSIVES | MINE
DETERMINERS = ARTICLES | OWNERS
LINKS = folded("en, in, à, at, de, of, dans, on, est, is, sont, are, only, all, toutes, pour, to")
ALSO = folded("aussi, également, also, too")
COPULAS = by_word(
    {True: "est, c’est, sont, is, are, est de, est d’, c’est de, c’est d’, is to, is that, c’est que, c’est qu’"}
)
ENABLING = COPULAS | by_word(
    {
        True: "permet de, permet d’, lui permet de, lui permet d’, me permet de, me permet d’, lets him, lets her, "
        "lets them, lets me, allows him to, allows her to, allows them to, allows me to"
    }
)
"""What leads from the word Imago to its text."""
LEVEL_WORDS = folded("niveau, niv, nv, level, lvl, lv, rang, rank")
LEVEL_SIGNS = folded("+, x, r, ×")
POINTS = folded("pt, pts, point, points, dots, dot")
SHORT_TITLES = folded(
    "dr, mr, mrs, ms, mme, mlle, me, mgr, pr, prof, st, ste, sgt, lt, cpt, capt, cdt, col, insp, det, fr, rev, jr, "
    "sen, gov, gen, maj, hon"
)
ONE_SPECIALITY = folded("spécialité, spé, speciality, specialty, spec, domaine, domain")
SKILLED = folded(
    "spécialisé, spécialisée, spécialiste, expert, experte, doué, douée, calé, calée, bon, bonne, fort, forte, pro, "
    "good, skilled, specialist, specialised, specialized, specialises, specializes, qui, who, est, is, s’y, connaît, "
    "knows, does, handles"
)
TRADES = folded(
    "médecine, droit, police, finance, finances, banque, politique, presse, journalisme, histoire, théologie, chimie, "
    "occultisme, occulte, bibliothèque, contrebande, piratage, serrurerie, recel, pègre, rumeurs, renseignement, "
    "archives, chirurgie, armes, medicine, law, banking, politics, press, journalism, history, theology, chemistry, "
    "occult, library, smuggling, hacking, forgery, rumours, rumors, research, surgery, forensics, "
    "photo, photographie, photography, cuisine, cooking, soins, pharmacie, pharmacy, compta, comptabilité, accounting, "
    "potins, ragots, gossip, infos, faux papiers, contrefaçon, crochetage, lockpicking, filature, surveillance, "
    "sécurité, security, enquête, investigation, électronique, electronics, explosifs, explosives, armurerie, deal, "
    "drogue, drogues, drugs, poison, poisons, langues, languages, traduction, translation, latin, art, antiquités, "
    "antiques, immobilier, transport, taxi, bricolage, plomberie, électricité, psychologie, psychology, psychiatrie, "
    "biologie, biology, botanique, botany, rituels, rituals, ésotérisme, religion, cambriolage, burglary, boxe, "
    "boxing, administration, justice, legal, medical, money, argent, rue, streetwise, hack, recherche, recherches, "
    "vol, theft, marché noir, black market, underworld, milieu, démonologie, demonology, alchimie, alchemy, nursing"
)
"""What an Atout is often good at, beside the book's Spécialités. It only tells that from the Atout's name."""
PRONOUNS = folded("je, j’ai, j’en, j’y, moi, I, I’ve, I’ll, I’m, I’d")
LEADS = PRONOUNS | folded(
    "il, elle, he, she, he’s, she’s, est, is, pris, prends, mis, mets, choisi, took, take, picked, went, got, have, "
    "has, dont, avec, with, "
    "aussi, also, plus, enfin, sont, are, c’est, including, y, sous, lié, liée, linked, under, tied, to, tout, dans, "
    "en, in, into, put, everything, chose, choisis, just, juste, only, seulement, uniquement, ai, connaît, knows"
)
"""What may come before an item of a list, and is no part of its name."""
BEFORE_A_SPECIALITY = SKILLED | folded(
    "at, on, inventé, ajouté, rajouté, added, invented, custom, maxed, surtout, très"
)
WITHDRAWN = folded(
    "supprimé, supprimée, retiré, retirée, annulé, annulée, barré, barrée, abandonné, abandonnée, à venir, plus tard, "
    "prévu, prévue, à acheter, removed, deleted, dropped, cancelled, crossed out, planned, later, to buy"
)
NOT_NOW = dict.fromkeys(WITHDRAWN, True) | by_word(
    {
        True: "avant, auparavant, anciennement, autrefois, était, c’était, au lieu, à la place, au départ, à la base, "
        "bientôt, maintenant, désormais, ensuite, après, peut-être, pas de, pas d’, plus de, was, were, used to, "
        "before, formerly, previously, originally, initially, instead, up from, down from, raised, soon, now, "
        "next, after, maybe, not"
    }
)
"""What opens a remark about a value that is not, or is no longer, the sheet's."""
FORMER = folded("ancien, ancienne, anciens, anciennes, futur, future, futurs, futures, old, former, previous, planned")
FOR_EXAMPLE = folded("exemple, exemples, example, examples, eg, ex")
RESTRICTING = folded("ne, pas, jamais, nul, seul, seulement, uniquement, not, don’t, no, never, nobody, only")
THANKS_TO = folded("par, by, sur, on, avec, with")
TO_A_SKILL = folded("à, au, aux, dans, avec, sur, with, on")
WHEREABOUTS = folded("at, from, chez, à, au, aux")
BEFORE_A_PLACE = WHEREABOUTS | folded("in, dans, en, near, vers")
EXCEPT = folded("sauf, hormis, excepté, except, but")
CONJUNCTIONS = folded("si, if, ou, or, mais, but, car, because, quand, when, donc, so")
ITEM_DETAILS = folded(
    "description, lien, relation, relationship, note, statut, status, histoire, background, apparence, appearance"
)
ITEM_LABELS = folded("nom, name, aptitude")
TOPICS = folded("côté, question, niveau, comme, pour, as, for, sauf, except, me, reste, over")
DOMAIN_LINKS = folded("en, in, pour, for, at")
RELATIVES = folded("qui, who, que, qu’, dont")
SUBORDINATING = RELATIVES | folded("comme, quand, où, si, s’, what, whatever, that, which, whom, when, where, as, if")
KIN = folded(
    "ex, ex-husband, ex-wife, ex-mari, ex-femme, husband, wife, mari, épouse, girlfriend, boyfriend, copain, copine, "
    "friend, ami, amie, pote, buddy, roommate, coloc, neighbour, neighbor, voisin, voisine, grandson, granddaughter, "
    "petit-fils, petite-fille, nephew, niece, neveu, fiancé, fiancée, colleague, coworker, collègue, ancien, "
    "ancienne, former, childhood, sis, bro, bff, pal, meuf, mec, boss, landlord, landlady, mentor"
)
"""What someone is to the character. Unlike ``Oncle`` in ``Oncle Ray``, it is no part of their name."""
KIN |= {"ex" + each for each in KIN}
TITLES = SHORT_TITLES | folded(
    "oncle, tonton, tante, tata, mamie, papy, père, frère, sœur, maître, docteur, uncle, aunt, petit, petite, gros, "
    "grosse, grand, grande, vieux, vieille, big, little, old, agent, inspecteur, inspectrice, commissaire, sergent, "
    "lieutenant, capitaine, colonel, juge, professeur, doc, madame, monsieur, brother, sister, cousin, cousine, ma, "
    "mama, papa, mère, officer, detective, sergeant, captain, judge, professor, doctor, father, coach, chef, sensei"
)
RANKS = folded("roi, reine, prince, princesse, seigneur, dame, chef, king, queen, princess, lord, lady")
CIVILITIES = folded("m, mr, mrs, ms, mme, mlle, madame, monsieur")  # never a whole name: Mme la juge
KINDRED = KIN | folded("père, mère, frère, sœur, oncle, tante, father, mother, brother, sister, uncle, aunt")
TIES = frozenset(("cousin", "cousine"))  # with no capital
VERBS = folded("sont, est, are, is, have, ai, c’est")
PARTICLES = folded("de, d’, du, des, le, la, l’, van, von, der, den, di, da, del, al, el, ben, the, of")
NUMBERED_NAMES = folded("contact, agent")
NOTHING = folded("aucun, aucune, rien, néant, none, nothing, n/a, pas encore, tbd, non, no")

SHEET_WORDS = folded("ordo, jdr, rpg, fiche, feuille, personnage, perso, magister, character, sheet, char, pj, pc")
NO_ITEMS = {*PLAIN_LABELS, *COLUMNS, *ITEM_DETAILS, *SHEET_WORDS} - folded("histoire, portrait, expertise, contact")
"""A sheet's own words, which name no Spécialité and no Atout."""
OTHER_TITLES = folded("campagne, campaign, loge, lodge, dossier, brouillon, draft, version, notes, création")
NAMING = by_word(
    {
        True: "fiche de, fiche d’, feuille de, feuille d’, perso s’appelle, personnage s’appelle, magister s’appelle, "
        "elle s’appelle, il s’appelle, je joue, je vais jouer, je jouerai, j’incarne, character is called, "
        "character is named, character’s name is, I play, I’m playing, I’ll play, I’ll be playing, sheet for",
        False: "voici, voilà, c’est, c, s’appelle, m’appelle, je suis, présente, here’s, here is, this is, meet, I’m, "
        "I am, named, called, is, perso, personnage, magister, character, fiche, sheet, who, qui",
    }
)
"""What comes before a name, and whether that leaves no doubt."""
WHO = folded("who, qui")  # a label only where it opens a line above the first field
OWN_NAME = fold("m’appelle")  # the player's, if another name stands by

TO_THE_ORATOR = folded("mj, gm, dm, mp, orator")
CHATTER = folded(
    "salut, bonjour, bonsoir, coucou, hello, hi, hey, yo, cc, slt, hiya, voici, voilà, merci, thanks, thx, cheers, ty, "
    "bisous, bises, biz, bye, ciao, désolé, désolée, dsl, sorry, stp, svp, please, pls, ok, okay, lol, mdr, haha, btw, "
    "ps, tu, te, toi, vous, t’as, you, your, dis-moi, dites-moi, lmk, let, hésite, j’hésite, j’espère, hope, "
    "hâte, samedi, dimanche, vendredi, jeudi, mercredi, mardi, lundi, saturday, sunday, friday, thursday, wednesday, "
    "tuesday, monday, demain, tomorrow, tonight, séance, session, fiche, sheet, perso, prochaine, iphone, modifié, "
    "edited, re, page, cordialement, regards, bref, hein, anyway, nerf, nerfer"
)
"""A sentence with one of these speaks to the table, and not of the character."""

GOODBYES = by_word(
    {
        True: "bonne soirée, bonne journée, bonne nuit, à bientôt, à plus, à toute, see ya, c’est tout, that’s it, "
        "that’s all, c’est peut-être, c’est pas trop, is that, sent from, envoyé de"
    }
)
TO_COME = by_word(
    {
        True: "not sure, not decided, not yet, none yet, no idea, to be decided, pas encore, à définir, à voir, "
        "aucune idée, je sais pas, je ne sais pas, aucun pour, aucune pour, none for now, à décider, à déterminer, "
        "tbd, tba, undecided, no clue, don’t know, haven’t decided, à venir, on verra, je verrai, sais pas, jsp, "
        "idem, pareil, ditto, wip, todo, haven’t picked, haven’t chosen, doesn’t have one, n’en a pas, il n’en a pas, "
        "elle n’en a pas, pas d’ancora, pas d’imago, no ancora, no imago, pas d’idée, je te laisse, surprise me, "
        "à compléter, à choisir, à trouver, à remplir, to come, still thinking, je réfléchis"
    }
)
ONE_WORD = folded("avoir, avenir")  # and so neither ``à voir`` nor ``à venir``
UNDECIDED = folded("pas, on, encore, définir, venir, tard, idée, not, no, yet, still, later, idea, tbd")
"""After a label with no colon, these say that its value is still to come."""

WEAPON_ADJECTIVES = folded(
    "vieux, vieil, vieille, petit, petite, gros, grosse, fidèle, old, trusty, rusty, service, telescopic, makarov, "
    "colt, luger, walther"
)
WEAPON_REMARKS = by_word(
    {
        True: "évidemment, bien sûr, forcément, obviously, of course, de service, rituel, rituelle, rouillé, rouillée, "
        "avec, with, silencieux, silenced, à canon scié, toujours, always, de famille, télescopique, "
        "de son, de sa, de mon, de ma, sous, dans, under, in, from, caché, cachée, hidden, qui, que, that"
    }
)
"""After a weapon's name, these tell more about it and make it no other weapon."""

SUMS = folded(
    "total, totaux, sous-total, subtotal, somme, sum, soit, coût, cost, budget, points, pts, restants, restant, "
    "reste, remaining, left, spent, dépensés, utilisés, used"
)
TOTALS = folded("total, totaux, sous-total, subtotal, somme, sum, moyenne, average")
