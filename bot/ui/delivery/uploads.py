"""Turn the files of a command or a form into pictures, before its use case runs."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord

from bot.core.actions import Call
from bot.core.reading.texts import clean_line
from bot.db.errors import StorageError
from bot.model.pictures import Picture
from bot.pictures.intake import Incoming, Intake
from bot.ui.drawing import forms

from .requests import Interaction, download

_INTAKE = "intake"

FILE_FORMS: dict[str, Callable[[Interaction, discord.Attachment], Awaitable[Call]]] = {}
"""By verb, the forms whose one file is no picture, and what makes a call of it."""


def intake(interaction: Interaction) -> Intake:
    """What it takes is removed again if the interaction changes nothing and asks nothing."""
    new = Intake(interaction.client.dispatcher.game.store, interaction.guild_id or 0, interaction.user.id)
    return cast(Intake, interaction.extras.setdefault(_INTAKE, new))


def with_picture(
    interaction: Interaction, image: discord.Attachment | None, call: Callable[[Picture | None], Call]
) -> Call | Callable[[], Awaitable[Call]]:
    """For ``play``, from a command's option."""
    if image is None:
        return call(None)

    async def source() -> Call:
        return call(*await taken(interaction, [image]))

    return source


async def taken(interaction: Interaction, files: Sequence[discord.Attachment]) -> tuple[Picture, ...]:
    return tuple(await intake(interaction).take([_incoming(each) for each in files])) if files else ()


async def with_form_pictures(interaction: Interaction, call: Call) -> Call:
    """Each of its form's file fields then holds the pictures' files, for ``pictures.uploaded``."""
    data = cast(dict[str, Any], interaction.data)
    if not (fields := forms.attached(data)):
        return call
    name, form = next(each for each in call.kwargs.items() if isinstance(each[1], dict))
    for field, files in fields.items():
        # See pyproject.toml for the private attribute.
        attachments = [discord.Attachment(data=each, state=interaction._state) for each in files]
        if receive := FILE_FORMS.get(call.action.verb):
            return await receive(interaction, attachments[0])
        form = form | {field: "\n".join(each.file for each in await taken(interaction, attachments))}
    return replace(call, kwargs={**call.kwargs, name: form})


async def abandon(interaction: Interaction) -> None:
    """If this fails too, the pictures go once they have waited in vain."""
    if _INTAKE in interaction.extras:
        with suppress(StorageError, ConnectionError):
            await intake(interaction).abandon()


def _incoming(file: discord.Attachment) -> Incoming:
    return Incoming(clean_line(file.filename), file.size, partial(download, file))
