"""glibc gives each thread a heap of its own, where what a backup has freed is of no use to play."""

import ctypes
import platform

_M_ARENA_MAX = -8  # of mallopt(3)


def use_one_heap() -> None:
    """Before any thread starts. They take turns at the interpreter anyway."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
