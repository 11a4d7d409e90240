"""What the house games in this folder share: answering `senet train --game`."""

import sys
from typing import Callable, Iterable

Side = frozenset[int]
Result = tuple[Side, Side, bool]  # the mover's pieces, the other side's, and whether the mover throws again
Throws = Callable[[Side, Side], Iterable[tuple[float, Iterable[Result]]]]


def position(mine: Side, theirs: Side, mover: str, again: bool) -> str:
    cones, spools = (mine, theirs) if mover == "c" else (theirs, mine)
    thrower = mover if again else "cs"[mover == "c"]
    return f"{','.join(map(str, cones)) or '-'}/{','.join(map(str, spools)) or '-'} {thrower}"


def serve(start: str, throws: Throws) -> None:
    for line in sys.stdin:
        if line.startswith("start"):
            print(start, flush=True)
            continue
        _, board, mover = line.split()
        cones, spools = (frozenset(map(int, half.split(","))) for half in board.split("/"))
        print(" | ".join(
            f"{weight}: " + "; ".join(position(mine, theirs, mover, again) for mine, theirs, again in results)
            for weight, results in (throws(cones, spools) if mover == "c" else throws(spools, cones))
        ), flush=True)
