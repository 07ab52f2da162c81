"""Commands named in a message, as mentions that can be clicked."""

import re
from collections.abc import Iterable

from discord import AppCommandType
from discord.app_commands import AppCommand, AppCommandGroup

# An escaped backtick is a user's.
_NAMED = re.compile(r"(?<!\\)`/([a-z]+)((?: [a-z]+(?=[ `]))?)([^`\n]*)`")
_MENTIONS: dict[str, str] = {}  # by full name; a process serves one application


def learn(commands: Iterable[AppCommand]) -> None:
    """Discord gives the ids when the commands are registered. A group cannot be run, so it has no mention."""
    _MENTIONS.clear()
    for command in (each for each in commands if each.type is AppCommandType.chat_input):
        members = [f"{command.name} {each.name}" for each in command.options if isinstance(each, AppCommandGroup)]
        _MENTIONS.update({name: f"</{name}:{command.id}>" for name in members or [command.name]})


def link(words: str) -> str:
    """The catalogues write a command as code. An example's options stay code, after the mention."""
    return _NAMED.sub(_mention, words) if "`/" in words else words


def _mention(found: re.Match[str]) -> str:
    name, second, rest = found.groups()
    for command, options in ((name + second, rest), (name, second + rest)):
        if mention := _MENTIONS.get(command):
            return f"{mention} `{options.strip()}`" if options else mention
    return found[0]
