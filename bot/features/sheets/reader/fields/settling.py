"""What only the whole sheet can tell: whether its figures agree, and whether its points add up."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from bot.features.sheets.reader import words
from bot.features.sheets.reader.items.lists import Item
from bot.features.sheets.reader.text.labels import LISTS
from bot.features.sheets.reader.text.marks import FIGURES, Marks, says_nothing, shape, trimmed
from ordo_rules.character import MAX_APTITUDE
from ordo_rules.errors import require
from ordo_rules.house_rules import STANDARD
from ordo_rules.names import fold

from . import margins
from .placing import Claim, Placed
from .sums import Sum

_APTITUDES = tuple(words.APTITUDES.values())
_NEAR = 30  # characters
_SCORE = re.compile(r"[wbl]{1,3}[*:_t(.-]{0,5}[ndp]|[ndp][*:_tl-]{0,3}[wb]{1,3}")
_ROW = re.compile(r"[^:]+:\W*[0-9]")
_VAGUE = {words.CON: ("connaitre", "se-controler"), words.REST: _APTITUDES}


def settle(placed: Placed, sums: list[Sum]) -> list[str]:
    """Gives the figures that it hands back, each with its name."""
    _join_names(placed)
    _give_back_remarks(placed)
    _admit_last_aptitude(placed)
    _give_back_rows(placed)
    _admit_specialities(placed)
    _admit_atouts(placed)
    refused = _settle_figures(placed)
    _settle_specialities(placed)
    _give_back_misread_lists(placed)
    placed.fields |= {name: "\n".join(each.line for each in items) for name, items in placed.items.items() if items}
    _check(placed, sums)
    return [f"{each.name.text} {each.figure.text}" for each in refused]


def _join_names(placed: Placed) -> None:
    first, last = placed.fields.pop(words.FIRST_NAME, ""), placed.fields.get("name", "")
    if first and fold(first) not in map(fold, last.split()):
        placed.fields["name"] = f"{first} {last}".strip()


def _admit_last_aptitude(placed: Placed) -> None:
    """A word that the reader lacks is the tenth Aptitude, if it stands among the nine and completes their points."""
    claims = [each for each in placed.claims if each.name.role != "g"]
    missing = set(_APTITUDES) - {each.name.meaning for each in claims}
    missing -= set(_VAGUE[words.CON]) if any(each.name.meaning == words.CON for each in claims) else set()
    if len(claims) != len(_APTITUDES) - 1 or len(missing) != 1:
        return
    lacking = STANDARD.aptitude_points - sum(each.figure.value for each in claims)
    near = range(claims[0].name.start - _NEAR, claims[-1].name.end + _NEAR)
    found = [
        each for each in map(trimmed, placed.ledger.left()) if _is_a_score(each, lacking) and each[0].start in near
    ]
    if len(found) == 1:
        name, figure = sorted((found[0][0], found[0][-1]), key=lambda each: each.role in FIGURES)
        placed.claims.append(Claim(replace(name, meaning=missing.pop()), figure))
        placed.ledger.take([figure])


def _is_a_score(piece: Marks, dice: int) -> bool:
    is_shown = not any(each.hidden for each in piece)
    return is_shown and bool(_SCORE.fullmatch(shape(piece))) and any(each.value == dice for each in piece)


def _give_back_remarks(placed: Placed) -> None:
    """``Viser 4 (lunette 2)`` is a Spécialité only among others, and if the points then add up."""
    held = placed.items["specialities"]
    if len(held) == 1 or _unsaid(placed):
        placed.ledger.give_back(mark for each in placed.unproven for mark in each.marks)
        held[:] = [each for each in held if each not in placed.unproven]


def _give_back_rows(placed: Placed) -> None:
    """``Enfants : 2`` is a row of the sheet, unless it is in a list whose items are all written so."""
    held, found, text = placed.items["specialities"], placed.unlabelled["specialities"], placed.ledger.text
    if held and all(":" in each.typed for each in held):
        return
    rows = [
        each
        for each in (*held, *found)
        if _ROW.fullmatch(each.typed) and each.lacks_aptitude and margins.starts_line(text, each.marks)
    ]
    placed.ledger.give_back(mark for each in rows for mark in each.marks)
    for items in (held, found):
        items[:] = [each for each in items if each not in rows]


def _admit_specialities(placed: Placed) -> None:
    """Under no label, lines like the book's Spécialités are some too, if they spend the points that these leave."""
    held, found = placed.items["specialities"], placed.unlabelled["specialities"]
    others = [each for each in found if not each.in_book]
    marked = [each for each in others if each.aptitude or (each.level and each.level.role == "r")]
    for tried in (marked, *([] if _lacks_aptitudes(placed) else [others])):
        spare = _unsaid(placed, tried)
        in_a_list = tried is marked and len(others) < len(found)
        if tried and (spare == 0 or (spare > 0 and in_a_list and len(others) == len(marked))):
            for item in tried:
                placed.add("specialities", item)
            held.sort(key=lambda each: each.marks[0].start)
            return


def _admit_atouts(placed: Placed) -> None:
    """The same for names with a Spécialité and a level, if they spend the points left."""
    held = placed.items["atouts"]
    found = [each for each in placed.unlabelled["atouts"] if each.marks[0].start not in placed.ledger.taken]
    if (held or not _lacks_aptitudes(placed)) and placed.spare("atouts", found) == 0:
        for item in found:
            placed.add("atouts", item)


