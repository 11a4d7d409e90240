"""Engine.values, which needs numpy."""

from __future__ import annotations

import base64
import re

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, SenetError

_AT_ONCE = 6000  # boards, which in base 64 nearly fill a line


def _packed(boards: NDArray[np.generic], first: int) -> NDArray[np.uint8]:
    """Return each side's squares as 32 bits, with square 1 first."""
    squares = np.zeros((len(boards), 2, 32), bool)
    squares[:, 0, :30], squares[:, 1, :30] = boards == 1, boards == -1
    if np.count_nonzero(squares) != np.count_nonzero(boards):
        board, square = np.argwhere((boards != 0) & ~squares.any(axis=1)[:, :30])[0]
        raise SenetError(f"board {first + board} has {boards[board, square]} on square {square + 1}: use 1, -1 and 0")
    return np.packbits(squares)


def values(engine: Engine, array: ArrayLike, estimate: bool) -> NDArray[np.float64]:
    """Return the chance on each board."""
    try:
        boards = np.asarray(array)
    except ValueError:
        raise SenetError("the boards differ in length: each must have 30 squares") from None
    if boards.shape in ((0,), (0, 30)):
        return np.empty(0)
    if boards.ndim != 2 or boards.shape[1] != 30 or boards.dtype.kind not in "if":
        raise SenetError(f"give N × 30 signed numbers, not {boards.dtype} in the shape {boards.shape}")
    firsts = range(0, len(boards), _AT_ONCE)
    packed = np.concatenate([_packed(boards[first:first + _AT_ONCE], first) for first in firsts])
    # A table is in the order of the occupied squares. Asked in that order, it decodes no chunk twice.
    order = np.argsort(packed.view(">u4")[0::2] | packed.view(">u4")[1::2])
    chances = np.empty(len(boards))
    for first in firsts:
        some = order[first:first + _AT_ONCE]
        text = base64.b64encode(packed.view(np.uint64)[some].tobytes()).decode()
        try:
            reply = engine._request(f"{'_estimates' if estimate else '_values'} {text}")
        except SenetError as error:
            raise SenetError(re.sub(r"(?<=^board )\d+", lambda index: str(some[int(index[0])]), str(error))) from None
        chances[some] = np.frombuffer(base64.b64decode(reply), "<f8")
    return chances
