"""Comparing two channels' audiences, against the stand-in's permissions for every member that there could be."""

from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.places.gates import Gate
from tests.standin.permissions import VIEW, Overwrite, in_channel

EVERYONE, ROLES, USERS = "0", (1, 2, 3), (8, 9)
STRANGER = 7
MEMBERS = list(product((STRANGER, *USERS), (each for size in range(4) for each in combinations(ROLES, size))))

SAID = st.dictionaries(st.sampled_from((0, *ROLES, *USERS)), st.booleans(), max_size=4)
HOLDERS = st.frozensets(st.sampled_from((0, *ROLES)))


def gate(said, holders):
    def those(among, verdict):
        return frozenset(each for each in among if said.get(each) is verdict)

    granted = frozenset() if 0 in said else holders - {0}
    roles, users = (those(ROLES, False), those(ROLES, True)), (those(USERS, False), those(USERS, True))
    return Gate(said.get(0, 0 in holders), granted, *roles, *users)


def reads(said, holders, user, roles):
    overwrites = {str(key): Overwrite(allow=VIEW) if each else Overwrite(deny=VIEW) for key, each in said.items()}
    base = VIEW if holders & {0, *roles} else 0
    return bool(in_channel(base, overwrites, EVERYONE, list(map(str, roles)), str(user)) & VIEW)


@settings(max_examples=1000)
@given(SAID, SAID, HOLDERS)
def test_a_gate_includes_another_exactly_when_no_member_could_pass_that_one_alone(source, post, holders):
    leaks = [each for each in MEMBERS if reads(post, holders, *each) and not reads(source, holders, *each)]
    assert gate(source, holders).includes(gate(post, holders), set()) is not bool(leaks)


@given(SAID, HOLDERS)
def test_a_gate_admits_whom_discord_does(said, holders):
    for user, roles in MEMBERS:
        assert gate(said, holders).admits(user, frozenset(roles)) is reads(said, holders, user, roles)
        assert gate(said, holders).admits(user, None) in (None, reads(said, holders, user, roles))
