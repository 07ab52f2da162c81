"""Discord's permission bits, and the order in which a channel's overwrites apply."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

ADMINISTRATOR, MANAGE_CHANNELS, MANAGE_GUILD = 1 << 3, 1 << 4, 1 << 5
VIEW, SEND, EMBED, ATTACH, HISTORY, CONNECT = 1 << 10, 1 << 11, 1 << 14, 1 << 15, 1 << 16, 1 << 20
USE_COMMANDS, MANAGE_THREADS, SEND_IN_THREADS = 1 << 31, 1 << 34, 1 << 38
ALL_PERMISSIONS = (1 << 53) - 1
EVERYONE = VIEW | SEND | EMBED | ATTACH | HISTORY | CONNECT | USE_COMMANDS | SEND_IN_THREADS


class Overwrite(NamedTuple):
    allow: int = 0
    deny: int = 0
    is_member: bool = False


def in_channel(base: int, overwrites: Mapping[str, Overwrite], guild: str, roles: Collection[str], user: str) -> int:
    """@everyone's overwrite, then those of all the roles as one, then the member's. Without View, nothing is left."""
    if base & ADMINISTRATOR:
        return ALL_PERMISSIONS
    for targets in ((guild,), roles, (user,)) if overwrites else ():
        found = [overwrites[target] for target in targets if target in overwrites]
        for each in found:
            base &= ~each.deny
        for each in found:
            base |= each.allow
    return base if base & VIEW else base & MANAGE_GUILD
