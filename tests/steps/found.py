"""Every ``steps.py`` below ``tests``, gathered in the order of their paths. README.md says what each name means."""

from functools import partial
from importlib import import_module
from pathlib import Path

from bot import subjects

from .controls import Case
from .moves import Draw

TESTS = Path(__file__).parents[1]

subjects.load_all()
_MODULES = [
    import_module(".".join(file.relative_to(TESTS.parent).with_suffix("").parts))
    for file in sorted(TESTS.rglob("steps.py"))
]


def _each(name):
    return [getattr(module, name) for module in _MODULES if hasattr(module, name)]


def _set(name):
    return set().union(*_each(name))


def _merged(dicts):
    merged = {}
    for each in dicts:
        assert merged.keys().isdisjoint(each), f"two steps for {merged.keys() & each.keys()}"
        merged |= each
    return dict(sorted(merged.items()))


TOURS = _each("tour")
CASES = _merged(
    {verb: partial(each.control, verb) for verb in each.verbs}
    for module in _MODULES
    for each in vars(module).values()
    if isinstance(each, Case)
)
TYPED = {name: [value for each in _each("TYPED") for value in each.get(name, ())] for name in _set("TYPED")}
UNTYPED, UNTRIED = _merged(_each("UNTYPED")), _merged(_each("UNTRIED"))
RARE, ON_A_SHEET, UNMARKED = _set("RARE"), _set("ON_A_SHEET"), _set("UNMARKED")
FINISHING = [verb for each in _each("FINISHING") for verb in each]
REPEATABLE, DRAFTING = _set("REPEATABLE"), _set("DRAFTING")
FOR_ONESELF, OPEN_TO_READ, OPEN_TO_USE = _set("FOR_ONESELF"), _set("OPEN_TO_READ"), _set("OPEN_TO_USE")


def moves(random, people, state):
    """Each command's weight, whether it is the Orator's, and its options."""
    draw = Draw(random, people, state)
    return _merged(each(draw) for each in _each("moves"))
