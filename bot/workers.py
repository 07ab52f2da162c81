"""A child process for work that is heavy or may go wrong. It gives all its memory back when it ends.

A request and an answer are each a line with a length, then that many bytes.
"""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

# Wherever the bot was imported from, and nothing from the current folder.
_START = """import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
runpy.run_module(sys.argv.pop(1), run_name='__main__')"""


class Worker:
    """It stays for ``idle`` seconds after a request, since starting one may take longer than the work.

    It is driven from a thread, because Windows' selector loop has no subprocesses.
    """

    def __init__(self, module: str, *arguments: str, timeout: float, idle: float) -> None:
        self._command = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1]), module, *arguments]
        self._timeout, self._idle = timeout, idle
        self._lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None
        self._dismissal: threading.Timer | None = None
        atexit.register(self._dismiss)

    def ask(self, request: bytes) -> bytes | None:
        """It blocks. None if the worker took too long, or died."""
        with self._lock:
            if self._dismissal:
                self._dismissal.cancel()
            if self.process is None or self.process.poll() is not None:
                self._stop()
                self.process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            deadline = _after(self._timeout, self.process.kill)
            answer = _exchange(self.process, request)
            deadline.cancel()
            self._dismissal = _after(self._idle, self._dismiss)
            if answer is None:
                self._stop()
            return answer

    def _dismiss(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:  # closes its pipes, and waits for it
                process.kill()


def serve(answer: Callable[[bytes], bytes]) -> None:
    """The worker's side."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which first finishes what it has in hand
    while (request := _receive(sys.stdin.buffer)) is not None:
        _send(sys.stdout.buffer, answer(request))


def restrain(memory: int) -> None:
    """A worker gives way to the bot, and gets a ``MemoryError`` past so many bytes. Windows and macOS have no cap."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


def _exchange(process: subprocess.Popen[bytes], request: bytes) -> bytes | None:
    assert process.stdin and process.stdout
    with suppress(OSError):
        _send(process.stdin, request)
        return _receive(process.stdout)
    return None


def _send(pipe: IO[bytes], content: bytes) -> None:
    pipe.write(b"%d\n" % len(content))
    pipe.write(content)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes | None:
    """None if the other side has ended."""
    if not (line := pipe.readline().strip()).isdigit():
        return None
    content = pipe.read(int(line))
    return content if len(content) == int(line) else None


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
