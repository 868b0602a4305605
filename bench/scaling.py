#!/usr/bin/env python3
"""Times awkward records at one size and at ten times that, to show that time follows size."""

from __future__ import annotations

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

FACTOR, MOST_RATIO = 10, 15
# These four moves come back to the position, so a game can be of any length.
START = "/B2B/ooBo/1G1BGB/// 0/0/0 0/0/2 0/0/2 1"
CYCLE = ["Bc1", "Bc4", "xc4Bc2", "xc1Bc3"]
SGF_HEAD = "(;GM[22]SU[Zertz]"
SGF_TURN = ";P0[RtoB 2 0 D 4];P0[R- A 1]"


def long_list(plies: int, a_line: int = 4, line_end: str = "\n") -> str:
    moves = CYCLE * (plies // 4)
    lines = (" ".join(moves[i:i + a_line]) + line_end for i in range(0, plies, a_line))
    return START + "\n" + "".join(lines)


def long_json(plies: int) -> str:
    moves = [{"move": move} for move in CYCLE * (plies // 4)]
    return json.dumps({"format": 1, "games": [{"start": START, "moves": moves}]})


CONVERT = ["convert", "--to"]
REVIEW = ["review", "--nodes", "100", "--to"]
# A name, the smaller size, the text of a size, and the arguments.
INPUTS: list[tuple[str, int, Callable[[int], str], list[str]]] = [
    ("unnumbered list", 16000, long_list, CONVERT + ["moves"]),
    ("list with blank lines", 16000, lambda n: long_list(n, 1, "\n\n"), CONVERT + ["moves"]),
    ("repetitions, to ZEN", 16000, lambda n: long_list(n, n), CONVERT + ["zen"]),
    ("repetitions, to SGF", 16000, lambda n: long_list(n, n), CONVERT + ["sgf"]),
    ("repetitions, JSON", 16000, long_json, CONVERT + ["json"]),
    ("comment lines, list", 16000, lambda n: "Wd4,a1\n" + "A remark.\n" * n, CONVERT + ["zen"]),
    ("comments, ZEN", 16000, lambda n: '[Board "37"] Wd4-a1\n' + "{A remark.}\n" * n + "*",
     CONVERT + ["zen"]),
    ("comments, SGF", 8000, lambda n: SGF_HEAD + SGF_TURN + ";C[A remark.]\n" * n + ")",
     CONVERT + ["sgf"]),
    ("variations, ZEN", 6000, lambda n: '[Board "37"] Wd4-a1\n' + "(Gd4-a1)\n" * n + "*",
     CONVERT + ["zen"]),
    ("variations, SGF", 3000, lambda n: SGF_HEAD + f"({SGF_TURN})\n" * n + ")", CONVERT + ["sgf"]),
    ("review, as text", 2000, long_list, REVIEW + ["text"]),
    ("review, as ZEN", 2000, long_list, REVIEW + ["zen"]),
    ("review, as JSON", 2000, long_list, REVIEW + ["json"]),
    ("review, as HTML", 2000, long_list, REVIEW + ["html"]),
]


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if run.returncode:
        sys.exit(f"{' '.join(command)} failed: {run.stderr[:500]}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def best_time(command: list[str], text: str, runs: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        path.write_text(text)
        return min(processor_seconds([*command, str(path)]) for _ in range(runs))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/zertz")
    parser.add_argument("--runs", type=int, default=3, help="of which the fastest counts")
    parser.add_argument("--only", default="", help="the inputs whose names have this text")
    arguments = parser.parse_args()
    print(f"{'input':24}{'size':>8}{'seconds':>10}{f'at {FACTOR}x':>10}{'ratio':>8}")
    worst = 0.0
    for name, size, make, words in INPUTS:
        if arguments.only not in name:
            continue
        command = [str(arguments.program.resolve()), *words]
        small, large = (best_time(command, make(n), arguments.runs) for n in (size, FACTOR * size))
        worst = max(worst, large / small)
        print(f"{name:24}{size:8}{small:10.3f}{large:10.3f}{large / small:8.1f}", flush=True)
    print(f"The worst ratio is {worst:.1f}; the most allowed is {MOST_RATIO}.")
    return int(worst > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
