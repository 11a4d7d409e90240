"""The senet program, as a child process that answers a line with a line."""

from __future__ import annotations

import errno
import os
import subprocess
import sys
import weakref
from subprocess import PIPE
from typing import IO, cast

from senet_program import PROGRAM

_CHUNK = 1 << 16

if sys.platform == "win32":
    from concurrent.futures import ThreadPoolExecutor, wait

    _FLAGS = subprocess.CREATE_NO_WINDOW

    def _read(pipe: IO[bytes]) -> bytes:
        """Read on another thread, since Ctrl-C does not end a read here."""
        thread = ThreadPoolExecutor(1)
        reading = thread.submit(pipe.read, _CHUNK)
        thread.shutdown(wait=False)
        while not wait([reading], 0.05).done:
            pass
        return reading.result()

else:
    _FLAGS = 0

    def _read(pipe: IO[bytes]) -> bytes:
        return pipe.read(_CHUNK)


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    if os.getpid() == owner:
        process.kill()
        process.wait()
    else:  # a fork, which must leave it running
        process.returncode = 0


def _release(process: subprocess.Popen[bytes], owner: int) -> None:
    _stop(process, owner)
    for pipe in process.stdin, process.stdout:
        cast(IO[bytes], pipe).close()


class Child:
    """It serves one thread at a time. Any thread may stop it."""

    def __init__(self) -> None:
        self._owner = os.getpid()
        # With no buffers, a fork has none to flush.
        self._process = subprocess.Popen([PROGRAM, "child"], bufsize=0, stdin=PIPE, stdout=PIPE, creationflags=_FLAGS)
        self._input, self._output = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        self._release = weakref.finalize(self, _release, self._process, self._owner)

    def usable(self) -> bool:
        """Return false in a fork, and once Python has begun to exit."""
        return self._owner == os.getpid() and self._release.alive

    def ask(self, line: bytes) -> bytes:
        """Return the reply to a line that has no break in it. Raise a BrokenPipeError if the program has ended."""
        if self._process.poll() is not None:  # a write would send SIGPIPE, which the host may not ignore
            raise BrokenPipeError
        unsent = line + b"\n"
        try:
            while unsent:
                unsent = unsent[self._input.write(unsent):]
        except OSError as error:
            if error.errno != errno.EINVAL:  # which is Windows' word for it
                raise
        reply = b""
        while not reply.endswith(b"\n"):
            if not (more := _read(self._output)):
                raise BrokenPipeError
            reply += more
        return reply[:-1]

    def stop(self) -> int:
        """End the program, and return its exit status."""
        _stop(self._process, self._owner)
        return self._process.returncode
