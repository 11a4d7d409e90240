"""Tests the installed wheel, in a folder where transcript.py has run."""

import multiprocessing
import random
import unittest
from pathlib import Path

import senet


def first_move():
    return senet.Engine().best("start", 2)


class Wheel(unittest.TestCase):
    def test_replies_are_those_of_senet_engine(self):
        requests, replies = (Path(name).read_text("utf-8").splitlines() for name in ("requests.txt", "replies.txt"))
        self.assertEqual(list(map(senet.Engine().ask, requests)), replies)

    def test_a_game_in_which_pick_agrees_with_best(self):
        sticks, position = random.Random(1), "1,3,5/2,4,6 c"
        with senet.Engine(rules="standard,pieces=3", depth=1) as ai:
            while throws := ai.analyze(position).get("throws"):
                throw = sticks.choice(throws)
                moves = {move["move"]: move for move in throw["moves"]}
                best = ai.best(position, throw["throw"])
                picked = throw["moves"][ai.pick(position[-1], (move["after"] for move in moves.values()))]
                self.assertEqual(picked["win"], moves[best]["win"])
                position = ai.after(position, f"{throw['throw']}:{best}")
        self.assertIn("-", position)
        self.assertEqual(ai.ask("best start 2"), "error the engine is not open")

    def test_bad_input_names_its_cause(self):
        ai = senet.Engine()
        for cause, call in {
            "unknown rule": lambda: senet.Engine("chess"),
            "noise is a number": lambda: senet.Engine(noise=2),
            "not UTF-8": lambda: ai.best("start 2\0", 3),
            "is not UTF-8": lambda: ai.analyze("\ud800"),
            "line break": lambda: ai.analyze("start\nquit"),
            "position 0": lambda: ai.pick("c", ["1/2 c; 3/4 c"]),
            "position 1": lambda: ai.pick("c", ["start", ""]),
        }.items():
            self.assertRaisesRegex(senet.SenetError, cause, call)

    def test_a_forked_process_is_refused_and_a_spawned_one_plays(self):
        self.assertEqual(first_move(), "9-11")
        with multiprocessing.get_context("fork").Pool(1) as pool:
            self.assertRaisesRegex(senet.SenetError, "forked process", pool.apply, first_move)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            self.assertEqual(pool.apply(first_move), "9-11")


if __name__ == "__main__":
    unittest.main()
