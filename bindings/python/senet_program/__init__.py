"""The senet program that the wheel carries, and the commands that run it.

It is apart from the package senet so that a command does not wait for Gymnasium to load.
"""

import os
import signal
import sys
from typing import NoReturn

PROGRAM = os.path.join(os.path.dirname(os.path.abspath(__file__)), "senet.exe" if sys.platform == "win32" else "senet")


def senet(*first: str) -> NoReturn:
    """Become the program, with some words before this command's arguments."""
    arguments = [PROGRAM, *first, *sys.argv[1:]]
    if sys.platform == "win32":  # which cannot replace a process
        import subprocess

        signal.signal(signal.SIGINT, lambda *_: None)  # the program gets it too
        sys.exit(subprocess.call(arguments))
    else:
        for ignored_by_python in signal.SIGPIPE, signal.SIGXFSZ:
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execv(PROGRAM, arguments)


def solve() -> NoReturn:
    """The command solve."""
    senet("solve")


def analyze() -> NoReturn:
    """The command analyze."""
    senet("analyze")
