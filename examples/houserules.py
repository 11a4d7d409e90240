#!/usr/bin/env python3
"""A game whose rules the engine lacks, played by `pick` against random moves. It needs the wheel.

    python3 houserules.py [GAMES [LEVEL [RULES]]]

It has a six-sided die, squares that earn another throw, and a rule that is in no
rule set: protection by a neighbour in the row above or below. RULES are those that
the engine judges by. Try a few, as the nearest on paper need not play best.
"""

import math
import random
import sys
from typing import Optional

import senet

LUCKY = {12, 18, 26}  # landing on one earns another throw
WATER, REBIRTH, LAST = 27, 15, 30
OTHER = {"c": "s", "s": "c"}

Board = dict[int, str]  # the side, "c" or "s", on each square that has a piece
State = tuple[Board, str]  # with the side to throw


def neighbours(square: int) -> list[int]:
    """The path snakes, so the squares across the rows mirror this one about each turn."""
    across = [21 - square] * (square <= 20) + [41 - square] * (square > 10)
    return [square - 1, square + 1, *across]


def move(board: Board, start: int, die: int) -> Optional[State]:
    """Return the result of moving a piece, or None if it cannot move."""
    after, end = dict(board), start + die
    side = after.pop(start)
    if end == WATER:
        end = max(square for square in range(1, REBIRTH + 1) if square not in after)
    elif end in board:
        if board[end] == side or any(board.get(square) == OTHER[side] for square in neighbours(end)):
            return None
        after[start] = OTHER[side]
    if end <= LAST:
        after[end] = side
    return after, side if start + die in LUCKY else OTHER[side]


def position(board: Board, thrower: str) -> str:
    """Write a state as the engine reads it."""
    cones, spools = (",".join(str(square) for square in board if board[square] == side) or "-" for side in "cs")
    return f"{cones}/{spools} {thrower}"


def wins(ai: senet.Engine, ours: str, dice: random.Random) -> bool:
    """Play a game, with the engine on one side."""
    board, side = {square: "sc"[square % 2] for square in range(1, 11)}, "c"
    while len(set(board.values())) == 2:
        die = dice.randint(1, 6)
        results = [after for start in sorted(board) if board[start] == side and (after := move(board, start, die))]
        if not results:
            side = OTHER[side]
        elif side == ours:
            board, side = results[ai.pick(side, [position(*result) for result in results])]
        else:
            board, side = dice.choice(results)
    return ours not in board.values()


def main(games: str = "2000", level: str = "hard", rules: str = "standard") -> None:
    """Print the engine's share of the wins, with its 95% margin."""
    ai, count = senet.Engine(rules, seed=1), int(games)
    if (reply := ai.ask(f"level {level}")) != "ok":
        sys.exit(reply)
    share = sum(wins(ai, "cs"[game % 2], random.Random(game)) for game in range(count)) / count
    print(f"{level} wins {share:.1%} ± {196 * math.sqrt(share * (1 - share) / count):.1f} of {count} games")


if __name__ == "__main__":
    main(*sys.argv[1:])
