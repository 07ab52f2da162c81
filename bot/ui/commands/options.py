"""The options that commands share, with their autocomplete."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

from discord import AppCommandOptionType, app_commands
from discord.app_commands import Choice, Range, Transform

from bot.core.context import Context, Unconfirmed
from bot.core.reading import notation
from bot.core.reading.names import Words, label, suggest
from bot.core.reading.notation import MAX_TYPED
from bot.core.reading.texts import MAX_NOTE, MAX_PASSAGE, clean_line, clean_name, clean_prose
from bot.core.reading.vocabulary import APTITUDE_WORDS, SPECIALITY_WORDS, WEAPON_WORDS
from bot.core.table import atout_reach, roster
from bot.i18n import text
from bot.model.phrases import encode
from bot.ui.delivery.requests import Interaction, request_of
from bot.ui.drawing.posts import clip, size
from bot.ui.drawing.renderer import MOST_OPTIONS
from bot.ui.pieces.labels import WEAPON_LABELS
from ordo_rules.character import MAX_NAME
from ordo_rules.checks import EASY, HARDEST, IMPOSSIBLE
from ordo_rules.errors import RuleError

Names = Callable[[Context, Any], Iterable[str] | dict[str, str]]
"""From the context and the options typed so far, the names to offer, perhaps each with its label."""


class FreeText(app_commands.Transformer[Any]):
    """Free text, cleaned as it is stored. It arrives empty if nothing of it was visible."""

    def __init__(self, most: int) -> None:
        self._most = most

    @property
    def min_value(self) -> int:
        return 1

    @property
    def max_value(self) -> int:
        return self._most

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return clean_line(value)


class FreeProse(FreeText):
    """The same, with its lines."""

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return clean_prose(value)


class FreeName(FreeText):
    """A name, which is refused if nothing of it was visible."""

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return clean_name(value)


class Suggested(app_commands.Transformer[Any]):
    """Free text with suggestions. The use case matches it, under the lock: the player may type anything.

    Whatever ``names`` describes, a label is given the shape that ``match`` reads as its value.
    """

    def __init__(self, names: Names, words: Words | None = None) -> None:
        self._names, self._words = names, words or {}

    @property
    def max_value(self) -> int:
        return MAX_TYPED

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        """A text with nothing visible must match nothing, and not pass for an option that was left out."""
        return clean_line(value) or value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        try:
            ctx = await interaction.client.dispatcher.game.look(request_of(interaction))
            names = self._names(ctx, interaction.namespace)
            typed, kept = self._split(str(value)[:MAX_TYPED], ctx, interaction.namespace)
        except (RuleError, Unconfirmed):
            return []
        labels = names if isinstance(names, dict) else {name: name for name in names}
        offered = [name for name in suggest(typed, labels, self._words) if not kept or size(name + kept) <= MAX_TYPED]
        return [_choice(name, label(name, labels[name]), kept) for name in offered[:MOST_OPTIONS]]

    def _split(self, typed: str, ctx: Context, given: Any) -> tuple[str, str]:
        """The part to complete, and what every suggestion keeps after it."""
        return typed, ""


class SuggestedRoll(Suggested):
    """Accepting a suggestion keeps the difficulty, or the note, that was typed after the name."""

    def _split(self, typed: str, ctx: Context, given: Any) -> tuple[str, str]:
        return notation.split_options(typed, roster.sheet_in_hand(ctx, given.character))


class SuggestedList(Suggested):
    """Several names parted by commas, of which the last is completed."""

    @property
    def max_value(self) -> int:
        return 10 * MAX_TYPED

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        *earlier, last = (each.strip() for each in str(value).split(","))
        offered = (each.value for each in await super().autocomplete(interaction, last) if each.value not in earlier)
        lists = (", ".join([*earlier, each]) for each in offered)
        return [
            Choice(name=clip(each, MAX_TYPED), value=each) for each in lists if not earlier or size(each) <= MAX_TYPED
        ]


def _choice(name: str, described: str, kept: str) -> Choice[Any]:
    """A label that is too long loses its details, and never the end of its name."""
    shown = described if size(described + kept) <= MAX_TYPED else name
    return Choice(name=clip(shown + kept, MAX_TYPED), value=(name + kept)[:MAX_TYPED])


class OneOf(app_commands.Transformer[Any]):
    """An enumeration, as choices. Each keeps one name in every language, so that an example can be typed as it is."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.string

    @property
    def choices(self) -> list[Choice[Any]]:
        return [Choice(name=each.value, value=each.value) for each in self._kind]

    async def transform(self, interaction: Interaction, value: str, /) -> StrEnum:
        return self._kind(value)


