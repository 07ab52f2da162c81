"""Running typst away from the bot.

typst releases the GIL, but a process that has used it keeps 35 MiB at once, and 65 MiB after many renders.
So each render gets a process of its own, which gives everything back when it ends.
"""

import asyncio
import json
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

TIMEOUT_SECONDS = 30

_HERE = Path(__file__).parent
# Renders queue here, one at a time, and never hold up the default executor. A thread rather than asyncio's own
# subprocesses, which Windows' selector loop lacks.
_QUEUE = ThreadPoolExecutor(max_workers=1, thread_name_prefix="typst")


class RenderError(RuntimeError):
    """typst failed, or took too long."""


async def render(template: str, data: Mapping[str, object], output: Literal["pdf", "png"]) -> bytes:
    """Compile one of this package's templates, which reads `data` as JSON from `sys.inputs.data`."""
    # A pipe keeps a sheet's secrets out of the process list. "replace" is for lone surrogates, which typst refuses.
    payload = json.dumps(data, ensure_ascii=False, allow_nan=False).encode(errors="replace")
    return await asyncio.get_running_loop().run_in_executor(_QUEUE, _run_worker, template, payload, output)


def _run_worker(template: str, payload: bytes, output: str) -> bytes:
    command = [sys.executable, "-P", str(_HERE / "worker.py"), str(_HERE / template), output]
    try:
        done = subprocess.run(command, input=payload, capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise RenderError(f"{template} took more than {TIMEOUT_SECONDS} s") from None
    if done.returncode:
        raise RenderError(f"{template} ended with code {done.returncode}: {done.stderr.decode(errors='replace')}")
    return done.stdout
