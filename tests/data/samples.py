"""A record of any kind, made up from its types, with one person wherever a person can be."""

import dataclasses
from enum import Enum

from bot.features.combat.records.against_npcs import NpcExchangeCard
from bot.features.combat.records.exchanges import ChallengeCard, MagisterExchangeCard
from bot.features.combat.records.fights import FightCard, TourCard
from bot.model.people import Member, Text, Who
from bot.model.pictures import Picture
from bot.model.records import kind_of
from bot.model.storing import documents
from bot.model.storing.shapes import shape_of
from bot.model.values import Is
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Character

MARKER = "zqx"


def sample(record, record_id, user, character):
    document = _value(shape_of(record), user, character) | {"id": record_id}
    if variant := getattr(record, "KIND", None):
        document["kind"] = variant
    if adjust := _PLAYABLE.get(record):
        adjust(document)
    if "awards" in document:
        document["awards"] = {character: document["awards"][0]}
    return documents.load(kind_of(record), document)


def _two_sides(document):
    document["seats"][1] = document["seats"][0] | {"team": 0}
    if document["kind"] == "fight":
        document["thrown"] = True
    for ending in document.get("endings", {}).values():
        ending["weapon"] = {"name": "", "dice": 1}


def _one_magister(document):
    document |= {"seats": {1: document["seats"][0] | {"team": 0}}, "turns": {1: {}}}


# For what `is_playable` asks beyond the types.
_PLAYABLE = dict.fromkeys((ChallengeCard, MagisterExchangeCard, NpcExchangeCard), _two_sides) | {
    FightCard: _one_magister
}
_PLAYABLE[TourCard] = lambda document: document.update(whole=True)  # a prompt is in no entry


def _value(shape, user, character):
    words = {"term": "note", "text": {"words": MARKER, "by": user}}
    by_mark = {Is.USER: user, Is.CHARACTER: character, Is.SHEET_TEXT: MARKER, Is.PHRASE: words}
    by_type = {
        Who: {"id": character, "name": MARKER},
        Member: {"id": user, "name": MARKER},
        Text: {"words": MARKER, "by": user},
        Picture: {"file": f"{0:032}.jpg", "by": user},
        Character: {"name": MARKER, "aptitudes": dict.fromkeys(Aptitude, 3)},
        int: 1,
        str: "x",
        bool: False,
    }
    if marked := shape.marks & by_mark.keys():
        return by_mark[marked.pop()]
    if shape.type in by_type:
        return by_type[shape.type]
    if shape.item:
        item = [_value(shape.item, user, character)] if shape.item.personal else []
        return dict(enumerate(item)) if shape.type is dict else item
    if isinstance(shape.type, type) and issubclass(shape.type, Enum):
        return next(iter(shape.type)).value
    filled = (each.name for each in dataclasses.fields(shape.type) if _is_filled(each, shape.fields[each.name]))
    return {name: _field(shape, name, user, character) for name in filled}


def _is_filled(field, shape):
    required = field.default is field.default_factory is dataclasses.MISSING
    return required or shape.personal or shape.type is Aptitude


def _field(shape, name, user, character):
    if Is.OPAQUE in shape.fields[name].marks:
        return {"name": MARKER} if name == "kwargs" else [user]
    return _value(shape.fields[name], user, character)
