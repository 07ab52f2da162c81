"""What a pasted text left unsettled: the pieces that found no field, and Spécialités with no Aptitude."""

import re
from dataclasses import dataclass, replace

from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.edits import fingerprint
from bot.core.reading.words import by_word
from bot.features.sheets import sheet_lists
from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import marks, markup
from bot.features.sheets.records import DraftCard
from bot.features.sheets.sheet_lists import LISTS, Item
from bot.model.values import MAX_PROSE
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_TEXT, PUBLIC_TEXTS, SECRET_TEXTS
from ordo_rules.errors import require
from ordo_rules.names import fold

from . import drafts
from .draft_fields import APTITUDES, SECTIONS, field_name

NOWHERE = "nowhere"
PLACES = ("name", *PUBLIC_TEXTS, *LISTS, "weapon", *SECRET_TEXTS, *APTITUDES, NOWHERE)

_LABEL = re.compile(r"^[^:]{1,40}:(?!//) *(?=\S)")
_SHORT_LABEL = re.compile(r"^[^:\d\s]+(?: [^:\d\s]+)?\s?:(?!//) *(?=\S)")  # more words may be part of the text
_RARE_LABELS = by_word({"occupation": "gagne-pain, carrière, career, trade", "objective": "dessein, quête, aim, quest"})
_DAMAGE = re.compile(r"(?i)\(?\b([0-9]{1,2} ?D)[ ,(]*([0-9] ?R)\b\)*")
_ONE_VALUE = ("name", "weapon")  # no label can be part of it


@dataclass(frozen=True, slots=True)
class TidyForm:
    card: DraftCard


@query("tidy-form", button=True)
def ask_tidy(ctx: Context) -> None:
    card = drafts.clicked(ctx)
    expect(card.unread)
    ctx.out.show_private(TidyForm(card))


@change("tidy", button=True)
def tidy(ctx: Context, form: Form) -> None:
    """A piece is known by its fingerprint, so a form that was left open moves no other."""
    card, place = drafts.clicked(ctx), form.get("place", "")
    require(picked := form.get("pieces", "").splitlines(), "no-piece-picked")
    pieces = [each for each in card.unread if fingerprint(each) in picked]
    expect(pieces and place in PLACES)
    card = replace(card, unread=tuple(each for each in card.unread if each not in pieces))
    ctx.work.put(card if place == NOWHERE else _filled(card, place, pieces))


def _filled(card: DraftCard, place: str, pieces: list[str]) -> DraftCard:
    """A field that holds one value gives back the one that it had, and a list or a weapon the words it cannot hold."""
    held, replaced = card.fields.get(place, ""), place in (*APTITUDES, "name", *SECTIONS["extras"])
    values = [_value(place, each) for each in pieces]
    asides = [aside for each in pieces for aside in _asides(place, each)]
    value = " ".join(values) if replaced else "\n".join(filter(None, [held, *values]))
    require(len(values) == 1 or place not in APTITUDES, "piece-needs-figure", field=field_name(place))
    require(len(value) <= MAX_PROSE, "text-too-long", field=place, most=MAX_TEXT)
    back = (held,) if replaced and held and place not in APTITUDES and held not in (value, *card.unread) else ()
    fields, guessed = card.fields | {place: value}, card.guessed and place != "name"
    unread = tuple(dict.fromkeys([*card.unread, *back, *asides]))
    return replace(card, fields=fields, unread=unread, guessed=guessed, drawn=False)


def _value(place: str, piece: str) -> str:
    """Without its own label, unless that is what names it."""
    if place in APTITUDES:
        figures = [each.value for each in marks.marked(markup.simplified(piece)) if each.role in marks.FIGURES]
        require(len(figures) == 1, "piece-needs-figure", field=field_name(place))
        return str(figures[0])
    if "||" in piece and place not in SECRET_TEXTS:  # whole, for the draft to refuse it
        return piece
    if place == "weapon" and (damage := _DAMAGE.search(piece)):
        return " ".join(damage.groups())
    if place not in LISTS:
        return piece if place == "notes" else _unlabelled(place, piece.replace("||", ""))
    return "\n".join(each.line for each in sheet_lists.read(place, _listed(place, piece), lenient=True)) or piece


def _unlabelled(place: str, piece: str) -> str:
    """``Permis moto : non`` means nothing without its label, which is no word for the field."""
    if place in _ONE_VALUE:
        return _SHORT_LABEL.sub("", piece)
    label = fold(found[0]) if (found := _LABEL.match(piece)) else ""
    return _LABEL.sub("", piece) if place in (words.ANY_LABEL.get(label), _RARE_LABELS.get(label)) else piece


def _listed(place: str, piece: str) -> str:
    unlabelled = _LABEL.sub("", piece)
    return unlabelled if all(each.is_read for each in sheet_lists.read(place, unlabelled, lenient=True)) else piece


def _asides(place: str, piece: str) -> list[str]:
    if place == "weapon" and "||" not in piece and _DAMAGE.search(piece):
        return list(filter(None, [_DAMAGE.sub("", _unlabelled(place, piece), count=1).strip(" ,")]))
    return sheet_lists.asides(place, _listed(place, piece)) if place in LISTS and "||" not in piece else []


def without_aptitude(ctx: Context, card: DraftCard) -> Item | None:
    """The first Spécialité whose Aptitude is still to be chosen."""
    items = _specialities(ctx, card)
    return next((each for each in items if each.lacks_aptitude), None)


@change("speciality-aptitude", button=True)
def choose_aptitude(ctx: Context, asked: str, aptitude: Aptitude) -> None:
    """``asked`` is the fingerprint of the Spécialité that the menu named."""
    card = drafts.clicked(ctx)
    items = _specialities(ctx, card)
    item = next((each for each in items if each.lacks_aptitude and fingerprint(each.line) == asked), None)
    expect(item)
    lines = [sheet_lists.read("specialities", each.line, under=aptitude)[0] if each == item else each for each in items]
    typed = "\n".join(each.line for each in lines)
    require(len(typed) <= MAX_PROSE, "text-too-long", field="specialities", most=MAX_PROSE)
    ctx.work.put(replace(card, fields=card.fields | {"specialities": typed}))


def _specialities(ctx: Context, card: DraftCard) -> list[Item]:
    return sheet_lists.read("specialities", card.fields.get("specialities", ""), drafts.base(ctx, card))
