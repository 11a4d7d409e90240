"""Measures the installed wheel, with numpy and Gymnasium. For the figures of one core, run it under `taskset -c 0`.

    solve --full --rules pieces=3 --db DIR
    python3 bindings/test/bench.py DIR
"""

import sys
import time

import gymnasium
import numpy as np

import senet

DB, ROUNDS = sys.argv[1], 15


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def values_a_second(count=1_000_000):
    """Of boards drawn evenly, with three a side."""
    squares = np.random.default_rng(1).permuted(np.tile(np.array([1, 1, 1, -1, -1, -1] + [0] * 23, np.int8), (count, 1)), axis=1)
    boards = np.insert(squares, 26, 0, axis=1)  # the water
    with senet.Engine("pieces=3", db=DB) as ai:
        return [count / seconds(lambda: ai.values(boards)) for _ in range(ROUNDS)]


def steps_a_second(env, steps=20_000):
    """With the first legal action from one that is drawn, which costs next to nothing."""
    def play():
        _, info = env.reset()
        for draw in draws:
            mask = info["action_mask"].tobytes()
            action = mask.find(1, draw)
            _, _, over, cut_short, info = env.step(action if action >= 0 else mask.find(1))
            if over or cut_short:
                _, info = env.reset()

    draws = np.random.default_rng(1).integers(env.action_space.n, size=steps).tolist()
    return steps / seconds(play)


first, *later = values_a_second()
print(f"values a second: {first:,.0f} in the first call, then {np.median(later):,.0f}")

taxi = gymnasium.make(max(name for name in gymnasium.registry if name.startswith("Taxi-")))
for options in {"rules": "pieces=3", "db": DB}, {"rules": "standard"}, {"rules": "kendall"}:
    with gymnasium.make("senet:Senet-v0", opponent="random", **options) as env:
        ours, theirs = np.transpose([(steps_a_second(env), steps_a_second(taxi)) for _ in range(ROUNDS)])
    print(f"steps a second under {options['rules']}: {np.median(ours):,.0f}, or {np.median(ours / theirs):.2f} of Taxi's")

with senet.Engine(level="random") as ai:
    took = seconds(lambda: [ai.best("20,24,26/22,25 s", 1) for _ in range(50_000)]) / 50_000
    print(f"best at level random, the engine's own time included: {1000 * took:.3f} ms")
