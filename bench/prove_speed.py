#!/usr/bin/env python3
"""Times `zertz prove` on small boards and first moves, with one thread and with several."""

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


def problems() -> list[list[str]]:
    boards = [
        ["--variant", variant, "--fen", f"{board} {pool} 0/0/0 0/0/0 1"]
        for variant, pool in POOLS.items()
        for board in BOARDS
    ]
    return boards + [["--moves", move] for move in FIRST_MOVES]


def prove(program: Path, flags: list[str], threads: int) -> list[float]:
    """Returns the nodes, the defences refuted and the seconds."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(program), "prove", "--memory", "256", "--out", f"{folder}/proof"]
        output = subprocess.check_output([*command, "--threads", str(threads), *flags], text=True)
    match = re.match(r"searched (\d+) .* refuted (\d+) defences, in (\S+) s\n(win|loss)", output)
    if not match:
        raise SystemExit(f"{' '.join(flags)}: {output}")
    return [float(figure) for figure in match.groups()[:3]]


def measure(program: Path, threads: int) -> list[float]:
    results = [prove(program, flags, threads) for flags in problems()]
    nodes, refuted, seconds = (sum(column) for column in zip(*results))
    print(
        f"--threads {threads}: {seconds:.1f} s, {nodes / 1e6:.1f} million nodes, "
        f"{nodes / seconds:,.0f} nodes/s, {refuted / seconds:,.0f} refutations/s",
        flush=True,
    )
    return [max(result[2], 0.01) for result in results]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/zertz"))
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3, help="runs with threads vary widely")
    arguments = parser.parse_args()
    alone = measure(arguments.program, 1)
    together = [measure(arguments.program, arguments.threads) for _ in range(arguments.repeats)]
    # One unlucky search can outweigh all the others in a sum.
    ratios = [one / many for times in together for one, many in zip(alone, times)]
    print(f"{statistics.geometric_mean(ratios):.2f} times as fast (geometric mean)")


if __name__ == "__main__":
    main()
