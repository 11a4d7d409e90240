#!/usr/bin/env python3
"""Plays a whole game, hard against easy, through `senet engine`.

    python3 client.py [RULES]

It knows no rules: the engine tells it the throws, the moves and the end.
"""

import json
import random
import subprocess
import sys

LEVELS = {"c": "hard", "lion": "hard", "s": "easy", "lioness": "easy"}
MOST_TURNS = 10_000  # some rule sets allow a game that never ends, which is a draw


def play(ask, rules):
    ask(f"rules {rules}")
    position = "start"
    for _ in range(MOST_TURNS):
        ask("depth 1")  # only the throws are wanted here, so look no further
        seen = json.loads(ask(f"analyze {position}"))
        ask("depth 0")
        position = seen["position"]
        side = position.split()[1]
        if seen["source"] == "finished":
            print(f"Result: {LEVELS[side]}", {0: "lost", 0.5: "drew", 1: "won"}[seen["win"]])
            return
        ask(f"level {LEVELS[side]}")
        if "throws" in seen:
            (throw,) = random.choices([t["throw"] for t in seen["throws"]], [t["odds"] for t in seen["throws"]])
            turn = f"{throw}:" + ask(f"best {position} {throw}")
        else:
            hidden = ask(f"best {position} hide")
            ask("level " + ("easy" if LEVELS[side] == "hard" else "hard"))
            turn = f"{hidden}?" + ask(f"best {position} guess")
        print(f"{position:44} {turn}")
        position = ask(f"after {position} {turn}")
    print("Result: drawn, since the game does not end")


def main():
    with subprocess.Popen(["senet", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as engine:

        def ask(request):
            print(request, file=engine.stdin, flush=True)
            reply = engine.stdout.readline().strip()
            if not reply or reply.startswith("error "):
                sys.exit(f"{request}: {reply or 'the engine has gone'}")
            return reply

        play(ask, sys.argv[1] if len(sys.argv) > 1 else "standard")


if __name__ == "__main__":
    main()
