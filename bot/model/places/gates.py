"""Who can read a channel, as its roles and overwrites say, and whether all who read one can read another.

Discord does not tell the bot who holds a role, so any member may hold any set of them.
"""

from collections.abc import Set
from dataclasses import dataclass

Ids = frozenset[int]


@dataclass(frozen=True, slots=True)
class Gate:
    """One permission in one channel. Each field gives way to those below it."""

    everyone: bool = False
    granted: Ids = frozenset()  # roles that have it on the whole server
    denied: Ids = frozenset()  # roles
    allowed: Ids = frozenset()
    members_out: Ids = frozenset()
    members_in: Ids = frozenset()

    @property
    def is_open(self) -> bool:
        return self.everyone and not (self.denied or self.members_out)

    def admits(self, user: int, roles: Ids | None) -> bool | None:
        """None when that depends on roles that are not known."""
        if user in self.members_in or user in self.members_out:
            return user in self.members_in
        if roles is not None:
            return self._lets_in(roles)
        return True if self.everyone and not self.denied else None if self._keys else False

    def includes(self, other: "Gate", known: Set[int]) -> bool:
        """All who pass ``other`` pass this one. ``known`` are members who are taken to."""
        if not all(each in known or self.admits(each, None) for each in other.members_in):
            return False
        if any(each not in known and other.admits(each, None) is not False for each in self.members_out):
            return False
        # If any set of roles tells them apart, two do: one that opens the other gate, and one that shuts this.
        pairs = (key | lock for key in other._keys for lock in (frozenset[int](), *map(_alone, self.denied)))
        return all(self._lets_in(roles) or not other._lets_in(roles) for roles in pairs)

    @property
    def _keys(self) -> list[Ids]:
        """The smallest sets of roles that open it."""
        return list(filter(self._lets_in, (frozenset(), *map(_alone, self.granted | self.allowed))))

    def _lets_in(self, roles: Ids) -> bool:
        if roles & self.allowed:
            return True
        return not roles & self.denied and (self.everyone or bool(roles & self.granted))


@dataclass(frozen=True, slots=True)
class Gates:
    """Those of a channel. It takes all three to read what happened there."""

    view: Gate
    history: Gate
    connect: Gate = Gate(everyone=True)  # a voice channel's text takes it

    @property
    def is_open(self) -> bool:
        return self.view.is_open and self.history.is_open and self.connect.is_open

    @property
    def roles(self) -> Ids:
        """Those that let their holders view it. 0 stands for everyone."""
        return self.view.granted | self.view.allowed | ({0} if self.view.everyone else set())

    def admits(self, user: int, roles: Ids | None) -> bool | None:
        answers = {gate.admits(user, roles) for gate in (self.view, self.history, self.connect)}
        return False if False in answers else None if None in answers else True

    def includes(self, other: "Gates", known: Set[int] = frozenset()) -> bool:
        """All who would see a post in the other channel can see this one. They need no history to see it arrive."""
        passed = (other.view, other.connect)
        needs = ((self.view, passed), (self.connect, passed), (self.history, (*passed, other.history)))
        return all(any(gate.includes(each, known) for each in among) for gate, among in needs)


def _alone(role: int) -> Ids:
    return frozenset((role,))
