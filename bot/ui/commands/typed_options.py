"""Every command's texts are searched for its own options: they are honoured when sure, and asked about when not."""

import inspect
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, get_args

from discord import AppCommandOptionType, app_commands

from bot.core.actions import Call
from bot.core.reading import typed_options
from bot.core.reading.notation import MAX_TYPED
from bot.core.reading.options import Option, Stray, endings, may_hold_options, secrecy_in, strays_in, wish_in, without
from bot.core.reading.texts import clean_line
from bot.ui.delivery.dispatcher import held_back, play
from bot.ui.delivery.requests import Interaction
from ordo_rules.errors import RuleError, require

Body = Callable[..., Coroutine[Any, Any, None]]
Values = dict[str, Any]

_KINDS: dict[AppCommandOptionType, type[bool | int | str]] = {
    AppCommandOptionType.boolean: bool,
    AppCommandOptionType.integer: int,
    AppCommandOptionType.string: str,
}
_ROLLED = ("aptitude", "level")
_ECHOED = 60  # characters


def reading_typed_options(body: Body) -> Body:
    @wraps(body)
    async def run(interaction: Interaction, **given: Any) -> None:
        if any(type(value) is str and may_hold_options(value) for value in given.values()):
            await _Command(interaction, body, given).run()
        else:
            await body(interaction, **given)

    return run


def declared(parameter: app_commands.Parameter) -> Option:
    least, most = parameter.min_value, parameter.max_value
    kind, choices = _KINDS.get(parameter.type), [str(each.value) for each in parameter.choices]
    is_prose = kind is str and not (choices or parameter.autocomplete) and (most is None or most >= MAX_TYPED)
    bounds = (float("-inf") if least is None else least, float("inf") if most is None else most)
    return Option(parameter.name, kind, *bounds, choices, is_prose)


