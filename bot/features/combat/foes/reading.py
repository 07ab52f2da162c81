"""Read a list of foes into rows: each group by itself, then what the cast and its neighbours say of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from bot.core.reading.names import fitting, is_same
from bot.features.combat.records.foe_lists import FoeRow
from bot.model.cast import Npc
from ordo_rules import tours
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel

from .groups import COUNTS, WEAPONS, Run, groups_of
from .marks import marks_of
from .narration import without_title
from .rows import row_of
from .vocabulary import ARMED, CONDITIONS, PAIRED_WEAPONS, PLURAL_ARMED, WOUNDED, Role

Cast = Mapping[str, Npc]

_DEFINITE = ("le", "la", "l", "the", "leur", "their")
_ADDING = ("et", "and", "&", "+", "plus")


def read_rows(text: str, cast: Cast) -> list[FoeRow]:
    return [filled(each, cast) for each in typed_rows(text, cast)]


def filled(row: FoeRow, cast: Cast) -> FoeRow:
    """With what it leaves to the cast."""
    if (npc := cast.get(row.name)) is None:
        return row
    return replace(row, level=npc.level if row.cast_level else row.level, weapon=row.weapon or npc.weapon)


def typed_rows(text: str, cast: Cast) -> list[FoeRow]:
    """With none of the cast's figures, which may change while a list waits."""
    rows: list[FoeRow] = []
    line, heading = 0, None  # the first row of this line or sentence, and the level that it opens with
    whole: int | None = None  # the row whose parts a "dont" is listing
    uncounted: set[str] = set()  # names of the cast
    groups = groups_of(without_title(text, marks_of(text, cast), cast))
    tours.require_room(0, sum(each.is_named for each in groups))
    for before, group, following in zip([Run(), *groups], groups, [*groups[1:], Run()], strict=False):
        row = _of_cast(row_of(text, group.marks), group, cast)
        row = replace(_owing_arms(row, group, cast), guessed=row.guessed or _may_be_chatter(row, group, following))
        if len(groups) > 1 and _may_be_scenery(row, group, cast):
            row = replace(row, guessed=True)
        if row.name in cast and not _is_counted(row, group):
            uncounted.add(row.name)
        if group.after is Role.STOP:
            line, heading, whole = len(rows), _heading(group), None
        if rows and group.is_for_all and not (row.name or group.has(*COUNTS)):
            first = line if rows[line:] else 0  # on a line of its own, it is for the whole list
            rows[first:] = _for_all(rows[first:], row)
        elif whole is not None and _lists_on(before, row, group):
            rows = _with_part(rows, whole, row, group)
        elif rows and _is_part(rows, row, group):
            at = _first_namesake(rows)
            rows, whole = _with_part_or_more(rows, at, row, group), at if group.has(Role.AMONG) else whole
            if _may_count_weapons(rows[at], group, following):
                rows[-1] = replace(rows[-1], guessed=True)
        else:
            if whole is not None and group.has(Role.COUNT) and (row.count or 0) <= (rows[whole].count or 0):
                row = replace(row, guessed=True)  # they may as well be among them
            whole = None
            rows[line:] = _with_neighbours(rows[line:], _inheriting(rows[line:], row, group, heading), group)
        if group.leaves_level_open:  # neither the cast nor a neighbour fills it
            rows[-1] = replace(rows[-1], level=None, cast_level=False)
    rows = [_as_typed(each, cast) for each in rows if each.count != 0]
    return [
        replace(each, guessed=True) if each.name in uncounted and is_repeated(rows, at) else each
        for at, each in enumerate(rows)
    ]


def is_repeated(rows: Sequence[FoeRow], at: int) -> bool:
    """An earlier row bears its name. For one of the cast, it may only say more of him: ``Viktor a un pistolet``."""
    return rows[at].count != 0 and any(each.count != 0 and is_same(each.name, rows[at].name) for each in rows[:at])


def _is_counted(row: FoeRow, group: Run) -> bool:
    ahead = takewhile(lambda each: each.role is not Role.WORD, group.marks)
    return row.count != 1 or any(each.role in COUNTS for each in ahead)


def _may_be_chatter(row: FoeRow, group: Run, following: Run) -> bool:
    """Bare words are no foe just because ``tous faibles`` follows, unless an ``et`` lists them with the next."""
    bare = row.name and row.count == 1 and not (row.level or row.weapon or group.has(Role.COUNT, Role.ARTICLE))
    listed = following.joined in ("et", "and") or (row.name.istitle() and not following.has(*COUNTS))
    return bool(bare) and not listed


