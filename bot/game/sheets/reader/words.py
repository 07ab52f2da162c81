"""What people call each part of a sheet, and the small words around them, in French and English."""

from bot.game.reading.words import ARTICLES, POSSESSIVES, by_word, folded
from bot.game.shared.vocabulary import APTITUDE_WORDS, SPECIALITY_WORDS
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.names import fold

FIRST_NAME = "first-name"
HEADING = "heading"  # above other parts, with no value of its own
OTHER = "other"  # a label that no field answers to
REST = "rest"  # every Aptitude that is not named
CON = "con"  # Connaître or Se contrôler, whichever is not named

LABELS = by_word(
    {
        "name": "name, nom, character name, char name, full name, nom complet, nom du personnage, nom du perso, "
        "nom de perso, nom de personnage, nom perso, nom du magister, nom du pj, nom et prénom, prénom et nom, "
        "nom prénom, prénom nom, nom de famille, last name, surname",
        FIRST_NAME: "prénom, first name, given name",
        "family": "family, famille",
        "keywords": "keywords, keyword, mots-clefs, mots-clés, mot-clef, mot-clé, mots-clé, mot-clés",
        "situation": "situation, situation familiale, situation personnelle, situation perso",
        "occupation": "occupation, métier, profession, job",
        "objective": "objective, objectif, objectifs, goal, objectif secret, secret objective, secret goal, "
        "objectif personnel, objectif perso, personal goal, but secret, objectif caché",
        "imago": "imago",
        "ancora": "ancora",
        "notes": "notes, notes privées, private notes, notes perso, notes personnelles, notes secrètes",
        "weapon": "weapon, usual weapon, arme, arme habituelle, arme favorite, arme préférée, arme de prédilection, "
        "weapon of choice, favourite weapon, favorite weapon",
        "portrait": "portrait",
        "specialities": "specialities, speciality, specialties, specialty, spécialités, spécialité, spés, spé, "
        "spécialisations, spécialisation, specializations, specs, spec, spécial",
        "atouts": "atouts, atout, assets, asset",
        HEADING: "identité, identity, aptitudes, aptitude, apt, apti, aptis, jauges, gauges, stats, caracs, "
        "caractéristiques, attributs, attributes, abilities",
    }
)

MARKED_LABELS = by_word(
    {
        "name": "character, personnage, perso, magister, pj, pc, char",
        "family": "fam",
        "keywords": "tags, mc, kw",
        "situation": "sit, situ",
        "occupation": "occ, occup, boulot, travail, emploi",
        "objective": "but, obj",
        "ancora": "ancre, anchor",
        "notes": "note",
        "weapon": "armes, weapons",
        "specialities": "compétences, skills",
        "atouts": "contacts, alliés, allies",
        HEADING: "secrets, physique, physical, mental, social",
        OTHER: "joueur, joueuse, player, player name, nom du joueur, nom de la joueuse, âge, ps, pps, nb, edit, total, "
        "équipement, equipment, inventaire, inventory, background, histoire, description, campagne, campaign, date",
    }
)
"""Everyday words, which are labels only before a colon or alone on a line."""

HIDING_WORDS = folded(
    "secret, secrets, secrète, mj, gm, dm, orator, spoiler, privé, private, confidentiel, caché, hidden"
)
TRUE_WORDS = folded("vrai, vraie, véritable, real, true, actual, ancien, ancienne, former, faux, fausse, fake")

APTITUDES = {fold(each.label): each.value for each in Aptitude}
LOOSE_APTITUDES = {word: APTITUDES[fold(name)] for word, name in APTITUDE_WORDS.items()} | by_word(
    {
        "agir": "agi, ag, action, acting",
        "connaitre": "conn, connai, connais, conna, cnt, cnn, kno, knowing",
        "endurer": "end, endu, endur, enduring",
        "forcer": "fo, for, forc, frc, str",
        "percevoir": "pe, per, perc, perce, percep, percev, percept, perceiving",
        "s-imposer": "imp, simp, s’impo, impo, impos, s’impos, sim, assert oneself, assert yourself, impose oneself",
        "savoir-faire": "sf, sav, savoir, sav-f, sav-faire, s-faire, savoir-f, sfa",
        "se-battre": "sb, bat, batt, se bat, se batt, s-bat, sba, combat, combattre, baston",
        "se-controler": "sc, ctrl, ctl, cont, contr, contrôle, se cont, se contr, se ctrl, s-ctrl, sco, se con, "
        "control oneself, control yourself",
        "viser": "vi, vis, visée, aiming",
        CON: "con, co",
        REST: "le reste, tout le reste, les autres, toutes les autres, partout, partout ailleurs, everything else, "
        "the rest, all the rest, all others, all the others, everywhere else",
    }
)
GAUGES = by_word(
    {
        "obscur": "obscur",
        "obscur_max": "obscur max, obscur maximum, maximum obscur, max obscur",
        "sang": "sang, blood",
        "sacrificed": "sang sacrifié, sacrificed sang, sang sacrificed",
        "evolution": "évolution, points d’évolution, evolution points",
    }
)
BOOK_SPECIALITIES = SPECIALITY_WORDS | {fold(name): name for name in SAMPLE_SPECIALITIES}

