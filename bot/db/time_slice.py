"""Long work that lets commands through."""

import asyncio
import time
from weakref import WeakKeyDictionary

_TURN = 0.002  # seconds of work between two pauses
_PAUSE = 0.001  # not 0, so that the database's threads get the interpreter too

_pausing: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


class TimeSlice:
    """Shares the event loop with the commands, from a loop that would otherwise never wait."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    async def pause(self) -> None:
        """Long jobs pause one after another, so that ten of them take no more of the loop than one."""
        if time.monotonic() - self._since > _TURN:
            async with _pausing.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
                await asyncio.sleep(_PAUSE)
            self._since = time.monotonic()