def _may_be_scenery(row: FoeRow, group: Run, cast: Cast) -> bool:
    """Among other foes, nothing but its meaning tells ``orage fort`` from ``chef fort``."""
    is_bare = not (row.weapon or group.has(Role.ARTICLE, Role.DICE, Role.AMONG, *COUNTS))
    return is_bare and group.has(Role.LEVEL) and row.name.isalpha() and row.name.islower() and row.name not in cast


def _may_count_weapons(rest: FoeRow, group: Run, following: Run) -> bool:
    """``3 gardes faibles 2 couteaux`` leaves one unarmed, unless each has two."""
    roles = [each.role for each in group.marks if each.role is not Role.FILLER]
    is_bare = len(roles) == 2 and roles[0] is Role.COUNT and roles[1] in WEAPONS
    goes_on = following.has(Role.COUNT, Role.REST) and not following.is_named
    return is_bare and bool(rest.count) and not (rest.weapon or goes_on)


def _owing_arms(row: FoeRow, group: Run, cast: Cast) -> FoeRow:
    """``2 flics armés`` do not fight with their fists: with no weapon, the word is unread."""
    word = next((each.text for each in group.marks if each.role is Role.WITH and each.key in ARMED), "")
    return row if row.unread or filled(row, cast).weapon else replace(row, unread=word)


def _as_npc(row: FoeRow, npc: Npc) -> FoeRow:
    """``blessé`` only gives the reason for another level than his own."""
    explained = row.level not in (None, npc.level) and fold(row.unread) in WOUNDED
    unread = "" if explained else row.unread
    return replace(row, name=npc.name, level=row.level or npc.level, cast_level=not row.level, unread=unread)


def _of_cast(row: FoeRow, group: Run, cast: Cast) -> FoeRow:
    """A name of the cast, or a part of just one: ``Feldman``. With a level, summoning asks about a part."""
    fits = fitting(row.name, cast) if row.name else []
    if len(fits) != 1:
        extended = (each for each in cast if row.name.startswith(f"{each} ") and row.name.split()[-1].islower())
        is_scenery = fold(row.name) in CONDITIONS and not row.weapon
        return replace(row, guessed=row.guessed or (row.count == 1 and (is_scenery or any(extended))))
    if is_same(row.name, fits[0]):
        whole = not group.has(*COUNTS) and any(each.key == cast[fits[0]].key for each in group.marks)
        return _as_npc(replace(row, count=1) if whole else row, cast[fits[0]])
    if row.count == 1 and not row.level:
        return _as_npc(row, cast[fits[0]])
    return row


def _as_typed(row: FoeRow, cast: Cast) -> FoeRow:
    is_his = row.cast_level and row.name in cast and row.level is cast[row.name].level
    return replace(row, level=None if is_his else row.level, cast_level=is_his)


def _completed(row: FoeRow, common: FoeRow) -> FoeRow:
    """What it does not say for itself."""
    unread = row.unread or common.unread
    row = replace(row, cast_level=row.cast_level or (common.cast_level and not row.level))
    return replace(row, level=row.level or common.level, weapon=row.weapon or common.weapon, unread=unread)


def _for_all(rows: list[FoeRow], common: FoeRow) -> list[FoeRow]:
    """After a lone foe and then a group, a weapon for ``tous`` may be for the group alone."""
    unclear = common.weapon and not common.level and rows[-1].count != 1
    return [
        replace(_completed(each, common), guessed=each.guessed or bool(unclear and each.count == 1 and not each.weapon))
        for each in rows
    ]


def _is_part(rows: list[FoeRow], row: FoeRow, group: Run) -> bool:
    """``dont un fort``, ``one with a gun``, ``3 gardes : 2 faibles``."""
    if group.has(Role.AMONG, Role.REST):
        return True
    unsettled = any(each.name == rows[-1].name and not each.level for each in rows)
    return not row.name and bool(rows[-1].name) and group.has(Role.COUNT) and (unsettled or not row.level)


def _lists_on(before: Run, row: FoeRow, group: Run) -> bool:
    """``dont 2 moyens et 1 fort``, unless a bracket has closed the list, or a ``plus`` adds to it."""
    closed = sum((each.text == ")") - (each.text == "(") for each in before.marks) > 0
    return group.has(Role.COUNT, Role.REST) and not (row.name or closed or group.joined in ("+", "plus"))


def _first_namesake(rows: list[FoeRow]) -> int:
    """The first of the rows that bear the last name."""
    at = len(rows) - 1
    while at and rows[at - 1].name == rows[at].name:
        at -= 1
    return at


