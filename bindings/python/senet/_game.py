"""The class Game."""

from __future__ import annotations

import copy
import functools
import random

from . import _drawing
from ._analysis import LegalThrow
from ._engine import Engine, SenetError

_NAMES = {"c": "Cones", "s": "Spools"}

# Games under the same rules share one child process.
_engine_for = functools.lru_cache(maxsize=8)(Engine)


class Game:
    """A game on the thirty squares, played a step at a time: throw, and then play a move.

    >>> game = Game("standard,pieces=3", seed=1)
    >>> while not game.over:
    ...     _ = game.throw()
    ...     game.play(game.legal_moves()[0])
    """

    position: str  # before the throw
    thrown: int | None  # None until the throw is made
    result: float | None  # the cones' score: 1, 0, or 0.5 for a draw. None until the game is over

    def __init__(self, rules: str | Engine = "standard", position: str = "start", *, seed: int | None = None) -> None:
        """Begin under a rule set, or under those of an engine. seed makes the throws repeatable."""
        self._engine = rules if isinstance(rules, Engine) else _engine_for(rules)
        self._random = random.Random(seed)
        self._reach(position)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.result is not None

    @property
    def turn(self) -> str:
        """Who throws or moves: "c" or "s"."""
        return self.position.split()[1]

    @property
    def board(self) -> list[int]:
        """The 30 squares as Engine.values takes them: 1 for the side whose turn it is, and -1 for the other."""
        held, turn = _drawing.sides(self.position), self.turn
        return [0 if square not in held else 1 if held[square] == turn else -1 for square in range(1, 31)]

    def throw(self, number: int | None = None) -> int:
        """Throw, or take the number that was thrown elsewhere, and return it."""
        self._expect(thrown=False)
        numbers = [throw["throw"] for throw in self._throws]
        if number is None:
            number = self._random.choices(numbers, [throw["odds"] for throw in self._throws])[0]
        elif number not in numbers:
            raise SenetError(f"{number!r} is not a throw: these rules have {', '.join(map(str, numbers))}")
        self.thrown = int(number)
        return self.thrown

    def legal_moves(self) -> list[str]:
        """Return the moves of the throw that was made. A lost throw has the one move "pass", and a finished game none."""
        if not self.over:
            self._expect(thrown=True)
        return [move["move"] for throw in self._throws if throw["throw"] == self.thrown for move in throw["moves"]]

    def play(self, move: str) -> None:
        """Make one of the legal moves."""
        self._expect(thrown=True)
        self._reach(self._engine.after(self.position, f"{self.thrown}:{move}"))

    def copy(self) -> Game:
        """Return a game that goes on by itself. It has the same throws to come."""
        other = Game.__new__(type(self))
        other.__dict__.update(self.__dict__, _random=copy.copy(self._random))
        return other

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()  # with no new child process

    def __str__(self) -> str:
        return _drawing.text(self.position, self._caption())

    def __repr__(self) -> str:
        return f"<senet.Game {self.position}: {self._caption()}>"

    def _repr_svg_(self) -> str:
        return _drawing.svg(self.position, self._caption())

    def _caption(self) -> str:
        if self.result is not None:
            state = {1.0: "Cones win", 0.0: "Spools win"}.get(self.result, "A draw")
        else:
            state = _NAMES[self.turn] + (f" to move {self.thrown}" if self.thrown else " to throw")
        return ", ".join([state, *self.position.split()[2:]])

    def _reach(self, text: str) -> None:
        position, _, score = self._engine._request(f"_position {text}").partition("|")
        self._throws: list[LegalThrow] = self._engine.moves(position)
        self.position, self.thrown, self.result = position, None, float(score) if score else None

    def _expect(self, thrown: bool) -> None:
        if self.over:
            raise SenetError("the game is already over")
        if thrown != (self.thrown is not None):
            raise SenetError("there is no move before a throw" if thrown else f"a {self.thrown} has been thrown: play a move")
