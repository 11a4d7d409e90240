"""Tests the installed wheel, in a folder where transcript.py has run."""

import os
import random
import subprocess
import unittest
from pathlib import Path
from unittest import mock

import senet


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
            "absent.net": lambda: senet.Engine(net="absent.net"),
            "mehen has no": lambda: senet.Engine("mehen").moves("start"),
            "not UTF-8": lambda: ai.best("start 2\0", 3),
            "is not UTF-8": lambda: ai.analyze("\ud800"),
            "line break": lambda: ai.analyze("start\nquit"),
            "position 0": lambda: ai.pick("c", ["1/2 c; 3/4 c"]),
            "position 1": lambda: ai.pick("c", ["start", ""]),
        }.items():
            self.assertRaisesRegex(senet.SenetError, cause, call)

    def test_moves_are_those_of_analyze(self):
        for rules in "standard", "bell", "kendall,die=6":
            ai = senet.Engine(rules, depth=1)
            ranked = ai.analyze(ai.start())["throws"]
            for listed, throw in zip(ai.moves("start"), ranked, strict=True):
                self.assertEqual((listed["throw"], listed["odds"]), (throw["throw"], throw["odds"]))
                self.assertCountEqual(listed["moves"], [{"move": m["move"], "after": m["after"]} for m in throw["moves"]])
        self.assertEqual(ai.moves("-/3 s"), [])

    def test_only_the_files_that_are_named_are_read(self):
        position, beyond = "2,9,20/3,8,21 s", ["1,2,3,4,5,6,7/27 s", "-/2 s"]
        with mock.patch.dict(os.environ, SENET_DB=os.path.abspath("tables")):
            self.assertEqual(senet.Engine("pieces=3").analyze(position)["source"], "search")
        self.assertEqual(senet.Engine("pieces=3", db=Path("tables")).analyze(position)["source"], "table")
        self.assertEqual(senet.Engine(net="v1.opponent").scores("c", beyond)[1], 1)
        self.assertRaisesRegex(senet.SenetError, "position 0", senet.Engine().scores, "c", beyond)

    def test_the_commands_come_with_it(self):
        for command in "senet", "solve", "analyze":
            self.assertIn(senet.Engine().version(), subprocess.check_output([f"site/bin/{command}", "--version"], text=True))


if __name__ == "__main__":
    unittest.main()