def _settle_figures(placed: Placed) -> list[Claim]:
    """Figures that disagree are all handed back, and their Aptitude is left to be chosen."""
    shifted = _may_be_shifted(placed)
    refused = [each for each in placed.claims if shifted and each.name.role != "g"]
    claims: dict[str, list[Claim]] = defaultdict(list)
    for claim in placed.claims:
        claims[claim.name.meaning] += [claim] * (not shifted or claim.name.role == "g")
    for name in sorted(filter(claims.get, claims), key=lambda each: (each == words.REST, each in _VAGUE)):
        values = {each.figure.value for each in claims[name]}
        require(len(values) == 1 or not placed.names, "several-sheets")
        if len(values) == 1 and (meant := _meant(placed, name, claims, min(values))):
            placed.fields |= dict.fromkeys(meant, str(min(values)))
        else:
            refused += claims[name]
    if "obscur" in placed.fields and (most := claims["obscur"][0].figure.sides):
        placed.fields.setdefault("obscur_max", str(most))
    return refused


def _meant(placed: Placed, name: str, named: Iterable[str], value: int) -> list[str]:
    """The fields that a name stands for. ``Le reste`` is safe if no figure is astray, or if the points add up."""
    if name not in _VAGUE:
        return [name]
    meant = [each for each in _VAGUE[name] if each not in named and each not in placed.fields]
    adds_up = _dice(placed) + value * len(meant) == STANDARD.aptitude_points
    is_sure = adds_up or not _leaves_a_figure(placed) if name == words.REST else len(meant) == 1
    return meant if is_sure else []


def _settle_specialities(placed: Placed) -> None:
    held = placed.items["specialities"]
    implied = not held or _may_imply_levels(placed, held)
    doubtful = [each for each in held if each.level is None and (each.asides or not implied)]
    if _may_only_be_side_by_side(placed):
        doubtful += [each for each, _ in placed.beside if not each.in_book]
    placed.ledger.give_back(mark for each in doubtful for mark in each.marks)
    held[:] = [each for each in held if each not in doubtful]


def _give_back_misread_lists(placed: Placed) -> None:
    """One item with no name of its own shows that the layout of its whole list was misunderstood."""
    for held in placed.items.values():
        if any(_is_misnamed(each, held) for each in held):
            placed.ledger.give_back(mark for each in held for mark in each.marks)
            held.clear()


def _is_misnamed(item: Item, held: list[Item]) -> bool:
    """By a lone letter, a sheet's own word or another's name, unless it is written just as the bot's card has it."""
    name = fold(item.name)
    is_shared = sum(each.aptitude == item.aptitude and fold(each.name) == name for each in held) > 1
    is_as_written = item.typed == item.line or item.typed.startswith("“")
    return not is_as_written and (len(name) == 1 or name in words.NO_ITEMS or is_shared)


def _check(placed: Placed, sums: list[Sum]) -> None:
    """A total that nothing adds up to is left over."""
    spent, atouts = (sum(each.cost for each in placed.items[name]) for name in LISTS)
    totals = {_dice(placed), spent, spent + _saved(placed), atouts}
    rests = {placed.spare("specialities"), STANDARD.aptitude_points - _dice(placed)}
    wrong = [each for each in sums if not each.is_cost and each.value not in (rests if each.is_rest else totals)]
    placed.ledger.give_back(mark for each in wrong for mark in each.marks)
    for piece in placed.ledger.left():
        placed.ledger.take(piece if _says_spare(piece, placed.spare("specialities")) else ())


def _says_spare(piece: Marks, spare: int) -> bool:
    """``Il me reste 5 points``, and nothing more."""
    others = [each for each in piece if each.role != "p" and each.meaning != "evolution" and each.key not in words.SUMS]
    is_rest = any(each.key.endswith(tuple(words.SPARE)) for each in piece)
    return is_rest and [each.value for each in piece if each.role == "p"] == [spare] and says_nothing(others)


def _dice(placed: Placed) -> int:
    return sum(int(placed.fields.get(each, 0)) for each in _APTITUDES)


def _saved(placed: Placed) -> int:
    return next((each.figure.value for each in placed.claims if each.name.meaning == "evolution"), 0)


def _unsaid(placed: Placed, more: Iterable[Item] = ()) -> int:
    """The Spécialités' spare points, unless the sheet says that it saves them."""
    spare = placed.spare("specialities", more)
    return 0 if spare == _saved(placed) else spare


def _lacks_aptitudes(placed: Placed) -> bool:
    given = {each.name.meaning for each in placed.claims if each.name.role != "g"}
    return len(given) < len(_APTITUDES) and words.REST not in given


def _may_only_be_side_by_side(placed: Placed) -> bool:
    """One of the book's Spécialités stands by another's Aptitude, or an unknown word may be a missing Aptitude."""
    if any(each.in_book and each.aptitude != beside for each, beside in placed.beside):
        return True
    unknown = [each.level for each, _ in placed.beside if not each.in_book]
    return _lacks_aptitudes(placed) and any(each and each.role != "r" for each in unknown)


def _may_imply_levels(placed: Placed, held: list[Item]) -> bool:
    """No level means 1R if the points then add up, or leave room and no later figure could be meant for it."""
    spare = _unsaid(placed)
    return spare == 0 or (spare > 0 and held[-1].level is None and not _leaves_a_figure(placed))


def _may_be_shifted(placed: Placed) -> bool:
    """An Aptitude is missing and a figure has no word before it: each figure may have gone to its neighbour."""
    firsts = (mark for each in placed.ledger.left() for mark in trimmed(each)[:1])
    return _lacks_aptitudes(placed) and any(each.role in "ndp" and each.value <= MAX_APTITUDE for each in firsts)


def _leaves_a_figure(placed: Placed) -> bool:
    """One that could be an Aptitude's or a level."""
    return any(mark.role in FIGURES and mark.value <= MAX_APTITUDE for each in placed.ledger.left() for mark in each)
