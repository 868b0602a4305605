#!/usr/bin/env python3
"""Times UGI engines on a file of perft counts, in one run, and checks every count.

A row is a board, a variant, a ZIP position and its counts from depth 1, with tabs between.
"""

from __future__ import annotations

import argparse
import sys
import time
from pathlib import Path

from ugi_client import Engine, EngineError, read_rows


def seconds_for(program: Path, rows: list[list[str]]) -> float:
    seconds = 0.0
    with Engine(program) as engine:
        for board, variant, position, counts in rows:
            engine.set_options(Board=board, Variant=variant)
            engine.send(f"position fen {position}")
            for depth, expected in enumerate(map(int, counts.split()), 1):
                start = time.perf_counter()
                nodes = engine.perft(depth)
                seconds += time.perf_counter() - start
                if nodes != expected:
                    raise EngineError(f"{program} counts {nodes} at depth {depth} of {position}")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("engines", type=Path, nargs="+", help="each is compared with the first")
    parser.add_argument("--rounds", type=int, default=5, help="the best counts (default: 5)")
    options = parser.parse_args()
    try:
        rows = read_rows(options.file)
        rounds = [
            [seconds_for(program.absolute(), rows) for program in options.engines]
            for _ in range(max(options.rounds, 1))
        ]
    except (EngineError, OSError, ValueError) as error:
        print(f"perft_speed: {error}", file=sys.stderr)
        return 1
    best = [min(times) for times in zip(*rounds)]
    for program, seconds in zip(options.engines, best):
        print(f"{1000 * seconds:9.1f} ms  {seconds / best[0]:6.1f} times as long  {program}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
