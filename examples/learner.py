"""Trains a small agent at three a side, and grades it against exact play.

    solve --full --rules pieces=3 --db tables
    python3 examples/learner.py tables [GAMES]

It needs `pip install senet[gymnasium]`. The agent learns what each kind of move loses on average, from
the exact loss of the moves that it tries.
"""

import random
import sys
from collections import Counter, defaultdict

import gymnasium
import numpy as np
from numpy.typing import NDArray

Kind = tuple[int, ...]

env = gymnasium.make("senet:Senet-v0", rules="pieces=3", opponent="perfect", db=sys.argv[1])
lost: defaultdict[Kind, float] = defaultdict(float)
tried: Counter[Kind] = Counter()


def kind(observation: NDArray[np.int8], square: int) -> Kind:
    """Return all that the agent notices of a move: how far along it is, the throw, a swap, and each side's pieces behind."""
    board, throw = observation[:30].tolist() + [0] * 7, int(observation[30])
    return square // 5, throw, board[square + throw], board[:square].count(1), board[:square].count(-1)


def play(seed: int, curiosity: float) -> tuple[float, float]:
    """Play a game, in which a share of the moves are made at random to learn from. Return its score and the chance given up."""
    observation, info = env.reset(seed=seed)
    chance, total = random.Random(seed), 0.0
    while True:
        kinds = {square: kind(observation, square) for square in np.flatnonzero(info["action_mask"]).tolist()}
        curious = chance.random() < curiosity
        square = chance.choice(list(kinds)) if curious else min(kinds, key=lambda square: lost[kinds[square]])
        observation, reward, over, cut_short, info = env.step(square)
        assert info["exact"], "the tables are not whole: run the solve command above"
        total += info["loss"]
        if curious and len(kinds) > 1:
            tried[kinds[square]] += 1
            lost[kinds[square]] += (info["loss"] - lost[kinds[square]]) / tried[kinds[square]]
        if over or cut_short:
            return (float(reward) + 1) / 2, total


def grade(name: str) -> None:
    """Print how the agent does in games that it has not learnt from."""
    wins, loss = np.mean([play(seed, 0) for seed in range(1000)], axis=0)
    print(f"{name}: it gives up {100 * loss:.1f} points a game, and wins {wins:.0%} against perfect play")


grade("Untrained")
for number in range(int(sys.argv[2]) if len(sys.argv) > 2 else 5000):
    play(1000 + number, 0.5)
grade("Trained")
