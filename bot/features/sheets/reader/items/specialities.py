"""Tell the Spécialités of a line apart, with the Aptitude or the level that heads several of them."""

from itertools import pairwise

from bot.features.sheets.reader import words

from .pieces import Group, Piece


def grouped(pieces: list[Piece]) -> list[Group]:
    groups, leaders = [Group()], _leaders(pieces)
    for index, piece in enumerate(pieces):
        last, following = groups[-1], pieces[index + 1 : index + 4]
        if index in leaders and following[0].apart:  # it serves one name alone
            groups.append(Group([piece]))
        elif index - 1 in leaders:
            last.add(piece)
        elif index in leaders or _heads(last, piece, following):
            shared, under = (piece.marks[0], last.under) if piece.is_level else (None, piece.aptitude)
            groups.append(Group(under=under, shared=shared, heads=[*last.heads, *piece.marks]))
        elif last.pieces and (_starts_with_level(last, piece, following) or _starts_speciality(last, piece, following)):
            left_brackets = last.pieces[0].bracketed and not piece.bracketed  # of "Agir (Saut, Escalade)"
            groups.append(Group([piece], "" if left_brackets else last.under, last.shared))
        else:
            last.add(piece)
    return [each for each in groups if each.pieces]


def sharing(groups: list[Group]) -> list[Group]:
    """The level of ``Saut et Course, 1R chacune`` serves the names before it that have none."""
    shared = None
    for group in reversed(groups):
        shared = group.shared = group.level or shared
    return groups


def may_lead_the_next(groups: list[Group], at: int) -> bool:
    """The Aptitude that ends this item may as well open the next: ``Poker 2R, Se battre / Matraque 1R``."""
    end = groups[at].pieces[-1]
    if end.bracketed or not end.aptitude or any(each.aptitude for each in groups[-1].pieces):
        return False
    following = groups[at + 1].pieces[0]
    return following.signs == "/" or following.strength <= end.strength


def _leaders(pieces: list[Piece]) -> set[int]:
    """Where a line opens with an Aptitude and a name, each Aptitude that the same signs tie to a name."""
    texts = [each for each in pieces if not each.is_level]
    if len(texts) < 2 or not pieces[0].aptitude or texts[-1].aptitude:
        return set()
    found = {
        at
        for at, (piece, name) in enumerate(pairwise(pieces))
        if piece.aptitude and not (name.is_level or name.aptitude) and name.signs == pieces[1].signs
    }
    is_a_habit = len(found) > 1 and len(texts) < len(pieces)
    is_a_path = pieces[1].signs == "/" and pieces[0].marks[0].role == "a"  # Se battre/Matraque
    return found if 0 in found and (is_a_habit or is_a_path) else set()


def _heads(last: Group, piece: Piece, following: list[Piece]) -> bool:
    """An Aptitude or a level that stands before the names that it serves."""
    if not following or following[0].is_level or following[0].apart or not (piece.aptitude or piece.is_level):
        return False
    if following[0].aptitude:
        return False
    signs = ":(" if piece.is_level else ":(-"
    return not last.pieces or (piece.apart and (any(each in following[0].gap for each in signs) or bool(last.shared)))


def _starts_with_level(last: Group, piece: Piece, following: list[Piece]) -> bool:
    leads = piece.apart and bool(following) and not (following[0].apart or following[0].is_level)
    return piece.is_level and leads and bool(last.levels)


def _starts_speciality(last: Group, piece: Piece, following: list[Piece]) -> bool:
    if piece.is_level:
        return piece.apart and bool(following) and following[0].gap == "-"
    if piece.bracketed and last.pieces[0].bracketed and not piece.aptitude:
        return bool(last.texts) and "," in piece.gap
    if piece.bracketed or _is_its_aptitude(last, piece, following):
        return False
    return bool(last.texts) and (piece.apart or bool(last.levels) or bool(piece.gap and piece.in_book))


def _is_its_aptitude(last: Group, piece: Piece, following: list[Piece]) -> bool:
    """Not in ``Saut 1R, Combat 2R``, nor where another clause begins: ``Poker 2R. For assets``."""
    if "." in piece.gap or "&" in piece.gap or (piece.apart and piece.marks[0].key in words.TOPICS):
        return False
    has_own_level = bool(last.levels and following) and following[0].is_level and not following[0].apart
    return bool(piece.aptitude) and not has_own_level and not any(each.aptitude for each in last.texts[1:])
