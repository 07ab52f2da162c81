"""The process that runs typst: `worker.py TEMPLATE`.

For each line of JSON on stdin, it writes a line with a length, then that many bytes: the PDF, or typst's diagnostic.
"""

import re
import signal
import sys
from functools import cache

import typst

# Anything but Latin, Greek, Cyrillic and common punctuation, which typst's own fonts cover.
_OTHER_SCRIPTS = re.compile(r"[^\x00-\u04ff\u1e00-\u22ff]")


@cache
def compiler(template: str, host_fonts: bool) -> typst.Compiler:
    """Scanning the host's fonts is slow, but the only chance for an emoji or a Chinese name."""
    return typst.Compiler(template, ignore_system_fonts=not host_fonts)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which first finishes what it has in hand
    for line in sys.stdin.buffer:
        data = line.decode()
        try:
            answer = compiler(sys.argv[1], bool(_OTHER_SCRIPTS.search(data))).compile(sys_inputs={"data": data})
        except typst.TypstError as error:
            answer = error.diagnostic.encode()
        assert isinstance(answer, bytes)
        sys.stdout.buffer.write(b"%d\n%b" % (len(answer), answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
