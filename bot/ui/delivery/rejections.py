"""What Discord found wrong with a request, for the log. Its messages may quote a player's text, and are left out."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

import discord

from . import custom_ids

_MOST = 10  # fields


def faulty_fields(error: BaseException, names: Sequence[str] = ()) -> str:
    """Each field's path and error code. ``names`` stand for the places in a request that is a list."""
    tree = getattr(error, "_errors", None) if isinstance(error, discord.HTTPException) else None  # see pyproject.toml
    named = {names[int(key)] if key.isdecimal() and names else key: each for key, each in (tree or {}).items()}
    return "; ".join(list(_leaves(named, ()))[:_MOST])


def _leaves(tree: dict[str, Any], path: tuple[str, ...]) -> Iterator[str]:
    for key, below in tree.items():
        if key == "_errors":
            yield from (f"{'.'.join(path) or 'body'}: {each.get('code')}" for each in below)
        elif isinstance(below, dict):
            yield from _leaves(below, (*path, key))


def described(error: BaseException) -> str:
    """The error's own text may hold a token."""
    status, code, fields = getattr(error, "status", "-"), getattr(error, "code", "-"), faulty_fields(error)
    return f"{type(error).__name__}, HTTP {status}, code {code}" + (f" ({fields})" if fields else "")


def asked_in(interaction: discord.Interaction[Any]) -> str:
    """The command or the verb, without its options."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    control = custom_ids.read(cast(dict[str, Any], interaction.data or {}).get("custom_id", ""))
    return f"the control {control.verb}" if control else "an interaction"
