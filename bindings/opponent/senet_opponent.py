"""Reads an opponent file from `senet train`, and scores boards by it. Copy this file into your app.

    opponent = Opponent(Path("mygame.opponent").read_bytes())
    opponent.score([20, 24, 26], [22, 25])

docs/opponents.md in the senet repository gives the format.
"""

import math
import struct
from operator import mul
from typing import Iterable, Iterator, List, Tuple

SIGNATURE = b"senet opponent\n"
# The first input of each group, and how many there are in all.
GAP, ORDER, CHASE, HIT, STOP, FREEDOM, HOUSES, COUNT, INPUTS = 0, 468, 780, 1092, 1300, 1456, 1564, 1807, 1856


class Opponent:
    """An opponent that knows no rules. A file that is damaged raises ValueError."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(SIGNATURE) or len(data) > 1 << 20:
            raise ValueError("this is not an opponent file")
        if len(data) < 58 or _crc32c(data[:-4]) != int.from_bytes(data[-4:], "little"):
            raise ValueError("the opponent file is damaged")
        version, self._press, self._to_go, layers = struct.unpack_from("<If30sB", data, len(SIGNATURE))
        if version != 1:
            raise ValueError(f"the opponent file has version {version}, and this reader takes 1")
        self._layers: List[Tuple[float, List[Tuple[int, ...]]]] = []
        at, rows = 54, INPUTS
        while len(self._layers) < layers and at + 8 <= len(data) - 4:
            width, step = struct.unpack_from("<If", data, at)
            start, at = at + 8, at + 8 + 2 * rows * width
            if width == 0 or width % 64 or not 0 <= step <= 1 or at > len(data) - 4:
                break
            weights = list(struct.iter_unpack(f"<{width}h", data[start:at]))
            if self._layers:  # a later layer goes by columns
                weights = list(zip(*weights))
            self._layers.append((step, weights))
            rows = width // 2
        if not 0 < layers == len(self._layers) or at != len(data) - 4 or not 0 <= self._press < 1:
            raise ValueError("the opponent file is damaged")

    def score(self, mine: Iterable[int], theirs: Iterable[int]) -> float:
        """Return how good a board is for the side to throw, from 0 to 1, given its squares and the other side's."""
        own, other = sorted(mine), sorted(theirs)
        if max(len(own), len(other)) > 7 or len(set(own + other) & set(range(1, 31))) != len(own + other):
            raise ValueError("a side has up to 7 pieces, each alone on a square from 1 to 30")
        if not own or not other:
            return 0.0 if own else 1.0
        step, rows = self._layers[0]
        units = _gate([step * sum(column) for column in zip(*(rows[i] for i in _inputs(own, other)))])
        for step, columns in self._layers[1:]:
            units = _gate([step * sum(map(mul, units, column)) for column in columns])
        total = sum(units)
        chance = 0.5 + total / (2 * math.sqrt(64 + total * total))
        lead = sum(self._to_go[square - 1] for square in other) - sum(self._to_go[square - 1] for square in own)
        return float((1 - self._press) * chance + self._press * (0.5 + lead / (2 * (abs(lead) + 60))))


def _gate(sums: List[float]) -> List[float]:
    return [max(gate + 0.25, 0) * signal for gate, signal in zip(sums, sums[len(sums) // 2:])]


def _inputs(mine: List[int], theirs: List[int]) -> Iterator[int]:
    for side, (own, other) in enumerate([(mine, theirs), (theirs, mine)]):
        free = [0] * 7  # how many pieces can go each distance
        for order, square in enumerate(square for square in own if square <= 26):
            at = 26 * side + square - 1
            gap = min(own[order + 1] - square, 7) if order + 1 < len(own) else 0
            yield GAP + 52 * (8 if gap == 1 and square + 2 in own else gap) + at
            yield ORDER + 52 * min(order, 5) + at
            yield CHASE + 52 * min(sum(enemy < square for enemy in other), 5) + at
            for far in range(1, min(6, 26 - square) + 1):
                to = square + far
                if to in other and (to - 1 in other or to + 1 in other):
                    if far <= 3:
                        yield STOP + 52 * (far - 1) + at
                elif to not in own:
                    free[far] += 1
                    if to in other:
                        yield HIT + 52 * min(far - 1, 3) + at
        yield FREEDOM + 54 * side + 27 * (26 in own) + 9 * min(free[1], 2) + 3 * min(free[2], 2) + min(free[3], 2)
    yield HOUSES + sum(3 ** (30 - square) * ((square in mine) + 2 * (square in theirs)) for square in range(26, 31))
    yield COUNT + 7 * (len(mine) - 1) + len(theirs) - 1


def _crc32c(data: bytes) -> int:
    table = list(range(256))
    for _ in range(8):
        table = [entry >> 1 ^ 0x82F63B78 * (entry & 1) for entry in table]
    crc = 0xFFFFFFFF
    for byte in data:
        crc = crc >> 8 ^ table[crc & 255 ^ byte]
    return crc ^ 0xFFFFFFFF
