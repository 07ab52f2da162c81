"""A person's own data as a file, and the question that comes before erasing it."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Any

import orjson

from bot.db.pictures import Pictures
from bot.features.privacy import own_data
from bot.features.privacy.own_data import ErasureQuestion, OwnData, OwnEntry, OwnRecords
from bot.features.sheets import sheet_file
from bot.model.phrases import term
from bot.pictures import packing
from bot.ui.drawing.posts import Post, Tone, Upload
from bot.ui.drawing.renderer import DANGER, Renderer, draw
from bot.ui.drawing.wording import Wording
from bot.ui.pieces import picture_files
from ordo_rules.character import Character
from ordo_rules.errors import require

_NAME = "ordo-privacy.json"


@draw.register
def draw_erasure_question(view: ErasureQuestion, renderer: Renderer) -> Post:
    confirm = renderer.button(renderer.label("button-confirm"), own_data.answer_erasure(True), style=DANGER)
    cancel = renderer.button(renderer.label("button-cancel"), own_data.answer_erasure(False))
    return Post([renderer.say("confirm-erase")], [confirm, cancel], Tone.WAITING)


@draw.register
def draw_own_data(view: OwnData, renderer: Renderer) -> Post:
    sent: dict[int, set[str]] = {}  # their pictures' files, by server

    async def make(limit: int) -> tuple[str, bytes]:
        content = await _json(view, renderer.label, sent)
        if len(content) <= limit:
            return _NAME, content
        packed = await asyncio.to_thread(gzip.compress, content)
        require(len(packed) <= limit, "own-data-too-large")
        return f"{_NAME}.gz", packed

    async def sequel(limit: int) -> AsyncIterator[tuple[str, tuple[str, bytes] | None]]:
        found = [await packing.found(Pictures(view.store.query, server), files) for server, files in sent.items()]
        if pictures := list({each.file: each for kept in found for each in kept}.values()):
            parts = packing.split(pictures, min(limit, picture_files.LARGEST))
            async for each in picture_files.following(renderer.say, "own-pictures", "ordo", parts):
                yield each

    return Post([renderer.say("own-data")], upload=Upload(make, sequel=sequel))


async def _json(view: OwnData, say: Wording, sent: dict[int, set[str]]) -> bytes:
    loges: list[dict[str, Any]] = []
    async for part in view.parts():
        if isinstance(part, OwnRecords):
            loges.append(_own_records(part, view.user))
        else:
            loges[-1]["deleted_characters"] += map(_sheet, part.deleted)
            loges[-1]["earlier_texts"] += (each for each in part.replaced if each not in loges[-1]["earlier_texts"])
            # Encoded at once, on one line: a long journal would be heavy as objects.
            loges[-1]["journal"].append(orjson.Fragment(orjson.dumps(_own_entry(part, view.user, say)).decode()))
        sent.setdefault(int(loges[-1]["server"]), set()).update(part.pictures)
    return orjson.dumps({"user": str(view.user), "loges": loges}, option=orjson.OPT_INDENT_2)


def _own_records(held: OwnRecords, user: int) -> dict[str, Any]:
    return {
        "server": str(held.server),
        "loge": held.loge.name,
        "orator": user in held.loge.orators,
        "characters": [_sheet(each) for each in held.characters],
        "deleted_characters": [],
        "borrowed": held.borrowed,
        "drafts": [each.fields | ({"left_over": each.unread} if each.unread else {}) for each in held.drafts],
        "atout_uses": [{"entry": each.id, "character": each.character, "atout": each.atout} for each in held.uses],
        "texts": held.texts,
        "earlier_texts": [],
        "journal": [],
    }


def _own_entry(own_entry: OwnEntry, user: int, say: Wording) -> dict[str, Any]:
    entry = own_entry.entry
    own = {"as": entry.actor.name, "channel": str(entry.channel)} if entry.actor.id == user else {}
    story = entry.story if own_entry.readable or not entry.story else [term("secret-action")]
    when = datetime.fromtimestamp(entry.at, UTC)
    return {"number": entry.number, "at": when, "action": entry.action, **own, "story": say.inline(story)}


def _sheet(sheet: Character) -> Any:
    return orjson.loads(sheet_file.write(sheet))
