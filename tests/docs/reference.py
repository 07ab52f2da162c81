"""Write docs/commands.md from the command tree: ``python -m tests.docs.reference``."""

from pathlib import Path

from discord.app_commands import Group

from bot import client  # noqa: F401  (declares the commands)
from bot.i18n import text
from bot.ui.commands.descriptions import ON_MESSAGES, top_level

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"

INTRODUCTION = """\
# Commands

<!-- Generated from the command tree: python -m tests.docs.reference -->

Names are the same in every language. Options in brackets are optional. A name matches whatever its case, accents,
apostrophes, hyphens or spaces, and by a unique prefix; an option that names a Magister also takes a player's mention.
The [rules](rules.md) say what each command does at the table.
"""


def every_command():
    found = [each for top in top_level() for each in (top.commands if isinstance(top, Group) else [top])]
    return sorted(found, key=lambda command: command.qualified_name)


def _takes(option):
    if option.choices:
        return ", ".join(f"`{choice.value}`" for choice in option.choices)
    if option.type.name == "integer" and option.max_value is not None:
        return f"{option.min_value} to {option.max_value}"
    kinds = {"string": "text", "boolean": "true or false", "attachment": "file", "user": "member"}
    return "text, with suggestions" if option.autocomplete else kinds.get(option.type.name, option.type.name)


def _section(command):
    usage = [each.name if each.required else f"[{each.name}]" for each in command.parameters]
    in_dms = (command.root_parent or command).allowed_contexts.dm_channel
    lines = [f"## `{' '.join([f'/{command.qualified_name}', *usage])}`", ""]
    lines.append(f"{command.description}." + " Also in a direct message." * in_dms)
    if command.parameters:
        lines += ["", "| Option | Takes | Meaning |", "|---|---|---|"]
        lines += [f"| `{each.name}` | {_takes(each)} | {each.description} |" for each in command.parameters]
    return "\n".join(lines) + "\n"


def _on_message(command):
    where = "In the **Apps** menu of a message: right-click it, or hold it on a phone."
    return f"## {command.name}\n\n{text('en', command.extras['key'])}.\n{where}\n"


def page():
    return "\n".join([INTRODUCTION, *map(_section, every_command()), *map(_on_message, ON_MESSAGES)])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
