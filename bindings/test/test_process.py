"""Tests that the installed wheel's child process and its host do each other no harm. It needs Linux."""

import copy
import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import unittest
from pathlib import Path

import senet

HARD = "3,9,14,20,21/4,8,13,22,28 s"
THINKER = f"""
import os, senet, sys
ai = senet.Engine(time="1h")
print(ai._child._process.pid, flush=True)
try:
    ai.analyze("{HARD}")
except KeyboardInterrupt:
    print(ai.ask("_settings"), flush=True)
"""


def child_of(ai):
    return ai._child._process.pid


def await_state(pid, states):
    """Wait until a process is in one of some states, where X is gone."""
    for _ in range(6000):
        try:
            state = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
        except (FileNotFoundError, ProcessLookupError):
            state = "X"
        if state in states:
            return
        time.sleep(0.01)
    raise AssertionError(f"process {pid} is still in state {state}")


def await_search(pid):
    """Wait until a process has had a third of a second of a processor."""
    while int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11]) < 30:
        time.sleep(0.01)


def settings_beside_another(ai):
    with senet.Engine("seven", level="random"):
        return ai.ask("_settings")


class Process(unittest.TestCase):
    def test_a_copy_has_the_same_settings_and_is_its_own(self):
        ai = senet.Engine("bell", noise=0.25, seed=3)
        self.assertEqual([ai.ask("LEVEL easy"), ai.ask("depth 99")[:5]], ["ok", "error"])
        settings = "rules bell|level easy|noise 0.25|depth 0|time 0s|seed 3"
        for other in copy.copy(ai), copy.deepcopy(ai), pickle.loads(pickle.dumps(ai)):
            self.assertEqual(other.ask("_settings"), settings)
            other.ask("rules mehen")
            other.close()
        for method in "fork", "spawn":
            with multiprocessing.get_context(method).Pool(1) as pool:
                self.assertEqual(pool.apply(settings_beside_another, [ai]), settings)
        self.assertEqual(ai.ask("_settings"), settings)

    def test_a_fork_in_the_middle_of_a_search_plays_and_leaves_it_alone(self):
        ai, replies = senet.Engine(time="1h"), []
        thinker = threading.Thread(target=lambda: replies.append(ai.ask("analyze " + HARD)))
        thinker.start()
        await_search(child_of(ai))
        fork = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(ai.best("start", 2) != "9-11" or ai.close()))
        fork.start()
        fork.join()
        self.assertEqual((fork.exitcode, replies), (0, []))
        ai.close()
        thinker.join()
        self.assertEqual(replies, ["error the engine is not open"])

    def test_ctrl_c_stops_a_search_and_the_engine_goes_on(self):
        with subprocess.Popen([sys.executable, "-c", THINKER], stdout=subprocess.PIPE, text=True, start_new_session=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as host:
            child = int(host.stdout.readline())
            await_search(child)
            os.killpg(host.pid, signal.SIGINT)  # as a terminal does
            self.assertIn("time 1h", host.communicate(timeout=60)[0])
        await_state(child, "X")

    def test_ctrl_c_leaves_an_idle_engine_alone(self):
        ai = senet.Engine()
        os.kill(child_of(ai), signal.SIGINT)
        self.assertEqual(ai.analyze(HARD)["source"], "search")

    def test_a_child_ends_with_a_host_that_is_killed(self):
        with subprocess.Popen([sys.executable, "-c", THINKER], stdout=subprocess.PIPE) as host:
            child = int(host.stdout.readline())
            await_search(child)
            host.kill()
        await_state(child, "XZ")

    def test_a_child_ends_with_its_engine(self):
        child = child_of(senet.Engine())
        gc.collect()
        await_state(child, "X")

    def test_a_death_is_an_error_and_the_next_request_starts_anew(self):
        ai = senet.Engine("kendall")
        os.kill(child_of(ai), signal.SIGKILL)
        self.assertRaisesRegex(senet.SenetError, "has died, with the status -9", ai.start)
        self.assertEqual(ai.start(), senet.Engine("kendall").start())


if __name__ == "__main__":
    unittest.main()
