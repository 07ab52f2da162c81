"""A picture's address. Discord fetches it and the bot never does; one that Discord refused would cost a card."""

from typing import Annotated

from pydantic import StringConstraints

MAX_LINK = 1000
LINK = (
    r"^https://([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.){1,8}[a-z][a-z0-9-]{0,22}[a-z0-9](:[1-9][0-9]{0,3})?"
    r"/([A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*$"
)

Link = Annotated[str, StringConstraints(max_length=MAX_LINK, pattern=rf"^$|{LINK}")]
"""Empty for none."""
