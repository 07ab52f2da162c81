"""Giving back the memory that large files and changes took, which a quiet process would otherwise keep."""

import asyncio
import gc
import sys

LARGE = 2 << 20  # bytes
MANY = 200  # records changed at once
_DELAY = 1  # seconds, by which the interaction has let go of them


def release_soon() -> None:
    asyncio.get_running_loop().call_later(_DELAY, _release)


def _release() -> None:
    """A request that was sent is a cycle, and glibc keeps the large blocks that are freed."""
    gc.collect(1)
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none
            trim(0)
