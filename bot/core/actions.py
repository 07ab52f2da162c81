"""Use cases by name. Buttons and confirmations store that name, so a verb is never renamed."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Concatenate, Generic, ParamSpec

from pydantic import ValidationError

from bot.model.storing.documents import adapter
from bot.model.values import CharacterId
from ordo_rules.errors import RuleError

from .context import Context

P = ParamSpec("P")

Form = dict[str, str]
"""A submitted form, by field. A menu's picks are joined by line breaks.

A field that opened on a stored value is read through ``edits.changed``, and one that opened on a proposal as it is.
"""

Ahead = Callable[[Context], Awaitable[object]]
"""Long reading for a change, done off the lock. Its result is in ``ctx.ahead``, unless the Loge has changed since."""

ACTIONS: dict[str, "Action[...]"] = {}


@dataclass(frozen=True)
class Action(Generic[P]):
    """Calling it gives a ``Call``, for ``play.Game`` to run or for a button to hold."""

    verb: str
    run: Callable[Concatenate[Context, P], Awaitable[None] | None]
    writes: bool
    button: bool
    ahead: Ahead | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> "Call":
        return Call(self, args, kwargs)

    @cached_property
    def uses_archive(self) -> bool:
        """A use case says that it needs more than what is in memory by being a coroutine."""
        return inspect.iscoroutinefunction(self.run)

    @cached_property
    def _signature(self) -> inspect.Signature:
        whole = inspect.signature(self.run)
        return whole.replace(parameters=list(whole.parameters.values())[1:])

    @cached_property
    def character_parameters(self) -> set[str]:
        return {name for name, each in self._signature.parameters.items() if each.annotation == CharacterId}

    def parse(self, args: Sequence[object], kwargs: Mapping[str, object]) -> "Call":
        """A call from stored text or JSON, converted to the types of the use case's parameters."""
        parameters = self._signature.parameters
        try:
            given = self._signature.bind(*args, **kwargs).arguments
            typed = {name: adapter(parameters[name].annotation).validate_python(v) for name, v in given.items()}
        except (TypeError, ValidationError):
            raise RuleError("unknown-button") from None
        return Call(self, (), typed)


@dataclass(frozen=True, slots=True)
class Call:
    action: Action[...]
    args: Sequence[Any]
    kwargs: Mapping[str, Any]

    def characters(self) -> list[int]:
        """Those that a button names, through the parameters of type ``CharacterId``."""
        return [value for name, value in self.kwargs.items() if name in self.action.character_parameters]

    async def run(self, ctx: Context) -> None:
        ctx.journal.verb = self.action.verb
        if (running := self.action.run(ctx, *self.args, **self.kwargs)) is not None:
            await running

    def run_now(self, ctx: Context) -> None:
        """From within another use case that is no coroutine, and so keeps its place in a batch."""
        if self.action.uses_archive:
            raise TypeError(f"{self.action.verb} must be awaited")
        ctx.journal.verb = self.action.verb
        self.action.run(ctx, *self.args, **self.kwargs)


class _Register:
    def __init__(self, verb: str, *, writes: bool, button: bool, ahead: Ahead | None = None) -> None:
        self._verb, self._writes, self._button, self._ahead = verb, writes, button, ahead

    def __call__(self, run: Callable[Concatenate[Context, P], Awaitable[None] | None]) -> Action[P]:
        action = Action(self._verb, run, self._writes, self._button, self._ahead)
        if ACTIONS.setdefault(self._verb, action) is not action:
            raise ValueError(f"two use cases are called {self._verb}")
        return action


def change(verb: str, *, button: bool = False, ahead: Ahead | None = None) -> _Register:
    """A use case that goes through the write path. With ``button``, a button, menu or form can name it."""
    return _Register(verb, writes=True, button=button, ahead=ahead)


def query(verb: str, *, button: bool = False) -> _Register:
    """A use case that only looks, and so never waits for the write lock."""
    return _Register(verb, writes=False, button=button)
