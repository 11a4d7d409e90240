"""Engine.values, which needs numpy."""

from __future__ import annotations

import base64

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, SenetError

_AT_ONCE = 6000  # boards, which in base 64 nearly fill a line


def _packed(boards: NDArray[np.generic], first: int) -> bytes:
    """Return each side's squares as 32 bits."""
    squares = np.zeros((len(boards), 2, 32), bool)
    squares[:, 0, :30], squares[:, 1, :30] = boards == 1, boards == -1
    if np.count_nonzero(squares) != np.count_nonzero(boards):
        board, square = np.argwhere((boards != 0) & ~squares.any(axis=1)[:, :30])[0]
        raise SenetError(f"board {first + board} has {boards[board, square]} on square {square + 1}: use 1, -1 and 0")
    return np.packbits(squares, bitorder="little").tobytes()


def values(engine: Engine, array: ArrayLike, estimate: bool) -> NDArray[np.float64]:
    """Return the chance on each board."""
    try:
        boards = np.asarray(array)
    except ValueError:
        raise SenetError("the boards differ in length: each must have 30 squares") from None
    if boards.shape == (0,):
        return np.empty(0)
    if boards.ndim != 2 or boards.shape[1] != 30 or boards.dtype.kind not in "if":
        raise SenetError(f"give N × 30 signed numbers, not {boards.dtype} in the shape {boards.shape}")
    chances = np.empty(len(boards))
    for first in range(0, len(boards), _AT_ONCE):
        some = slice(first, first + _AT_ONCE)
        text = base64.b64encode(_packed(boards[some], first)).decode()
        reply = engine._request(f"{'_estimates' if estimate else '_values'} {first} {text}")
        chances[some] = np.frombuffer(base64.b64decode(reply), "<f8")
    return chances
