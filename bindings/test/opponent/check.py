"""Holds the four readers to the engine, and prints the time that each takes for a score.

    python3 bindings/test/opponent/check.py [FILE]      with senet, node, gcc, g++, mcs and mono on the PATH

Each score program reads the file that it is given, and then lines of numbers: how many pieces the side to throw has,
its squares, and the other side's. It prints each score, or -1, and then the milliseconds for one.
"""

import os
import random
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
READERS, SAMPLE = HERE.parents[1] / "opponent", HERE.parents[2] / "testdata" / "opponent" / "v1.opponent"
sys.path.append(str(READERS))
from senet_opponent import _crc32c  # noqa: E402

IMPOSSIBLE = [([0], [1]), ([31], [1]), ([5], [5]), ([5, 5], [1]), ([-1], []), (list(range(1, 9)), [20])]


def run(*command, text=""):
    environment = {**os.environ, "PYTHONPATH": str(READERS)}
    return subprocess.check_output(command, input=text, text=True, env=environment).splitlines()


def build(folder):
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", HERE / "score.c", "-o"]
    run("gcc", "-std=c99", "-O2", *strict, folder / "score")
    run("g++", "-x", "c++", "-fsanitize=address,undefined", "-fno-sanitize-recover", *strict, folder / "checked")
    run("mcs", "-warnaserror", "-optimize", HERE / "Score.cs", READERS / "SenetOpponent.cs", f"-out:{folder}/Score.exe")
    return {
        "Python": [sys.executable, HERE / "score.py"], "JavaScript": ["node", HERE / "score.mjs"],
        "C#": ["mono", folder / "Score.exe"], "C": [folder / "score"], "C++, with sanitizers": [folder / "checked"],
    }


def boards(count):
    """Yield crowded boards and sparse ones, with their squares in any order."""
    lots = random.Random(1)
    yield from [([], [5]), ([5], [])]
    for _ in range(count):
        mine, theirs = lots.randint(1, 7), lots.randint(1, 7)
        length = min(mine + theirs + lots.randint(0, 20), 30)
        first = lots.randint(1, 31 - length)
        squares = lots.sample(range(first, first + length), mine + theirs)
        yield squares[:mine], squares[mine:]


def check_scores(programs, file):
    possible = list(boards(2000))
    requests = "".join("scores c " + "/".join(",".join(map(str, side)) or "-" for side in board) + " c\n" for board in possible)
    wanted = [*map(float, run("senet", "engine", "--net", file, text=requests)), *[-1] * len(IMPOSSIBLE)]
    lines = "".join(" ".join(map(str, [len(mine), *mine, *theirs])) + "\n" for mine, theirs in possible + IMPOSSIBLE)
    for name, program in programs.items():
        *scores, milliseconds = map(float, run(*program, file, text=lines))
        misses = [abs(got - want) for got, want in zip(scores, wanted, strict=True)]
        assert all(miss <= 1e-4 for miss in misses), f"{name} is out by {max(misses)}"
        print(f"{name}: within {max(misses):.0e} of the engine, {milliseconds:.3f} ms a score")


def damaged(file):
    """Yield what a disk or a download does to a file, and then nonsense with a right checksum."""
    yield from [b"", file[:15], file[:20], file[:-1], file + b"\0", file * 5]
    yield from [file.replace(b"\n", b"\r\n"), b"<!doctype html>" * 9]
    yield from (file[:at] + bytes([file[at] ^ 4]) + file[at + 1:] for at in (3, 20, len(file) // 2, len(file) - 1))
    body, nan = file[:-4], struct.pack("<f", float("nan"))
    changes = [(15, b"\2"), (19, nan), (53, b"\0"), (53, b"\1"), (53, b"\3"), (54, b"\0"), (54, b"A"), (57, b"\x80"), (58, nan)]
    patched = (body[:at] + new + body[at + len(new):] for at, new in changes)
    for changed in [body[:54], body[:58], body[:-2], body + b"\0\0", *patched]:
        yield changed + struct.pack("<I", _crc32c(changed))


def check_refusals(programs, path):
    for number, file in enumerate(damaged(SAMPLE.read_bytes())):
        path.write_bytes(file)
        for name, program in programs.items():
            assert "opponent file" in run(*program, path, text="1 1 2\n")[0], f"{name} takes damaged file {number}"
        assert subprocess.run(["senet", "engine", "--net", path], input=b"", capture_output=True).returncode == 2, number


with tempfile.TemporaryDirectory() as scratch:
    built = build(Path(scratch))
    check_refusals(built, Path(scratch) / "damaged")
    check_scores(built, sys.argv[1] if sys.argv[1:] else SAMPLE)
