"""Tell the Atouts of a line apart, from their levels outward."""

from itertools import pairwise

from .atout_words import is_whole, may_be_a_name
from .pieces import Group, Piece


def grouped(pieces: list[Piece]) -> list[Group]:
    """One level each. Between two levels, the cut is at the strongest sign that leaves both Atouts whole."""
    cuts = [0]
    for one, two in pairwise(at for at, each in enumerate(pieces) if each.is_level):
        cuts += [_cut(pieces, cuts[-1], one, two)] if one + 1 < two or pieces[two].apart else []
    spans = list(pairwise([*cuts, len(pieces)]))
    cuts += [at for start, end in spans for at in range(start + 1, end) if _has_no_level(pieces, start, at)]
    groups = [Group(pieces[start:end]) for start, end in pairwise(sorted({*cuts, len(pieces)}))]
    return groups if all(each.texts for each in groups) else [Group(pieces)]  # a level to spare may be anyone's


def _cut(pieces: list[Piece], start: int, one: int, two: int) -> int:
    if start == one:  # each level comes first
        return two
    if all(each.bracketed for each in pieces[one + 2 : two]):  # there is no other place
        return one + 1
    whole = is_whole(pieces[start:one])
    places = [at for at in range(one + 2 - whole, two) if not pieces[at].bracketed]
    likely = [at for at in places[-8:] if not whole or len(places) == 1 or is_whole(pieces[at:two])]
    return max(likely or places or [min(one + 1, two)], key=lambda at: pieces[at].strength)


def _has_no_level(pieces: list[Piece], start: int, at: int) -> bool:
    """Whether another ``Name (Spécialité)`` starts here, though no level tells so."""
    piece, after = pieces[at], pieces[at + 1 : at + 2]
    if piece.is_level or not piece.apart or not any(each.bracketed and not each.is_level for each in after):
        return False
    return any(each.bracketed and not each.is_level for each in pieces[start:at]) and may_be_a_name(piece.marks)
