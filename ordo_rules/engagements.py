"""Who faces whom in a fight. Each engagement is one against one, or one against several, as the book has it."""

from collections.abc import Collection, Iterable, Mapping

from .confrontation import require_sides
from .errors import require

Engagement = tuple[int, ...]
"""Fighters, each known by a number of the caller's choosing."""

Engagements = tuple[Engagement, ...]

Sides = Mapping[int, int]
"""The side, 0 or 1, of each fighter who can be engaged. Whoever is out or stands back is left out of it."""


def standing(engagements: Iterable[Engagement], sides: Sides) -> Engagements:
    """The engagements that still have someone on each side, less whoever is out."""
    left = (tuple(each for each in engagement if each in sides) for engagement in engagements)
    return tuple(engagement for engagement in left if len({sides[each] for each in engagement}) > 1)


def has_shape(engagement: Engagement, sides: Sides) -> bool:
    return min(sum(sides.get(each) == side for each in engagement) for side in (0, 1)) <= 1


def around(engagements: Engagements, fighter: int) -> Engagement:
    """The fighter's engagement, which is empty for someone with no foe."""
    return next((engagement for engagement in engagements if fighter in engagement), ())


def on_side(engagement: Engagement, sides: Sides, side: int) -> list[int]:
    return [each for each in engagement if sides[each] == side]


def foes_of(engagements: Engagements, sides: Sides, fighter: int) -> list[int]:
    return [each for each in around(engagements, fighter) if sides[each] != sides[fighter]]


def pair(engagements: Engagements, sides: Sides, fighters: Iterable[int]) -> Engagements:
    """These fighters leave their engagements and make one of their own, in the place of the first one's."""
    made = tuple(dict.fromkeys(fighters))
    counts = [len(on_side(made, sides, side)) for side in (0, 1)]
    require(all(counts), "engagement-one-sided")
    require_sides(*counts)
    place = next((index for index, each in enumerate(engagements) if made[0] in each), len(engagements))
    others = [tuple(each for each in engagement if each not in made) for engagement in engagements]
    return standing([*others[:place], made, *others[place:]], sides)


def draw_off(engagements: Engagements, sides: Sides, helper: int, foe: int) -> Engagements:
    """The foe turns on the helper. Ruling: a helper who shared a foe with allies leaves it to them."""
    own = around(engagements, helper)
    alone = len(on_side(own, sides, sides[helper])) == 1
    return pair(engagements, sides, (*(own if alone else (helper,)), foe))


def join(engagements: Engagements, sides: Sides, fighter: int, foe: int) -> Engagements:
    """Someone with no foe takes this one on: beside its opponents if it stands alone, or else by drawing it off."""
    require(not around(engagements, fighter), "already-engaged")
    theirs = around(engagements, foe)
    alone = len(on_side(theirs, sides, sides[foe])) == 1
    return pair(engagements, sides, (*theirs, fighter) if alone else (fighter, foe))


def engage(
    engagements: Engagements, sides: Sides, dice: Mapping[int, int], fighter: int, among: Collection[int]
) -> Engagements:
    """Give a foe from ``among`` to someone with none.

    Ruling: a foe who is free comes first, then one of those who outnumber an ally the most, and last the foe who
    has the fewest and weakest opponents. ``dice`` is each fighter's strength.
    """
    side = sides[fighter]
    pressure: dict[int, tuple[bool, int, int]] = {}
    for engagement in engagements:
        allies = [dice[each] for each in engagement if sides[each] == side]
        pressure |= dict.fromkeys(engagement, (bool(allies), 2 * len(allies) - len(engagement), sum(allies)))
    foes = (each for each in among if sides[each] != side)
    foe = min(foes, key=lambda each: (pressure.get(each, (False, 0, 0)), -dice[each]), default=None)
    return engagements if foe is None else join(engagements, sides, fighter, foe)


def spread(engagements: Iterable[Engagement], sides: Sides, dice: Mapping[int, int]) -> Engagements:
    """Pairings last, and whoever has no foe is spread over the other side: side 0 first, the strongest first."""
    found = standing(engagements, sides)
    for fighter in sorted(sides, key=lambda each: (sides[each], -dice[each])):
        if not around(found, fighter):
            found = engage(found, sides, dice, fighter, sides)
    return found
