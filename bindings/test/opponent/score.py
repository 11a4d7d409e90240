"""See check.py."""

import sys
import time
from pathlib import Path

from senet_opponent import Opponent

try:
    opponent = Opponent(Path(sys.argv[1]).read_bytes())
except ValueError as error:
    print("refused:", error)
    sys.exit()


def score(count, *squares):
    try:
        return opponent.score(squares[:count], squares[count:])
    except ValueError:
        return -1


boards = [list(map(int, line.split())) for line in sys.stdin]
start = time.perf_counter()
scores = [score(*board) for board in boards]
print(*scores, 1000 * (time.perf_counter() - start) / len(boards), sep="\n")
