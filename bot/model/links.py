"""A picture's address. Discord fetches it and the bot never does; one that Discord refused would cost a card."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import StringConstraints

MAX_LINK = 1000
LINK = (
    r"^https://([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.){1,8}[a-z][a-z0-9-]{0,22}[a-z0-9](:[1-9][0-9]{0,3})?"
    r"/([A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*$"
)

Link = Annotated[str, StringConstraints(max_length=MAX_LINK, pattern=rf"^$|{LINK}")]
"""Empty for none."""

_DISCORD_SITE = re.compile(r"(\w+\.)?discord(app)?\.com")
_PICTURE = re.compile(r"[.=](png|jpe?g|jfif|gif|webp|avif)\b", re.IGNORECASE)
_PICTURE_HOST = re.compile(r"(i|img|images?|cdn|media|static|assets|avatars?|lh|tse|encrypted-tbn)[0-9]*[.-]")
_PAGE_OF_A_PICTURE = re.compile(r"/wiki/|/blob/|/imgres|/search|/url$|\.html?$", re.IGNORECASE)


def picture_fault(link: str) -> str | None:
    """Why Discord would not show it for long, if at all, as far as the address alone tells."""
    if not link:
        return None
    parts = urlsplit(link)
    if parts.path.startswith("/ephemeral-attachments/"):
        return "link-ephemeral"
    if _DISCORD_SITE.fullmatch(parts.netloc) and parts.path.startswith("/channels/"):
        return "link-to-message"
    looks_so = _PICTURE.search(f"{parts.path}?{parts.query}") or _PICTURE_HOST.match(parts.netloc)
    return None if looks_so and not _PAGE_OF_A_PICTURE.search(parts.path) else "link-to-page"
