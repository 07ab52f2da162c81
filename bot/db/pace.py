"""Long work that lets commands through."""

import asyncio
import time

_TURN = 0.002  # seconds of work between two pauses


class Pace:
    """Shares the event loop with the commands, from a loop that would otherwise never wait."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    async def pause(self) -> None:
        if time.monotonic() - self._since > _TURN:
            await asyncio.sleep(0.001)  # not 0, so that the database's threads get the interpreter too
            self._since = time.monotonic()
