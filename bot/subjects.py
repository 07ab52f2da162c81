"""Find the subjects in ``bot/features``, so that a new one needs no line anywhere else."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec

_FEATURES = "bot.features"


def load_records() -> None:
    """For whatever reads stored data. It loads nothing of Discord."""
    _load("bot.model")
    _load_of_each("records")


def load_hooks() -> None:
    """For whatever plays a use case. It loads nothing of Discord."""
    _load_of_each("hooks")


def load_all() -> None:
    """Use cases, renderers and commands register themselves as they are imported."""
    _load(_FEATURES)


def _load_of_each(part: str) -> None:
    for subject in pkgutil.iter_modules(import_module(_FEATURES).__path__):
        if subject.ispkg and find_spec(name := f"{_FEATURES}.{subject.name}.{part}"):
            _load(name)


def _load(name: str) -> None:
    """A folder whose ``__init__`` says ``IN_A_WORKER`` is left to its child process."""
    if not getattr(loaded := import_module(name), "IN_A_WORKER", False):
        for module in pkgutil.iter_modules(getattr(loaded, "__path__", ()), f"{name}."):
            _load(module.name)