def listed(kind: type[StrEnum]) -> Suggested:
    """Levels, fires or vehicles, described in the table's language, for ``notation.one_of`` to read."""

    def names(ctx: Context, given: Any) -> dict[str, str]:
        return {each.value: text(ctx.language, encode(each)["term"]) for each in kind}

    return Suggested(names, notation.LISTED_WORDS)


def _rollable(ctx: Context, given: Any) -> dict[str, str]:
    sheet = roster.sheet_in_hand(ctx, given.character)
    labels = {}
    for name, named in notation.rollable(sheet).items():
        dice = f" {sheet.aptitudes[named.aptitude]}D" if sheet else ""
        level = f" {named.speciality.level}R" if named.speciality else ""
        through = "" if name in notation.APTITUDES else f"{level} · {named.aptitude.label}"
        labels[name] = f"{name}{through}{dice}"
    return labels


def _specialities(ctx: Context, given: Any) -> dict[str, str]:
    held = sheet.specialities if (sheet := roster.sheet_in_hand(ctx, given.character)) else ()
    return {each.name: f"{each.name} {each.level}R · {each.aptitude.label}" for each in held}


def _atouts(ctx: Context, given: Any) -> dict[str, str]:
    reached = atout_reach.within_reach(ctx, given.character)
    return {name: f"{name} · {atout.speciality} {atout.level}R" for name, (_, atout) in reached.items()}


def living(ctx: Context, _: Any) -> list[str]:
    return [each.sheet.name for each in roster.living(ctx)]


def played(ctx: Context, _: Any) -> list[str]:
    return [each.sheet.name for each in roster.everyone(ctx) if ctx.plays(each)]


def everyone(ctx: Context, _: Any) -> list[str]:
    return [each.sheet.name for each in roster.everyone(ctx)]


Rollable = Transform[str, SuggestedRoll(_rollable, notation.ROLLABLE_WORDS)]
AptitudeName = Transform[str, SuggestedRoll(lambda *_: list(notation.APTITUDES), APTITUDE_WORDS)]
SpecialityName = Transform[str, Suggested(_specialities, SPECIALITY_WORDS)]
AtoutName = Transform[str, Suggested(_atouts)]
WeaponName = Transform[str, Suggested(lambda *_: WEAPON_LABELS, WEAPON_WORDS)]
Played = Transform[str, Suggested(played)]
SeveralPlayed = Transform[str, SuggestedList(played)]
Filed = Transform[str, Suggested(lambda ctx, given: [*played(ctx, given), *roster.reserve(ctx)])]
Reserved = Transform[str, Suggested(lambda ctx, _: list(roster.reserve(ctx)))]
Magisters = Transform[str, SuggestedList(living)]
Held = Transform[str, Suggested(lambda ctx, _: [each.sheet.name for each in roster.held_by(ctx, ctx.user)])]
Anyone = Transform[str, Suggested(everyone)]
InStory = Transform[str, Suggested(lambda ctx, _: list(roster.in_story(ctx)))]

Difficulty = Range[int, EASY, IMPOSSIBLE]
RolledDifficulty = Range[int, 1, HARDEST]
Amount = Range[int, 1, 999]
Points = Range[int, 0, 999]
Name = Transform[str, FreeName(MAX_NAME)]
Remark = Transform[str, FreeText(MAX_NOTE)]
Passage = Transform[str, FreeProse(MAX_PASSAGE)]
Seance = Range[int, 0, 99999]
