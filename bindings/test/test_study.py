"""Tests values, Game and the environment of the installed wheel, in a folder whose tables are those of pieces=3."""

import copy
import unittest
import warnings
from xml.etree import ElementTree

import senet  # first, since the environment must be found in either order

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env


def games(rules, count):
    """Yield some games before each move, once it has been thrown."""
    for seed in range(count):
        game = senet.Game(rules, seed=seed)
        while not game.over:
            game.throw()
            yield game
            game.play(game.legal_moves()[-1])


class Values(unittest.TestCase):
    def test_they_are_those_of_analyze(self):
        ai = senet.Engine("pieces=3", db="tables")
        boards, wins = zip(*((game.board, ai.analyze(game.position)["win"]) for game in games(ai, 2)))
        np.testing.assert_array_equal(ai.values(boards), wins)
        np.testing.assert_array_equal(ai.values(np.tile(np.array(boards, float), (100, 1))), wins * 100)
        self.assertEqual(ai.values([[-1] + [0] * 29, [1] + [0] * 29]).tolist(), [1, 0])
        self.assertEqual(ai.values([]).shape, (0,))

    def test_an_estimate_must_be_asked_for(self):
        board = senet.Game("pieces=3", "2,9,20/3,8,21 s").board
        ai, exact = senet.Engine("pieces=3"), senet.Engine("pieces=3", db="tables").values([board])[0]
        self.assertRaisesRegex(senet.SenetError, "board 7000, .*no table", ai.values, [[1, -1] + [0] * 28] * 7000 + [board])
        self.assertTrue(0 < abs(ai.values([board], estimate=True)[0] - exact) < 0.03)

    def test_bad_boards_name_their_cause(self):
        for cause, boards in {
            r"shape \(30,\)": [0] * 30,
            "differ in length|object": [[0] * 30, [0]],
            "not bool": [[True] * 30],
            "has 2 on square 3": [[1, -1, 2] + [0] * 27],
            "has nan": [[1, -1, np.nan] + [0] * 27],
            "square 27": [[1] + [0] * 25 + [-1, 0, 0, 0]],
            "6 cones": [[1] * 6 + [-1] + [0] * 23],
        }.items():
            self.assertRaisesRegex(senet.SenetError, cause, senet.Engine().values, boards)


class Game(unittest.TestCase):
    def test_a_copy_goes_on_by_itself(self):
        game = senet.Game(seed=1)
        other = copy.deepcopy(game)
        self.assertEqual(game.throw(), other.throw())
        other = game.copy()
        other.play(other.legal_moves()[0])
        self.assertEqual(game.position, "1,3,5,7,9/2,4,6,8,10 c")
        self.assertNotEqual(other.position, game.position)

    def test_results(self):
        for rules, position, result in ("standard", "2/30 s", 0), ("standard", "30/2 c", 1):
            game = senet.Game(rules, position)
            game.throw(1)
            game.play(*game.legal_moves())
            self.assertEqual((game.over, game.result, game.legal_moves()), (True, result, []))
            self.assertRaisesRegex(senet.SenetError, "already over", game.throw)
        self.assertEqual([senet.Game("bell", f"-/5 s {points}-2").result for points in (2, 3, 4)], [0, 0.5, 1])

    def test_steps_out_of_order_change_nothing(self):
        game = senet.Game()
        self.assertRaisesRegex(senet.SenetError, "before a throw", game.play, "9-11")
        self.assertRaisesRegex(senet.SenetError, "6 is not a throw", game.throw, 6)
        game.throw(2)
        self.assertRaisesRegex(senet.SenetError, "has been thrown", game.throw)
        self.assertRaises(senet.SenetError, game.play, "1-3")
        self.assertEqual(game.legal_moves(), ["9-11"])
        self.assertRaisesRegex(senet.SenetError, "mehen", senet.Game, "mehen")

    def test_it_draws_itself(self):
        game = senet.Game("kendall", "1,11/30 s")
        self.assertEqual(str(game), "c . . . . . . . . .\n. . . . . . . . . c\n. . . . . . . . . s\nSpools to throw")
        self.assertEqual(len(ElementTree.fromstring(game._repr_svg_()).findall(".//{*}path")), 3)
        water = 'fill="#a9cfe0"'
        self.assertEqual([senet.Game(rules)._repr_svg_().count(water) for rules in ("standard", "bell")], [1, 0])


class Environment(unittest.TestCase):
    def test_check_env(self):
        for rules, opponent, side in ("standard", "hard", "c"), ("bell", "easy", "s"), ("kendall,die=6,pieces=1", "random", "s"):
            with gymnasium.make("senet:Senet-v0", rules=rules, opponent=opponent, side=side) as env, warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(env.unwrapped)

    def test_masks_and_losses_are_those_of_analyze(self):
        for rules, db in ("pieces=3", "tables"), ("kendall,pieces=3", None), ("bell", None):
            ai = senet.Engine(rules, db=db, depth=1)
            env = gymnasium.make("senet:Senet-v0", rules=rules, opponent="medium", side="s", db=db)
            (observation, info), over, exact = env.reset(seed=1), False, set()
            env.action_space.seed(1)
            while not over:
                self.assertEqual(observation[:30].tolist(), senet.Game(ai, info["position"]).board)
                throw, = (throw for throw in ai.analyze(info["position"])["throws"] if throw["throw"] == observation[30])
                moves = {int(m["move"].replace("x", "-").replace("pass", "31").split("-")[0]) - 1: m for m in throw["moves"]}
                self.assertEqual(np.flatnonzero(info["action_mask"]).tolist(), sorted(moves))
                action = env.action_space.sample(info["action_mask"])
                observation, reward, over, _, info = env.step(action)
                self.assertEqual(info["loss"], moves[action]["loss"])
                exact.add(info["exact"])
            self.assertEqual(exact, {True} if db else {True, False})
            self.assertEqual(reward, 1 - 2 * senet.Game(ai, info["position"]).result)
            self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)

    def test_an_illegal_action_gives_up_the_game(self):
        env = gymnasium.make("senet:Senet-v0")
        env.reset()
        self.assertEqual(env.step(20)[1:3], (-1, True))
        self.assertRaisesRegex(senet.SenetError, "mehen", gymnasium.make, "senet:Senet-v0", rules="mehen")


if __name__ == "__main__":
    unittest.main()
