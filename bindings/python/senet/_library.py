"""The C library that the wheel carries."""

from __future__ import annotations

import ctypes
import functools
import sys
from pathlib import Path

_FILES = {"win32": "senet.dll", "darwin": "libsenet.dylib"}


@functools.cache
def load() -> ctypes.CDLL:
    """Load it on first use, so that a program may import senet and then fork."""
    library = ctypes.CDLL(str(Path(__file__).with_name(_FILES.get(sys.platform, "libsenet.so"))))
    pointer = ctypes.c_void_p
    library.senet_open.argtypes, library.senet_open.restype = [], pointer
    library.senet_ask.argtypes, library.senet_ask.restype = [pointer, ctypes.c_char_p], pointer
    library.senet_free.argtypes, library.senet_free.restype = [pointer], None
    library.senet_close.argtypes, library.senet_close.restype = [pointer], None
    return library


def ask(handle: int, line: str) -> str:
    """Return an engine's reply."""
    # C would end the line at a NUL. The byte 0xFF gets the same refusal as one.
    reply = load().senet_ask(handle, line.encode(errors="surrogatepass").replace(b"\0", b"\xff"))
    try:
        return ctypes.string_at(reply).decode()
    finally:
        load().senet_free(reply)
