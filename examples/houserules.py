#!/usr/bin/env python3
"""A game whose rules the engine lacks, and an opponent that has learnt it.

    senet train --game "exec:python3 houserules.py" -o house.opponent
    python3 houserules.py house.opponent [GAMES [BLUR]]

With no argument it answers the trainer's questions. Given the opponent, it plays that against random moves.
A BLUR such as 0.02 makes a weaker level of it.
The game has a six-sided die, squares that earn another throw, and a rule that is in no rule set:
protection by a neighbour in the row above or below.
"""

import math
import random
import sys
from pathlib import Path
from typing import Optional

sys.path.append(str(Path(__file__).resolve().parents[1] / "bindings" / "opponent"))  # an app keeps its own copy
from senet_opponent import Opponent  # noqa: E402

LUCKY = {12, 18, 26}  # landing on one earns another throw
WATER, REBIRTH, LAST = 27, 15, 30
OTHER = {"c": "s", "s": "c"}

Board = dict[int, str]  # the side, "c" or "s", on each square that has a piece
State = tuple[Board, str]  # with the side to throw

START: State = {square: "sc"[square % 2] for square in range(1, 11)}, "c"


# The game, as an app already has it.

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


def squares(board: Board, side: str) -> list[int]:
    return [square for square in board if board[square] == side]


def results(board: Board, side: str, die: int) -> list[State]:
    """Return all that a throw can lead to. A lost one leaves the board as it is."""
    return [after for start in squares(board, side) if (after := move(board, start, die))] or [(board, OTHER[side])]


# What the trainer needs of it.

def position(board: Board, side: str) -> str:
    return "/".join(",".join(map(str, squares(board, colour))) or "-" for colour in "cs") + " " + side


def answer(request: list[str]) -> str:
    if request[0] == "start":
        return position(*START)
    board = {int(square): side for side, half in zip("cs", request[1].split("/")) for square in half.split(",")}
    return " | ".join("1: " + "; ".join(position(*after) for after in results(board, request[2], die)) for die in range(1, 7))


# Playing by what it learnt.

def choose(opponent: Opponent, side: str, choices: list[State], blur: float) -> State:
    def worth(state: State) -> float:
        board, thrower = state
        score = opponent.score(squares(board, thrower), squares(board, OTHER[thrower]))
        return (score if thrower == side else 1 - score) + random.gauss(0, blur)

    return max(choices, key=worth) if len(choices) > 1 else choices[0]


def wins(opponent: Opponent, ours: str, blur: float, dice: random.Random) -> bool:
    """Play a game, with the opponent on one side."""
    board, side = START
    while len(set(board.values())) == 2:
        choices = results(board, side, dice.randint(1, 6))
        board, side = choose(opponent, side, choices, blur) if side == ours else dice.choice(choices)
    return ours not in board.values()


def main(file: Optional[str] = None, games: str = "200", blur: str = "0") -> None:
    if file is None:
        for line in sys.stdin:
            print(answer(line.split()), flush=True)
        return
    random.seed(1)
    opponent, count = Opponent(Path(file).read_bytes()), int(games)
    share = sum(wins(opponent, "cs"[game % 2], float(blur), random.Random(game)) for game in range(count)) / count
    margin = 196 * math.sqrt(share * (1 - share) / count)
    print(f"The opponent wins {share:.1%} ± {margin:.1f} of {count} games against random moves")


if __name__ == "__main__":
    main(*sys.argv[1:])
