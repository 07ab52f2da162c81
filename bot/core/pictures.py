"""Uploaded pictures, as a use case meets them."""

import re

from bot.db.pictures import Pictures
from bot.model.pictures import FILE, Picture
from bot.model.storing.visiting import pictures_at
from ordo_rules.errors import require

from .actions import Form
from .context import Context

_UPLOADED = re.compile(rf"({FILE}\n?)+")


def kept(ctx: Context) -> Pictures:
    """The bytes of this server's."""
    return ctx.work.archive.pictures(ctx.work.server.id)


def uploaded(ctx: Context, form: Form, name: str) -> tuple[Picture, ...]:
    """Those of a form's ``picture_field``."""
    value = form.get(name, "")
    return tuple(Picture(file, ctx.user) for file in value.splitlines()) if is_upload(value) else ()


def is_upload(value: str) -> bool:
    return bool(_UPLOADED.fullmatch(value))


async def require_kept(ctx: Context) -> None:
    """A Confirmer may come after its pictures have stopped waiting. An undo, or a copy, does with what is left."""
    changes = ctx.work.entry.changes if ctx.click and ctx.work.entry and not ctx.work.undone else ()
    if brought := {file for each in changes for file in pictures_at(each.kind, each.path, each.after)}:
        missing = brought - (await kept(ctx).sizes()).keys()
        require(not missing or missing <= await kept(ctx).named(), "pictures-expired")
