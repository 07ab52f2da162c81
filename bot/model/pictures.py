"""How a record refers to an uploaded picture. Its bytes are kept apart, once for each server."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from pydantic import StringConstraints

from .values import UserId

MAX_KEPT = 500  # by a server
MAX_UPLOAD = 30 << 20  # bytes
MAX_MEGAPIXELS = 65
MAX_SIDE = 2048  # pixels, once it is kept
MAX_STORED = 1_000_000  # bytes: ten fit the smallest of Discord's limits on a message
MAX_SHOWN = 10  # in one message

FILE = r"[0-9a-f]{32}\.(jpg|png)"
PictureFile = Annotated[str, StringConstraints(pattern=rf"^({FILE})?$")]
"""A digest of the bytes that are kept, with their extension."""


@dataclass(frozen=True, slots=True)
class Picture:
    """When whoever uploaded it is erased, it leaves its list, or else becomes ``ERASED``, which is false."""

    file: PictureFile
    by: UserId

    def __bool__(self) -> bool:
        return bool(self.file)


ERASED = Picture("", 0)


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