@dataclass
class _Command:
    interaction: Interaction
    body: Body
    given: Values
    parameters: dict[str, app_commands.Parameter] = field(init=False)

    def __post_init__(self) -> None:
        command = self.interaction.command
        assert isinstance(command, app_commands.Command)
        self.parameters = {each.name: each for each in command.parameters}

    async def run(self) -> None:
        options = {name: declared(each) for name, each in self.parameters.items()}
        texts = {name: value for name, value in self.given.items() if type(value) is str}
        strays = {host: strays_in(text, options[host], options) for host, text in texts.items()}
        for host in texts.keys() & _ROLLED if "secret" in options else ():
            subject = texts[host][: min((each.start for each in strays[host]), default=None)]
            strays[host] += [replace(each, sure=self.given["secret"]) for each in wish_in(subject, options["secret"])]
        sure = {host: [each for each in found if self._is_sure(host, each, found)] for host, found in strays.items()}
        doubts = [(host, each) for host, found in strays.items() for each in found if each not in sure[host]]
        if self.given.get("secret"):  # it is already as they ask
            doubts = [(host, each) for host, each in doubts if (each.option.name, each.value) != ("secret", True)]
        free = [host for host in texts if not (self.parameters[host].autocomplete or self.given.get("secret"))]
        doubts[:0] = [(host, each) for host in free for each in secrecy_in(texts[host], options[host], options)]
        needed = (host for host in texts if options[host].is_prose and self.parameters[host].required)
        ends = [(host, each) for host in needed for each in endings(texts[host], options[host], strays[host])]
        if ends:
            await play(self.interaction, await self._ending_question(sure, doubts, ends), private=True)
        elif doubts and self.interaction.guild_id:  # in a direct message, nobody else reads it
            await play(self.interaction, await self._question(sure, doubts), private=True)
        else:
            await self._call(self._values(sure))

    def _is_sure(self, host: str, stray: Stray, among: list[Stray]) -> bool:
        """Outside prose, a second value for an option is refused."""
        name = stray.option.name
        if name == host:
            before = without(self.given[host][: stray.start], [each for each in among if each.start < stray.start])
            return stray.sure and not before.text
        if stray.sure and self.given[name] not in (self.parameters[name].default, stray.value):
            require(stray.in_prose, _twice(name), option=name)
            return False
        return stray.sure

    def _values(self, strays: dict[str, list[Stray]]) -> Values:
        """The options that change, once these are taken out of their texts."""
        values: Values = {}
        for host, found in ((host, found) for host, found in strays.items() if found):
            reading = without(self.given[host], sorted(found, key=lambda each: each.start))
            for name, value in reading.values:
                require(values.setdefault(name, value) == value, _twice(name), option=name)
            values.setdefault(host, reading.text or None)
            require(values[host] or not self.parameters[host].required, "only-options", option=host)
        return values

    async def _question(self, sure: dict[str, list[Stray]], doubts: list[tuple[str, Stray]]) -> Call:
        host, first = doubts[0]
        typed = clean_line(self.given[host][first.start :])[:_ECHOED]
        as_text, meant = self._values(sure), self._if_meant(sure, doubts)
        applied = _applied(meant, doubts)
        as_options = await self._held(meant, first) if applied else None
        lacking = first.option.name not in self.parameters
        return typed_options.question(typed, await self._held(as_text, first), as_options, applied, lacking=lacking)

    async def _ending_question(
        self, sure: dict[str, list[Stray]], doubts: list[tuple[str, Stray]], ends: list[tuple[str, Stray]]
    ) -> Call:
        """It can be kept as text only if it may be no option at all."""
        host, first = ends[0]
        rest = sure | {host: [each for each in sure[host] if each.start != first.start]}
        others = [(at, each) for at, each in doubts if (at, each.start) != (host, first.start)]
        calls = {}
        for ending in ends:
            if meant := self._if_meant(rest, [ending, *others]):
                calls[_applied(meant, [ending, *others])] = await self._held(meant, first)
        require(calls, "option-in-text", option=first.option.name)
        as_text = await self._held(self._values(sure), first) if rest == sure else None
        return typed_options.ending_question(first.option.name, calls, as_text)

    def _if_meant(self, sure: dict[str, list[Stray]], doubts: list[tuple[str, Stray]]) -> Values:
        """``Secret : il ment`` gives no value, but may ask for a secret: it then keeps all its words."""
        usable = [(host, each) for host, each in doubts if each.value is not None and each.option.name != host]
        strays = {host: found + [each for at, each in usable if at == host] for host, found in sure.items()}
        flags = {each.option.name: True for _, each in doubts if each.value is None and each.option.kind is bool}
        try:
            return self._values(strays) | flags if usable or flags else {}
        except RuleError:
            return {}

    async def _held(self, values: Values, doubt: Stray) -> Call:
        """What the command would do. A file cannot wait for an answer."""
        with held_back(self.interaction) as calls:
            await self._call(values)
        if not isinstance(calls[0], Call):
            raise RuleError("option-in-text", option=doubt.option.name)
        return calls[0]

    async def _call(self, values: Values) -> None:
        namespace, typed = vars(self.interaction.namespace), dict(self.interaction.namespace.__dict__)
        values = {name: await self._converted(name, value) for name, value in values.items()}
        namespace.update(values)
        try:
            await self.body(self.interaction, **self.given | values)
        finally:
            namespace.clear()
            namespace.update(typed)

    async def _converted(self, name: str, value: object) -> object:
        """A choice becomes what the command's body takes."""
        annotation = inspect.signature(self.body).parameters[name].annotation
        for each in (annotation, *get_args(annotation)):
            if isinstance(each, app_commands.Transformer) and value is not None:
                return await each.transform(self.interaction, value)
        return value


def _applied(meant: Values, doubts: list[tuple[str, Stray]]) -> str:
    asked = {each.option.name for _, each in doubts}
    return " ".join(f"{name}:{value}" for name, value in meant.items() if name in asked)[:_ECHOED]


def _twice(option: str) -> str:
    return "two-difficulties" if option == "difficulty" else "option-twice"
