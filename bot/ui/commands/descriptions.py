"""Declare commands whose names are the same everywhere and whose descriptions come from the catalogues."""

import inspect
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandContext, Command, ContextMenu, Group, locale_str

from bot.i18n import catalogue, text
from bot.ui.delivery.requests import LANGUAGES

from .typed_options import reading_typed_options

_TOP_LEVEL: list[Command[Any, ..., Any] | Group] = []
ON_MESSAGES: list[ContextMenu] = []


class Translator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: Any) -> str | None:
        return text(LANGUAGES[locale], string.extras["key"]) if locale in LANGUAGES and string.extras else None


def described(key: str) -> locale_str:
    return locale_str(text("en", key), key=key)


def top_level() -> list[Command[Any, ..., Any] | Group]:
    return sorted(_TOP_LEVEL, key=lambda each: each.name)


def group(name: str, *, in_dms: bool = False) -> Group:
    """The same for every subject that asks, so that each adds its own subcommands."""
    found = next((each for each in _TOP_LEVEL if isinstance(each, Group) and each.name == name), None)
    if found is None:
        found = Group(name=name, description=described(f"cmd-{name}"), auto_locale_strings=False)
        _TOP_LEVEL.append(found)
    if in_dms or found.allowed_contexts is None:
        found.allowed_contexts = AppCommandContext(guild=True, dm_channel=in_dms)
    return found


def slash(name: str, parent: Group | None = None, *, in_dms: bool = False) -> Callable[[Any], Command[Any, ..., Any]]:
    """An option is described by ``opt-<command>-<option>`` if the catalogue has it, or else by ``opt-<option>``."""
    path = f"{parent.name}-{name}" if parent else name

    def declare(callback: Any) -> Command[Any, ..., Any]:
        keys = {option: f"opt-{path}-{option}" for option in list(inspect.signature(callback).parameters)[1:]}
        keys = {option: key if key in catalogue("en") else f"opt-{option}" for option, key in keys.items()}
        describe = app_commands.describe(**{option: described(key) for option, key in keys.items()})
        command: Command[Any, ..., Any] = Command(
            name=name,
            description=described(f"cmd-{path}"),
            callback=describe(reading_typed_options(callback)),
            allowed_contexts=AppCommandContext(guild=True, dm_channel=in_dms),
            auto_locale_strings=False,
        )
        if parent:
            parent.add_command(command)
        else:
            _TOP_LEVEL.append(command)
        return command

    return declare


def on_message(name: str, key: str) -> Callable[[Any], ContextMenu]:
    """A command in a message's Apps menu. Discord takes no description for it: ``key`` is the reference page's."""

    def declare(callback: Any) -> ContextMenu:
        contexts, extras = AppCommandContext(guild=True), {"key": key}
        menu = ContextMenu(
            name=name, callback=callback, allowed_contexts=contexts, auto_locale_strings=False, extras=extras
        )
        ON_MESSAGES.append(menu)
        return menu

    return declare
