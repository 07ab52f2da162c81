"""Discord shows a command's options to whoever sees its first reply, and no edit takes them back.

So that reply is public only if they hold nothing but figures and the game's own words.
"""

import re
from dataclasses import replace
from typing import Any, cast

from discord import AppCommandOptionType, app_commands

from bot.core.reading import notation
from bot.core.reading.vocabulary import WEAPON_WORDS
from bot.i18n import text
from bot.ui.delivery.requests import Interaction
from bot.ui.drawing.composing import Reply
from bot.ui.drawing.posts import Post
from ordo_rules.hazards import Fire, Vehicle
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import WEAPONS

_HARMLESS = (
    AppCommandOptionType.integer,
    AppCommandOptionType.number,
    AppCommandOptionType.boolean,
    AppCommandOptionType.channel,
)
_NAMING_THE_GAME = ("aptitude", "speciality", "weapon", "level", "attacker", "size", "vehicle", "metres")
_NAMES = (*notation.rollable(None), *WEAPONS, *NpcLevel, *Fire, *Vehicle)
_GAME_WORDS = {*map(fold, _NAMES), *notation.ROLLABLE_WORDS, *notation.LISTED_WORDS, *WEAPON_WORDS}
_FIGURES = re.compile(r"\b(?:diff|difficulty|difficulté|obscur)\s*[:=]|[0-9]+\s*[DRm]?(?![^\W\d])|[/·()]", re.I)


class Acknowledgement(Post):
    """A private first reply that only stands in front of a public one."""


def are_personal(interaction: Interaction) -> bool:
    """Whether its options may hold someone's words, a name, a member or a file."""
    if not isinstance(command := interaction.command, app_commands.Command):
        return False
    given = cast(dict[str, Any], interaction.data).get("options", ())
    while given and "value" not in given[0]:  # a subcommand
        given = given[0].get("options", ())
    return not all(_is_harmless(command.get_parameter(each["name"]), each["value"]) for each in given)


def _is_harmless(option: app_commands.Parameter | None, value: object) -> bool:
    if option is None:
        return False
    if option.type in _HARMLESS or option.choices:
        return True
    return option.name in _NAMING_THE_GAME and all(map(_is_game_word, _FIGURES.split(str(value))))


def _is_game_word(typed: str) -> bool:
    """``#`` begins a note."""
    return not typed.strip(" ,.+") or ("#" not in typed and fold(typed) in _GAME_WORDS)


def private_first(reply: Reply, language: str) -> Reply:
    if not reply.posts or reply.posts[0].private:
        return reply
    acknowledgement = Acknowledgement([text(language, "card-follows")], private=True)
    first = next((each for each in reply.posts if each.private), acknowledgement)
    return replace(reply, posts=[first, *(each for each in reply.posts if each is not first)])
