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
FIRST_MOVES += ["We5,a2", "We2,a2", "Wb5,a2", "Wc4,a2"]  # the dearest with that ring
LONG_SECONDS = 1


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


def compare(title: str, pairs: list[tuple[float, float]]) -> None:
    """One unlucky search can outweigh all the others in a sum, so the mean ratio goes with it."""
    if not pairs:
        return
    total = sum(one for one, _ in pairs) / sum(many for _, many in pairs)
    mean = statistics.geometric_mean(one / many for one, many in pairs)
    print(f"{title}: {total:.2f} times as fast in total, {mean:.2f} as a geometric mean")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/zertz"))
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3, help="runs with threads vary widely")
    arguments = parser.parse_args()
    alone = measure(arguments.program, 1)
    together = [measure(arguments.program, arguments.threads) for _ in range(arguments.repeats)]
    pairs = [pair for times in together for pair in zip(alone, times)]
    compare("All proofs", pairs)
    compare(f"{LONG_SECONDS} s or more alone", [pair for pair in pairs if pair[0] >= LONG_SECONDS])
    compare("The rest", [pair for pair in pairs if pair[0] < LONG_SECONDS])


if __name__ == "__main__":
    main()
