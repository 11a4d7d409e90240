"""A house game of seven pieces a side, with rules that no option states.

The throw is the sum of two dice of 0 to 3, so it can be nothing, and a double throws again. A throw that
would pass 26 stops there. The water puts a piece on the nearest empty square from 15 up, and a piece that
is moved onto 20 goes back to the lowest empty square. Any throw that is long enough bears off.
"""

from collections import Counter
from itertools import product
from typing import Iterator

from asked import Result, Side, serve

DICE = Counter((a + b, a == b) for a, b in product(range(4), repeat=2))


def moves(mine: Side, theirs: Side, throw: int, again: bool) -> Iterator[Result]:
    for start in mine:
        end, rest = min(start + throw, 26 if start < 26 else 31), mine - {start}
        if end in mine:
            continue
        if end == 31:
            yield rest, theirs, again
        elif end in (20, 27):
            yield rest | {min(set(range(1 if end == 20 else 15, 31)) - rest - theirs - {20, 27})}, theirs, again
        elif end not in theirs:
            yield rest | {end}, theirs, again
        elif end - 1 not in theirs and end + 1 not in theirs:
            yield rest | {end}, theirs - {end} | {start}, again


def throws(mine: Side, theirs: Side) -> Iterator[tuple[float, list[Result]]]:
    for (throw, again), weight in DICE.items():
        yield weight, list(moves(mine, theirs, throw, again)) or [(mine, theirs, False)]


serve("1,3,5,7,9,11,13/2,4,6,8,10,12,14 c", throws)
