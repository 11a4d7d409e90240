"""Writes requests.txt and replies.txt: what `senet engine` says to the requests beside this file, and in whole games."""

import contextlib
import io
import random
import sys
from pathlib import Path
from subprocess import PIPE, Popen

here = Path(__file__).parent
sys.path.append(str(here / "../../examples"))
from client import play  # noqa: E402

with (
    Popen(["senet", "engine"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as engine,
    open("requests.txt", "w", encoding="utf-8") as requests,
    open("replies.txt", "w", encoding="utf-8") as replies,
    contextlib.redirect_stdout(io.StringIO()),
):

    def ask(request):
        print(request, file=requests)
        print(request, file=engine.stdin, flush=True)
        reply = engine.stdout.readline()
        assert reply, f"no reply to {request}"
        replies.write(reply)
        return reply.strip()

    for line in (here / "requests.txt").read_text(encoding="utf-8").splitlines():
        ask(line)
    ask("analyze " + "1," * 100_000)
    random.seed(1)
    for rules in "standard", "bell", "mehen":
        play(ask, rules)
    ask("quit")
