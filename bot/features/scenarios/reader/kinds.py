"""The words of a heading, a file or a folder that give a kind, in French and English."""

import re

from bot.core.reading.words import ARTICLES, by_word, folded
from bot.model.items import ItemKind
from ordo_rules.names import fold

_ANYWHERE = by_word(
    {
        ItemKind.PERSON: """pnj, pnjs, npc, npcs, personnages, characters, protagonistes, antagonistes, suspects,
            témoins, witnesses, villains, antagonists, dramatis""",
        ItemKind.CLUE: "indices, clues, handouts, preuves",
        ItemKind.PLACE: "lieux, places, locations",
    }
)
_ALONE = by_word(
    {
        ItemKind.PERSON: "personnage, character, people, cast, seconds rôles",
        ItemKind.CLUE: "indice, clue, handout, evidence, aides de jeu, aide de jeu",
        ItemKind.PLACE: "lieu, place, location",
        ItemKind.NOTE: "notes",
    }
)
_FIGHTS = folded("combats, fights")
_PLAYERS = folded("pj, pjs, pc, pcs, joueur, joueurs, player, players, prétirés, pregens, magisters")
_TEMPLATES = folded("template, templates, modèles")
_LABELS = by_word(
    {ItemKind.PERSON: "pnj, npc", ItemKind.CLUE: "indice, clue, handout", ItemKind.PLACE: "lieu, location"}
)
_LABELLED = re.compile(r"\W*(\w+)(?: (?:n° ?|#)?\w{1,2})?\s*(?::|\s[-–—]\s)\s*(\S.*)")
_SECTIONS = folded(
    """description, apparence, appearance, biographie, biography, background, historique, histoire, history,
    personnalité, personality, caractère, motivation, motivations, objectifs, goals, secret, secrets, stats,
    caractéristiques, statistics, relations, relationships, rôle, role, portrait, overview, résumé, summary"""
)


def named_by(name: str) -> ItemKind | None:
    """The kind of what lies under this name. Players' characters are notes."""
    if whole := named_exactly(name):
        return whole
    words = _words(name)
    kind = next((_ANYWHERE[each] for each in words if each in _ANYWHERE), None)
    of_players = _PLAYERS.intersection(words) and not {"non", "pnj", "pnjs", "npc", "npcs"}.intersection(words)
    return ItemKind.NOTE if of_players and (kind is ItemKind.PERSON or len(words) == 1) else kind


def named_exactly(name: str) -> ItemKind | None:
    """By a name that says nothing else, but for a number before it or an article."""
    key = "".join(each for each in _words(name.lstrip("0123456789")) if each not in ARTICLES)
    return ItemKind.FIGHT if key in _FIGHTS else _ANYWHERE.get(key) or _ALONE.get(key)


def labelled(name: str) -> tuple[ItemKind, str] | None:
    """``PNJ : Viktor`` or ``Indice 2 – La lettre`` is one item, with its kind and its name."""
    found = _LABELLED.fullmatch(name)
    return (_LABELS[fold(found[1])], found[2]) if found and fold(found[1]) in _LABELS else None


def holds_templates(folder: str) -> bool:
    """A vault's blank form for an NPC is nobody."""
    return bool(_TEMPLATES.intersection(_words(folder)))


def is_section(name: str) -> bool:
    """``Apparence`` is a part of someone, and no name."""
    return fold(name) in _SECTIONS


def _words(name: str) -> list[str]:
    return [fold(each) for each in re.findall(r"[^\W_]+", name)]