def _with_part_or_more(rows: list[FoeRow], at: int, row: FoeRow, group: Run) -> list[FoeRow]:
    """In ``3 bikers with chains and 2 with crowbars``, all three have their weapon, so the two are likely others."""
    is_rearmed = rows[at].weapon and row.weapon and not group.has(Role.AMONG, Role.REST)
    adds = group.joined in _ADDING or (group.joined == "," and row.count != 1)
    if is_rearmed and adds and (at == len(rows) - 1 or rows[-1].guessed):
        return [*rows, replace(_completed(row, rows[at]), name=rows[at].name, guessed=True)]
    return _with_part(rows, at, row, group)


def _with_part(rows: list[FoeRow], at: int, part: FoeRow, group: Run) -> list[FoeRow]:
    """The part is taken from that row, which keeps its place even once it is empty."""
    whole = rows[at]
    count = (whole.count or None) if group.has(Role.REST) and not group.has(Role.COUNT) else part.count
    if not (part.name or part.level or part.weapon):  # a figure that tells nobody apart
        part = replace(part, guessed=part.guessed or not group.has(Role.REST))
    part = replace(_completed(part, whole), name=part.name or whole.name, count=count)
    if count is None or whole.count is None or count > whole.count:
        return [*rows, replace(part, guessed=True)]
    if at == len(rows) - 1 and group.joined in _ADDING and not group.has(Role.AMONG, Role.REST):
        part = replace(part, guessed=True)  # they may as well be more of them
    return [*rows[:at], replace(whole, count=whole.count - count), *rows[at + 1 :], part]


def _heading(group: Run) -> NpcLevel | None:
    """``Faibles : 3 gardes, 2 chiens``."""
    return group.marks[0].level if [each.text for each in group.marks[1:2]] == [":"] else None


def _inheriting(line: list[FoeRow], row: FoeRow, group: Run, heading: NpcLevel | None) -> FoeRow:
    """``2 gardes faibles et 1 fort``. With no comma, or as ``Boris, le chef``, it may be no other foe at all."""
    if not line:
        return row
    counted = group.has(*COUNTS)
    run_on = group.after is None and not (counted and (row.name or (row.level and not line[-1].name)))
    apposed = group.joined == "," and group.marks[0].role is Role.ARTICLE and not counted and line[-1].name.istitle()
    name = row.name or (line[-1].name if counted else "")
    guessed = row.guessed or run_on or (apposed and row.name.islower() and group.marks[0].key in _DEFINITE)
    return replace(row, name=name, level=row.level or heading, guessed=guessed)


def _with_neighbours(line: list[FoeRow], row: FoeRow, group: Run) -> list[FoeRow]:
    """A plural after one foe is for those before it too: ``Viktor et Igor forts``."""
    plural = any(each.role is Role.LEVEL and each.key.endswith(("s", "x")) for each in group.marks)
    if row.count != 1:
        return [*line, row]
    if not line or line[-1].level:
        row = replace(row, count=None) if plural and not group.has(Role.COUNT) else row
    elif plural or group.has(Role.EACH) or _are_people(line[-1], row, group):
        return [*_sharing(line, row), row]
    return _with_weapon_shared(line, row, group)


def _with_weapon_shared(line: list[FoeRow], row: FoeRow, group: Run) -> list[FoeRow]:
    """``…, armés de battes`` arms the whole line. After a bare ``battes``, that is only likely."""
    if line and row.weapon and (group.has(Role.EACH) or group.says(*PLURAL_ARMED)):
        return [*(replace(each, weapon=each.weapon or row.weapon) for each in line), row]
    armoury = any(each.weapon and each.key.endswith("s") and each.key not in PAIRED_WEAPONS for each in group.marks)
    return [*line, replace(row, guessed=row.guessed or (armoury and bool(line) and not line[-1].weapon))]


def _sharing(line: list[FoeRow], row: FoeRow) -> list[FoeRow]:
    """The last of them, and the lone ones with no level just before it."""
    first = len(line) - 1
    while first and line[first - 1].count == 1 and not line[first - 1].level:
        first -= 1
    return [*line[:first], *_for_all(line[first:], replace(row, unread=""))]


def _are_people(first: FoeRow, second: FoeRow, group: Run) -> bool:
    """``Viktor and Igor strong``: an English level has no plural to tell that it is for both."""
    return first.count == 1 and first.name.istitle() and second.name.istitle() and group.joined in ("and", "&")
