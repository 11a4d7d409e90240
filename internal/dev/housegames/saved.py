"""A house game with saved-up throws, and so with hundreds of positions in a reply.

A side throws the sticks until it gets a 2 or a 3, three times at most, and then plays its throws in any
order. One that cannot be played is lost. Every piece must land on 26, and three in a row stop nobody.
"""

from collections import Counter
from itertools import product
from math import prod
from typing import Iterator

from asked import Result, Side, serve

STICKS = {1: 4, 2: 6, 3: 4, 4: 1, 5: 1}

TURNS: Counter[tuple[int, ...]] = Counter()
for thrown in product(STICKS, repeat=3):
    length = next((i + 1 for i, throw in enumerate(thrown) if throw in (2, 3)), 3)
    TURNS[tuple(sorted(thrown[:length]))] += prod(STICKS[throw] for throw in thrown)


def moves(mine: Side, theirs: Side, throw: int) -> Iterator[tuple[Side, Side]]:
    for start in mine:
        end, rest = start + throw, mine - {start}
        if start < 26 < end or end > 31 or start > 26 and end != 31 or end in mine:
            continue
        if end == 31:
            yield rest, theirs
        elif end == 27:
            yield rest | {max(set(range(1, 16)) - rest - theirs)}, theirs
        elif end not in theirs:
            yield rest | {end}, theirs
        elif end - 1 not in theirs and end + 1 not in theirs:
            yield rest | {end}, theirs - {end} | {start}


def throws(mine: Side, theirs: Side) -> Iterator[tuple[float, list[Result]]]:
    reached: dict[tuple[int, ...], set[tuple[Side, Side]]] = {(): {(mine, theirs)}}

    def after(played: tuple[int, ...]) -> set[tuple[Side, Side]]:
        if played not in reached:
            reached[played] = {
                board for i, last in enumerate(played) if played.index(last) == i
                for before in after(played[:i] + played[i + 1:]) for board in list(moves(*before, last)) or [before]
            }
        return reached[played]

    for turn, weight in TURNS.items():
        yield weight, [(*board, False) for board in after(turn)]


serve("1,3,5,7,9/2,4,6,8,10 c", throws)
