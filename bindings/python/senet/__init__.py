"""A strong opponent for the board game Senet, under your own rules.

>>> import senet
>>> senet.Engine(rules="standard").best("20,24,26/22,25 s", 1)
'25x26'
"""

from __future__ import annotations

import json
import weakref
from collections.abc import Iterable
from typing import Literal, cast

from . import _library
from ._analysis import Analysis, Move, Throw, Value

__all__ = ["Analysis", "Engine", "Level", "Move", "SenetError", "Throw", "Value"]

Level = Literal["random", "easy", "medium", "positional", "hard", "perfect"]


class SenetError(ValueError):
    """The engine refused a request. The message names the cause."""


class Engine:
    """An opponent with settings of its own. Any thread may use it.

    A position is the cones' squares, the spools', and who throws: "20,24,26/22,25 s".
    """

    def __init__(
        self,
        rules: str = "standard",
        *,
        level: Level = "hard",
        noise: float | None = None,
        depth: int | None = None,
        time: str | None = None,
        seed: int | None = None,
    ) -> None:
        """Open an engine for a rule set, such as "kendall,pieces=5".

        noise is the share of choices made at random, and seed makes those repeatable.
        depth, in throws, and time, such as "250ms", limit a search.
        """
        self._handle: int = _library.load().senet_open()
        self._close = weakref.finalize(self, _library.load().senet_close, self._handle)
        settings = {"rules": rules, "level": level, "noise": noise, "depth": depth, "time": time, "seed": seed}
        for name, value in settings.items():
            if value is not None:
                self._request(f"{name} {value}")

    def ask(self, line: str) -> str:
        """Return the reply to a line of the protocol, which may be "error CAUSE"."""
        return _library.ask(self._handle, line)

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
        return int(self._request(f"pick {side} " + "".join(p.replace(";", ",") + ";" for p in positions)))

    def close(self) -> None:
        """Release the engine now, and stop its search. Later requests are refused."""
        self._close()

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(self, line: str) -> str:
        reply = self.ask(line)
        if reply.startswith("error "):
            raise SenetError(reply.removeprefix("error "))
        return reply
