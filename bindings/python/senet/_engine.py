"""The class Engine."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from ._analysis import Analysis, LegalMove, LegalThrow
from ._child import Child

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Level = Literal["random", "easy", "medium", "positional", "hard", "perfect"]

_CLOSED = b"error the engine is not open"


class SenetError(ValueError):
    """The engine refused a request, or has died. The message names the cause."""


def _ask(child: Child, line: bytes) -> bytes:
    if b"\n" in line or b"\r" in line:
        return b"error the request has a line break in it: ask one line at a time"
    return child.ask(line)


def _encoded(line: str) -> bytes:
    return line.encode(errors="surrogatepass")  # for the engine to refuse


def _listed(positions: Iterable[str]) -> str:
    return "".join(position.replace(";", ",") + ";" for position in positions)


class Engine:
    """An opponent with settings of its own. Any thread may use it.

    A position is the cones' squares, the spools', and who throws: "20,24,26/22,25 s".

    It thinks in a child process. A copy, a pickle or a fork gets one of its own, with the same settings.
    """

    _child: Child | None

    def __init__(
        self,
        rules: str = "standard",
        *,
        level: Level = "hard",
        noise: float | None = None,
        depth: int | None = None,
        time: str | None = None,
        seed: int | None = None,
        db: str | os.PathLike[str] | None = None,
        net: str | os.PathLike[str] | None = None,
    ) -> None:
        """Open an engine for a rule set, such as "kendall,pieces=5".

        noise is the share of choices made at random, and seed makes those repeatable.
        depth, in throws, and time, such as "250ms", limit a search.
        db is a folder of tables from `solve`, and net a network or an opponent file from `senet train`.
        """
        files = {b"db ": db, b"net ": net}
        settings = {"rules": rules or "standard", "level": level, "noise": noise, "depth": depth, "time": time, "seed": seed}
        self.__setstate__((
            [name + os.fsencode(Path(path).expanduser().absolute()) for name, path in files.items() if path],
            [_encoded(f"{name} {value}") for name, value in settings.items() if value is not None],
        ))
        self.version()  # a bad setting is refused now

    def ask(self, line: str) -> str:
        """Return the reply to a line of the protocol, which may be "error CAUSE"."""
        request = _encoded(line.removesuffix("\n").removesuffix("\r"))
        # A fork may have been made while another thread held the lock.
        with self._turns.setdefault(os.getpid(), threading.Lock()):
            return self._exchange(request).decode()

    def start(self) -> str:
        """Return the position that a game starts from."""
        return self._request("start")

    def moves(self, position: str) -> list[LegalThrow]:
        """Return every throw with its legal moves, or none if the game is over. It runs no search."""
        reply, throws = self._request(f"legal {position}"), []
        for throw in reply.split(" | ") if reply != "none" else []:
            heading, _, moves = throw.partition(": ")
            number, odds = heading.split()
            named = (move.split(" ", 1) for move in moves.split("; "))
            throws.append(LegalThrow(throw=int(number), odds=float(odds), moves=[LegalMove(move=m, after=p) for m, p in named]))
        return throws

    def best(self, position: str, throw: int | Literal["hide", "guess"]) -> str:
        """Return the move for a throw: "9-11", "1x4", "28-off" or "pass". In Mehen it is a number of marbles."""
        return self._request(f"best {position} {throw}")

    def analyze(self, position: str) -> Analysis:
        """Return the thrower's chance, and the moves of every throw, best first."""
        return cast(Analysis, json.loads(self._request(f"analyze {position}")))

    def after(self, position: str, turn: str) -> str:
        """Return the position after a turn such as "3:1x4"."""
        return self._request(f"after {position} {turn}")

    def pick(self, side: str, positions: Iterable[str]) -> int:
        """Return the index of the position that is best for "c" or "s", among the results of your own moves."""
        return int(self._request(f"pick {side} {_listed(positions)}"))

    def scores(self, side: str, positions: Iterable[str]) -> list[float]:
        """Return what pick goes by: how good each position is for "c" or "s", from 0 to 1."""
        return [float(score) for score in self._request(f"scores {side} {_listed(positions)}").split()]

    def values(self, boards: ArrayLike, *, estimate: bool = False) -> NDArray[np.float64]:
        """Return the thrower's exact chance on each of N × 30 boards, which have 1 for its pieces and -1 for the others.

        A board that the tables lack is refused, unless estimate is true. This needs numpy.
        """
        from ._values import values

        return values(self, boards, estimate)

    def version(self) -> str:
        """Return the engine's release."""
        return self._request("version")

    def close(self) -> None:
        """Release the engine now, and stop its search. Later requests are refused."""
        self._closed = True
        child, self._child = self._child, None
        if child:
            child.stop()

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[list[bytes], list[bytes]]:
        return self._files, self._settings

    def __setstate__(self, state: tuple[list[bytes], list[bytes]]) -> None:
        self._files, self._settings = state  # the lines that bring a new child to where this one is
        self._turns: dict[int, threading.Lock] = {}
        self._child = None
        self._closed = False

    def _request(self, line: str) -> str:
        reply = self.ask(line)
        if reply.startswith("error "):
            raise SenetError(reply.removeprefix("error "))
        return reply

    def _exchange(self, request: bytes) -> bytes:
        """Ask the child, or a new one if there is none to be trusted."""
        if self._closed:
            return _CLOSED
        child, first = self._child, []
        if child is None or not child.usable():
            child = self._child = Child()
            first = [b"parent %d" % os.getpid(), *self._files, *self._settings]
        trusted = False  # until it is known to be in step, which Ctrl-C prevents
        try:
            for line in first:
                if (reply := _ask(child, line)) != b"ok":
                    return reply
            if self._closed:  # while it started
                return _CLOSED
            reply = _ask(child, request)
            if reply == b"ok" and (settings := child.ask(b"_settings")).startswith(b"rules "):
                self._settings = settings.split(b"|")
            trusted = True
            return reply
        except BrokenPipeError:
            return _CLOSED if self._closed else b"error the engine has died, with the status %d" % child.stop()
        finally:
            if not trusted:
                self._child = None
                child.stop()
