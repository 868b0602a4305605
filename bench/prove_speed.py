#!/usr/bin/env python3
"""Times `zertz prove` on small boards and first moves, with one thread and with several.

With --against it compares two programs instead, each on one thread.
"""

from __future__ import annotations

import argparse
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

BOARDS = ["ooo/oooo/oooo/1ooo", "ooo/oooo/ooooo/1oooo", "ooo/oooo/ooooo/1oooo/2ooo"]
POOLS = {"standard": "6/8/10", "blitz": "5/7/9"}
FIRST_MOVES = ["Wd4,a2", "Gc3,a2", "Bf2,a2", "Wc5,a2", "Gb3,a2", "Be3,a2"]
FIRST_MOVES += ["We5,a2", "We2,a2", "Wb5,a2", "Wc4,a2"]  # the dearest with that ring

LEAST_SECONDS = 0.005  # `prove` prints anything less as 0.00

Figures = list[float]  # nodes, defences refuted and seconds


def problems() -> list[list[str]]:
    boards = [
        ["--variant", variant, "--fen", f"{board} {pool} 0/0/0 0/0/0 1"]
        for variant, pool in POOLS.items()
        for board in BOARDS
    ]
    return boards + [["--moves", move] for move in FIRST_MOVES]


def prove(program: Path, flags: list[str]) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(program), "prove", "--memory", "256", "--out", f"{folder}/proof", *flags]
        output = subprocess.check_output(command, text=True)
    match = re.match(r"searched (\d+) .* refuted (\d+) defences, in (\S+) s\n", output)
    if not match:
        raise SystemExit(f"{' '.join(flags)}: {output}")
    nodes, refuted, seconds = (float(figure) for figure in match.groups()[:3])
    return [nodes, refuted, max(seconds, LEAST_SECONDS)]


def total(results: list[Figures]) -> Figures:
    return [sum(column) for column in zip(*results)]


def describe(threads: int, figures: Figures) -> str:
    nodes, refuted, seconds = figures
    return (
        f"--threads {threads}: {seconds:.1f} s, {nodes / 1e6:.1f} million nodes, "
        f"{nodes / seconds:,.0f} nodes/s, {refuted / seconds:,.0f} refutations/s"
    )


def measure(flags: list[str], arguments: argparse.Namespace) -> list[Figures]:
    """The sums over the seeds, alone and with threads. The two take turns, so that a change in the
    machine's speed falls on both."""
    runs = [
        prove(arguments.program, [*flags, "--seed", str(seed), "--threads", str(threads)])
        for seed in range(1, arguments.seeds + 1)
        for threads in (1, arguments.threads)
    ]
    return [total(runs[0::2]), total(runs[1::2])]


def suite_problems(file: Path) -> list[list[str]]:
    rows = [line.split("\t") for line in file.read_text().splitlines() if line[:1] not in "#"]
    return [["--board", row[1], "--fen", row[2]] for row in rows]


def compare(arguments: argparse.Namespace) -> None:
    """A proof that is not done within --time counts as taking that long."""
    ratios, limits = [], ["--threads", "1", "--time", arguments.time]
    for flags in suite_problems(arguments.suite) if arguments.suite else problems():
        seconds = [
            prove(program, [*flags, *limits, "--seed", str(seed)])[2]
            for seed in range(1, arguments.seeds + 1)
            for program in (arguments.program, arguments.against)
        ]
        own, other = (statistics.geometric_mean(seconds[first::2]) for first in (0, 1))
        ratios.append(other / own)
        print(f"{own:6.2f} s {other:6.2f} s {ratios[-1]:6.2f}x", *flags, flush=True)
    print(f"{statistics.geometric_mean(ratios):.2f} times as fast, as a geometric mean")


def time_threads(arguments: argparse.Namespace) -> None:
    alone, together, ratios = [], [], []
    for flags in problems():
        one, many = measure(flags, arguments)
        alone.append(one)
        together.append(many)
        ratios.append(one[2] / many[2])
        print(f"{one[2] / arguments.seeds:6.2f} s {ratios[-1]:5.2f}x", *flags, flush=True)
    print(describe(1, total(alone)))
    print(describe(arguments.threads, total(together)))
    print(
        f"{total(alone)[2] / total(together)[2]:.2f} times as fast in total, "
        f"{statistics.geometric_mean(ratios):.2f} as a geometric mean"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/zertz"))
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--seeds", type=int, default=16, help="one proof's time is mostly luck")
    parser.add_argument("--against", type=Path, metavar="PROGRAM")
    parser.add_argument("--suite", type=Path, help="with --against: its positions, not the usual")
    parser.add_argument("--time", default="5", help="with --against: the most seconds for a proof")
    arguments = parser.parse_args()
    (compare if arguments.against else time_threads)(arguments)


if __name__ == "__main__":
    main()
