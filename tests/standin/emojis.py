"""The application's own emojis."""

import base64
import re

from .clock import snowflake
from .limits.bounds import Problems, amount, size
from .reading import walk
from .wire import Answer, Json, error, require

_NAME = re.compile(r"\w{2,32}", re.ASCII)
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)")


class Emojis:
    def __init__(self) -> None:
        self.listed: list[Json] = []
        self.images: dict[str, bytes] = {}  # by emoji id

    def create(self, body: Json) -> Answer:
        name, image = body["name"], _IMAGE.fullmatch(body["image"])
        if not (image and _NAME.fullmatch(name)):
            require(f"invalid emoji name or image: {name!r}")
        if any(each["name"] == name for each in self.listed):  # two processes may race to this
            return error(400, 50035, "Invalid Form Body: an emoji with this name already exists")
        content = base64.b64decode(image[1] if image else "")
        require(*size("emoji bytes", content, 1, 256 << 10), *amount("emojis", len(self.listed) + 1, 1, 2000))
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        self.listed.append(emoji := {"id": snowflake(), "name": name, "roles": [], **flags})
        self.images[emoji["id"]] = content
        return 201, emoji

    def delete(self, key: str) -> Answer:
        if (emoji := next((each for each in self.listed if each["id"] == key), None)) is None:
            return error(404, 10014, "Unknown Emoji")
        self.listed.remove(emoji)
        return 204, None

    def check(self, message: Json) -> Problems:
        """An unknown emoji in text only shows as its name, but on a control it has the whole message refused."""
        for component in walk(message):
            for each in (component, *component.get("options", ())):
                key = (each.get("emoji") or {}).get("id")
                if key and all(emoji["id"] != str(key) for emoji in self.listed):
                    yield f"unknown emoji on a control: {each['emoji']}"
