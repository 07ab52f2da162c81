"""What the rules' tests share: a plain Magister, loaded dice and a way to expect a refusal."""

from contextlib import contextmanager

import pytest
from hypothesis import settings

from ordo_rules import checks
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Character
from ordo_rules.dice import scripted
from ordo_rules.errors import RuleError
from ordo_rules.vitals import Vitals

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

UNABLE = [
    (Vitals(obscur=0), "unconscious-obscur"),
    (Vitals(obscur=3, sang=0), "unconscious-sang"),
    (Vitals(obscur=3, sang=0, agony=2), "in-agony"),
    (Vitals(obscur=3, sang=0, dead=True), "dead"),
]
"""Each way of being unable to act, with the refusal it earns."""

DEAD = Vitals(obscur=3, sang=0, dead=True)


def aptitudes(default=3, **levels):
    return {aptitude: levels.pop(aptitude.name.lower(), default) for aptitude in Aptitude} | levels


def magister(levels=None, **fields):
    return Character(fields.pop("name", "Livia"), levels or aptitudes(), **fields)


def no_dice():
    pytest.fail("no die should be thrown")


def rolled(check, *faces, opposed=False):
    """The check thrown with exactly these faces."""
    left = iter(faces)
    result = checks.roll(check, scripted(left), opposed=opposed)
    assert list(left) == []
    return result


@contextmanager
def refused(code, **values):
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.code == code
    assert values.items() <= caught.value.values.items()