KEY, LEVEL, TOTAL, WORKINGS = "key", "level", "total", "workings"
COLUMNS = by_word(
    {
        KEY: "aptitude, aptitudes, apt, aptitude liée, champ, field, stat, stats, carac, caractéristique, attribut, "
        "attribute, rubrique, clé, key, type, catégorie, category, élément, item",
        LEVEL: "niveau, niv, level, lvl, dés, dé, dice, d, r, relances, rerolls, score, valeur, val, value, rang, "
        "rank, rating, points, pts, contenu",
        TOTAL: "total, final",
        WORKINGS: "base, bonus, ajout, achat, added, bought, spent, dépensés, points dépensés",
        "specialities": "domaine, domain, compétence, skill, expertise",
        "atouts": "contact, allié, ally",
    }
)

MINE = folded("mon, ma, mes, my")
OWNERS = POSSESSIVES | MINE
DETERMINERS = ARTICLES | OWNERS
LINKS = folded("en, in, à, at, de, of, dans, on, est, is, pour, to")
COPULAS = by_word({True: "est, c’est, sont, is, are, est de, est d’, c’est de, c’est d’, is to"})
LEVEL_WORDS = folded("niveau, niv, nv, level, lvl, lv, rang, rank")
LEVEL_SIGNS = folded("+, x, r, ×")
POINTS = folded("pt, pts, point, points, dots, dot")
SHORT_TITLES = folded("dr, mr, mrs, ms, mme, mlle, me, pr, prof, st, ste, sgt, lt, cpt, capt, insp, det, fr, rev, jr")
ONE_SPECIALITY = folded("spécialité, spé, speciality, specialty, spec, domaine, domain")
SKILLED = folded(
    "spécialisé, spécialisée, spécialiste, expert, experte, doué, douée, calé, calée, bon, bonne, fort, forte, pro, "
    "good, skilled, specialist, specialised, specialized, specialises, specializes, qui, who, est, is, s’y, connaît"
)
TRADES = folded(
    "médecine, droit, police, finance, finances, banque, politique, presse, journalisme, histoire, théologie, chimie, "
    "occultisme, occulte, bibliothèque, contrebande, piratage, serrurerie, recel, pègre, rumeurs, renseignement, "
    "archives, chirurgie, armes, medicine, law, banking, politics, press, journalism, history, theology, chemistry, "
    "occult, library, smuggling, hacking, forgery, rumours, rumors, research, surgery, forensics"
)
"""What an Atout is often good at, beside the book's Spécialités. It only tells that from the Atout's name."""
PRONOUNS = folded("je, j’ai, j’en, j’y, moi, I, I’ve, I’ll, I’m, I’d")
LEADS = PRONOUNS | folded(
    "il, elle, he, she, pris, prends, mis, mets, choisi, took, take, picked, went, got, have, has, dont, avec, with, "
    "aussi, also, plus, enfin, sont, are, c’est, including"
)
"""What may come before an item of a list, and is no part of its name."""
ITEM_LABELS = folded("nom, name, aptitude")
TOPICS = folded("côté, question, niveau, as, for")
DOMAIN_LINKS = folded("en, in, pour, for, at")
RELATIVES = folded("qui, who, que, qu’, dont")
PARTICLES = folded("de, d’, du, des, le, la, l’, van, von, der, den, di, da, del, al, el, ben, the, of")
NUMBERED_NAMES = folded("contact, agent")
NOTHING = folded("aucun, aucune, rien, néant, none, nothing, n/a, pas encore, tbd, non, no")

SHEET_WORDS = folded("ordo, fiche, feuille, personnage, perso, magister, character, sheet, char, pj, pc")
NAMING = by_word(
    {
        True: "fiche de, fiche d’, feuille de, feuille d’, perso s’appelle, personnage s’appelle, magister s’appelle, "
        "elle s’appelle, il s’appelle, je joue, je vais jouer, je jouerai, j’incarne, character is called, "
        "character is named, character’s name is, I play, I’m playing, I’ll play, I’ll be playing, sheet for",
        False: "voici, voilà, c’est, s’appelle, m’appelle, je suis, présente, here’s, here is, this is, meet, I’m, "
        "I am, named, called, is, perso, personnage, magister, character, fiche, sheet",
    }
)
"""What comes before a name, and whether that leaves no doubt."""

CHATTER = folded(
    "salut, bonjour, bonsoir, coucou, hello, hi, hey, yo, cc, slt, hiya, voici, voilà, merci, thanks, thx, cheers, ty, "
    "bisous, bises, biz, bye, ciao, désolé, désolée, dsl, sorry, stp, svp, please, pls, ok, okay, lol, mdr, haha, btw, "
    "ps, tu, te, toi, vous, t’en, t’as, you, your, dis-moi, dites-moi, lmk, let, hésite, j’hésite, j’espère, hope, "
    "hâte, samedi, dimanche, vendredi, jeudi, mercredi, mardi, lundi, saturday, sunday, friday, thursday, wednesday, "
    "tuesday, monday, demain, tomorrow, tonight, séance, session, fiche, sheet, perso"
)
"""A sentence with one of these speaks to the table, and not of the character."""

THIRD_PERSON = POSSESSIVES | folded("il, elle, ils, elles, he, she, it, they, it’s, he’s, she’s")
JOINING = folded(
    "et, and, mais, but, ou, or, puis, then, car, because, qui, who, que, qu’, that, pour, sans, avec, with"
)
TOTALS = folded("total, totaux, sous-total, subtotal, somme, sum, moyenne, average")
QUALITIES = folded("mauvais, médiocre, moyen, bon, excellent, génie, poor, mediocre, average, good, genius, max")
"""The book's word for each level of an Aptitude."""
