"""Senet for Gymnasium: gymnasium.make("senet:Senet-v0", rules="pieces=3", opponent="medium")."""

from __future__ import annotations

import operator
import os
from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _drawing
from ._engine import Engine, Level, SenetError

PASS = 30  # the action of a lost throw, or of waiting in the water

_SEEN = 33  # numbers in an observation
_BYTE = np.dtype(np.int8)


class SenetEnv(gymnasium.Env[NDArray[np.int8], int]):
    """One side's throws in a game against a level.

    An observation is the 30 squares, with 1 for the agent's pieces and -1 for the others; the throw; and under
    bell, each side's points. An action is the index of the square to move from, or PASS. One that is not legal
    gives up the game. The reward comes at the end: 1 for a win, -1 for a loss, and 0 for a draw.

    info has action_mask and position. After a step it has loss too, the winning chance that the action gave
    up against the best, and exact, which is false if that is an estimate.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        rules: str = "standard",
        opponent: Level = "hard",
        *,
        side: Literal["c", "s"] = "c",
        noise: float | None = None,
        depth: int | None = None,
        db: str | os.PathLike[str] | None = None,
        net: str | os.PathLike[str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """The agent plays side, and the cones open. noise, depth, db and net are as for Engine."""
        if side not in ("c", "s"):
            raise SenetError(f'{side!r} is not a side: give "c" for cones or "s" for spools')
        self._engine = Engine(rules, level=opponent, noise=noise, depth=depth, db=db, net=net)
        # Unlike start(), this refuses mehen.
        self._start = self._position = self._engine._request("_position start").partition("|")[0]
        self._side, self._seed, self._count, self._throw = "cs".index(side), 0, 0, "0"
        self._steps = ""  # the last reply, which may have the next few
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(PASS + 1)
        low, high = np.array([[-1] * 30 + [0, 0, 0], [1] * 30 + [6, 7, 7]], np.int8)
        self.observation_space = gymnasium.spaces.Box(low, high, dtype=np.int8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Begin a game, and play until the agent has thrown."""
        super().reset(seed=seed)
        self._seed, self._count, over = int(self.np_random.integers(1 << 63)), 0, True
        while over:  # the other side can win a tiny game in its first turn
            self._position, self._throw, self._steps = self._start, "0", ""
            observation, _, over, _, info = self._advance(PASS)
        del info["loss"], info["exact"]
        return observation, info

    def step(self, action: int) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Make a move, and play until the agent has thrown again."""
        if self._throw == "0":
            raise gymnasium.error.ResetNeeded("no game is in progress: call reset")
        if not 0 <= operator.index(action) <= PASS:
            raise SenetError(f"an action is from 0 to {PASS}, not {action}")
        return self._advance(int(action))

    def render(self) -> str | None:  # type: ignore[override]  # a frame is of any type
        """Return the board as text, in the mode ansi."""
        caption = "The game is over" if self._throw == "0" else f"{'cs'[self._side]} to move {self._throw}"
        return _drawing.text(self._position, caption) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Release the engine."""
        self._engine.close()

    def _advance(self, action: int) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        step = f";{self._count} {action}|"
        if step not in self._steps:
            request = f"_step {self._seed} {self._count} {self._side} {self._throw} {action} {self._position}"
            self._steps = self._engine._request(request)
        view, loss, exact, score, self._throw, self._position, _ = self._steps.partition(step)[2].split("|", 6)
        self._count += 1
        numbers = np.frombuffer(bytearray.fromhex(view), _BYTE)
        info = {"action_mask": numbers[_SEEN:], "loss": float(loss), "exact": exact == "true", "position": self._position}
        return numbers[:_SEEN], 2 * float(score) - 1 if score else 0.0, score != "", False, info


# Some rule sets allow a game that never ends. The wrappers that are left out would only slow each step.
gymnasium.register("Senet-v0", "senet.env:SenetEnv", max_episode_steps=5000, order_enforce=False, disable_env_checker=True)
