"""The process that runs typst: `worker TEMPLATE`.

A request is JSON, and its answer the PDF, or typst's diagnostic.
"""

import re
import sys
from functools import cache

import typst

from bot import workers

# Anything but Latin, Greek, Cyrillic and common punctuation, which typst's own fonts cover.
_OTHER_SCRIPTS = re.compile(r"[^\x00-\u04ff\u1e00-\u22ff]")


@cache
def compiler(template: str, host_fonts: bool) -> typst.Compiler:
    """Scanning the host's fonts is slow, but the only chance for an emoji or a Chinese name."""
    return typst.Compiler(template, ignore_system_fonts=not host_fonts)


def _answer(request: bytes) -> bytes:
    data = request.decode()
    try:
        answer = compiler(sys.argv[1], bool(_OTHER_SCRIPTS.search(data))).compile(sys_inputs={"data": data})
    except typst.TypstError as error:
        answer = error.diagnostic.encode()
    assert isinstance(answer, bytes)
    return answer


if __name__ == "__main__":
    workers.serve(_answer)
