"""Discord's time, which a test can move forward. The bot can read it from the ids that it is sent."""

import itertools
import time

_EPOCH = 1420070400
_serial = itertools.count()


def snowflake(ahead: float = 0) -> str:
    return str(int((time.time() + ahead - _EPOCH) * 1000) << 22 | next(_serial) % (1 << 22))


class Clock:
    def __init__(self) -> None:
        self.ahead = 0.0

    def snowflake(self) -> str:
        return snowflake(self.ahead)

    def age(self, key: str) -> float:
        """Seconds since this id was made."""
        return time.time() + self.ahead - _EPOCH - (int(key) >> 22) / 1000
