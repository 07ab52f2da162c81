"""A person's own data as a file, and the question that comes before erasing it."""

import asyncio
import gzip
from datetime import UTC, datetime
from typing import Any

import orjson

from bot.game.custody import privacy
from bot.game.custody.privacy import Deed, ErasureQuestion, Holdings, OwnData
from bot.game.sheets import sheet_file
from bot.model.phrases import term
from bot.ui.posts import Post, Tone, Upload
from bot.ui.scene import DANGER, Scene, draw
from bot.ui.voice import Voice
from ordo_rules.character import Character
from ordo_rules.errors import require

_NAME = "ordo-privacy.json"


@draw.register
def _(view: ErasureQuestion, scene: Scene) -> Post:
    confirm = scene.button(scene.label("button-confirm"), privacy.answer_erasure(True), style=DANGER)
    cancel = scene.button(scene.label("button-cancel"), privacy.answer_erasure(False))
    return Post([scene.say("confirm-erase")], [confirm, cancel], Tone.WAITING)


@draw.register
def _(view: OwnData, scene: Scene) -> Post:
    async def make(limit: int) -> tuple[str, bytes]:
        content = await _json(view, scene.label)
        if len(content) <= limit:
            return _NAME, content
        packed = await asyncio.to_thread(gzip.compress, content)
        require(len(packed) <= limit, "own-data-too-large")
        return f"{_NAME}.gz", packed

    return Post([scene.say("own-data")], upload=Upload(make))


async def _json(view: OwnData, say: Voice) -> bytes:
    loges: list[dict[str, Any]] = []
    async for part in view.parts():
        if isinstance(part, Holdings):
            loges.append(_holdings(part, view.user))
        else:
            loges[-1]["deleted_characters"] += map(_sheet, part.deleted)
            # Encoded at once, on one line: a long journal would be heavy as objects.
            loges[-1]["journal"].append(orjson.Fragment(orjson.dumps(_deed(part, view.user, say)).decode()))
    return orjson.dumps({"user": str(view.user), "loges": loges}, option=orjson.OPT_INDENT_2)


def _holdings(held: Holdings, user: int) -> dict[str, Any]:
    return {
        "server": str(held.server),
        "loge": held.loge.name,
        "orator": user in held.loge.orators,
        "characters": [_sheet(each) for each in held.characters],
        "deleted_characters": [],
        "borrowed": held.borrowed,
        "drafts": [each.fields for each in held.drafts],
        "atout_uses": [{"entry": each.id, "character": each.character, "atout": each.atout} for each in held.uses],
        "journal": [],
    }


def _deed(deed: Deed, user: int, say: Voice) -> dict[str, Any]:
    entry = deed.entry
    own = {"as": entry.actor.name, "channel": str(entry.channel)} if entry.actor.id == user else {}
    story = entry.story if deed.readable or not entry.story else [term("secret-action")]
    when = datetime.fromtimestamp(entry.at, UTC)
    return {"number": entry.number, "at": when, "action": entry.action, **own, "story": say.inline(story)}


def _sheet(sheet: Character) -> Any:
    return orjson.loads(sheet_file.write(sheet))
