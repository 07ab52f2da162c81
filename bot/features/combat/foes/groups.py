"""Cut the marks of a list of foes into its groups. A comma may as well part two facts about one: ``Viktor, fort``."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from .marks import Mark
from .narration import without_asides
from .vocabulary import LEADERS, Role

COUNTS = (Role.COUNT, Role.VAGUE)
LEVELS = (Role.LEVEL, Role.DICE)
WEAPONS = (Role.WEAPON, Role.OTHER_WEAPON)


@dataclass(slots=True)
class Run:
    marks: list[Mark] = field(default_factory=list)
    after: Role | None = Role.STOP  # what parts it from the one before; None where nothing does
    joined: str = ""  # and as what word

    def has(self, *roles: Role) -> bool:
        return any(each.role in roles for each in self.marks)

    def says(self, *keys: str) -> bool:
        return any(each.key in keys for each in self.marks)

    @property
    def is_for_all(self) -> bool:
        return self.says("tous", "toutes", "all", "allofthem")

    @property
    def leaves_level_open(self) -> bool:
        return any(each.role is Role.LEVEL and each.level is None for each in self.marks)

    @property
    def is_named(self) -> bool:
        """It has a word ahead of any ``avec``. ``couteau de chasse`` names nobody either."""
        ahead = (Role.WITH,) if self.has(Role.LEVEL, *COUNTS) else (Role.WITH, *WEAPONS)
        roles = (each.role for each in self.marks if each.role in (Role.WORD, *ahead))
        return next(roles, None) is Role.WORD


def groups_of(marks: list[Mark]) -> list[Run]:
    groups: list[Run] = []
    for clause in (part for each in _clauses(_without_leaders(marks)) for part in _parts(each)):
        if groups and _continues(groups[-1], clause):
            groups[-1].marks += [replace(clause.marks[0], role=Role.FILLER, text=""), *clause.marks]
        else:
            groups.append(clause)
    return groups


def _without_leaders(marks: list[Mark]) -> list[Mark]:
    """``leur chef Viktor`` is Viktor."""
    for at, (first, second, name) in enumerate(zip(marks, marks[1:], marks[2:], strict=False)):
        if first.key + second.key in LEADERS and name.role is Role.WORD and name.text[0].isupper():
            return [*marks[:at], *_without_leaders(marks[at + 2 :])]
    return marks


def _clauses(marks: list[Mark]) -> list[Run]:
    clauses = [Run()]
    for mark in marks:
        if mark.role in (Role.AND, Role.STOP):
            stopped = not clauses[-1].marks and clauses[-1].after is Role.STOP
            clauses.append(Run([], Role.STOP if stopped else mark.role, mark.key))
        else:
            clauses[-1].marks.append(mark)
    for before, clause in pairwise([Run(), *clauses]):
        goes_on = clause.after is Role.AND
        settled, armed = goes_on and before.has(Role.LEVEL, *WEAPONS), goes_on and before.has(Role.WEAPON)
        clause.marks = without_asides(clause.marks, settled=settled, armed=armed and not clause.has(*COUNTS))
    return [each for each in clauses if any(mark.role is not Role.FILLER for mark in each.marks)]


def _parts(clause: Run) -> Iterator[Run]:
    """Groups that run on with no comma: ``3 gardes faibles dont un fort``, ``Viktor fort avec 2 chiens moyens``."""
    part = replace(clause, marks=[])
    for at, mark in enumerate(clause.marks):
        if _opens_another(part, Run(clause.marks[at:])):
            yield part
            part = Run(after=None)
        part.marks.append(mark)
    yield part


def _opens_another(part: Run, rest: Run) -> bool:
    role = rest.marks[0].role
    if not part.has(Role.WORD, *LEVELS):
        return False
    if role in (Role.AMONG, Role.REST):
        return True
    if role in COUNTS:
        armed = part.marks[-1].role is Role.WITH
        another = part.has(*COUNTS) or (rest.is_named and not rest.marks[0].multiplies)
        is_group = part.has(Role.WORD) or (part.has(*COUNTS) and rest.has(Role.LEVEL))  # 2 faibles 1 fort
        return is_group and another and (rest.has(*LEVELS) or not armed)
    return role is Role.WORD and _is_whole(part) and rest.has(Role.LEVEL)


def _is_whole(part: Run) -> bool:
    """A name, then its level."""
    roles = [each.role for each in part.marks if each.role in (Role.WORD, Role.LEVEL)]
    return (Role.WORD, Role.LEVEL) in pairwise(roles) and roles[-1] is Role.LEVEL


def _continues(group: Run, clause: Run) -> bool:
    """The clause only tells more of the group."""
    if clause.after is None or clause.has(Role.AMONG, Role.REST):
        return False
    if clause.has(*COUNTS) and (group.has(*COUNTS) or (clause.has(Role.LEVEL) and group.has(Role.LEVEL))):
        return False
    if clause.is_named:
        return not (group.has(Role.WORD, *WEAPONS) or (clause.has(*LEVELS) and group.has(*LEVELS)))
    return not clause.is_for_all or bool(clause.after is Role.AND and group.after is Role.STOP)
