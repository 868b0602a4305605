#!/usr/bin/env python3
"""Compares the speed of two builds that search the same nodes, by `zertz bench` in turns."""

from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
from pathlib import Path


def bench(program: Path, depth: int) -> tuple[int, int]:
    """The node signature, and the nodes a second."""
    output = subprocess.check_output([program.absolute(), "bench", "--depth", str(depth)])
    nodes, _, speed, _ = output.splitlines()[-1].split()
    return int(nodes), int(speed)


def speed_ratio(old: Path, new: Path, depth: int) -> float:
    (old_nodes, old_speed), (new_nodes, new_speed) = bench(old, depth), bench(new, depth)
    if old_nodes != new_nodes:
        raise ValueError(f"the searches differ: {old_nodes} nodes and {new_nodes}; play a match")
    return new_speed / old_speed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--depth", type=int, default=5, help="(default: 5)")
    parser.add_argument("--rounds", type=int, default=21, help="(default: 21)")
    options = parser.parse_args()
    try:
        ratios = [speed_ratio(options.old, options.new, options.depth)
                  for _ in range(max(options.rounds, 1))]
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"search_speed: {error}", file=sys.stderr)
        return 1
    print(f"{options.new} is {statistics.median(ratios):.3f} times as fast as {options.old}: "
          f"the median of {len(ratios)} rounds, from {min(ratios):.3f} to {max(ratios):.3f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
