#!/usr/bin/env python3
"""Measures how soon an engine is ready, how soon it answers `stop`, and its peak memory (Linux)."""

from __future__ import annotations

import argparse
import random
import statistics
import sys
import time
from pathlib import Path

from ugi_client import Engine

READY_BAR_MS = 50
STOP_BAR_MS = 10
EXTRA_MEMORY_BAR_MIB = 32
BOARDS = (37, 48, 61)


def milliseconds_since(start: float) -> float:
    return 1000 * (time.perf_counter() - start)


def time_to_ready(program: Path) -> float:
    start = time.perf_counter()
    with Engine(program) as engine:
        engine.ask("ugi", "ugiok")
        engine.wait_ready()
        return milliseconds_since(start)


def set_random_position(engine: Engine, dice: random.Random) -> None:
    engine.set_options(Board=dice.choice(BOARDS))
    for _ in range(dice.randrange(20)):
        engine.send(f"moves {dice.choice(engine.movelist())}")
        if engine.query("gameover") == "true":
            engine.send("position startpos")


def time_to_stop(engine: Engine, dice: random.Random) -> float:
    set_random_position(engine, dice)
    engine.wait_ready()
    engine.send("go infinite")
    time.sleep(dice.choice((0, 0.001, 0.01, 0.1)) * dice.random())
    start = time.perf_counter()
    engine.ask("stop", "bestmove ")
    return milliseconds_since(start)


def peak_mebibytes(program: Path, hash_size: int, threads: int) -> float:
    with Engine(program) as engine:
        engine.set_options(Hash=hash_size, Threads=threads, Board=61)
        engine.send("moves We5,a1 Bc3,i5")
        engine.best_move("movetime 2000")
        engine.send("uginewgame")
        engine.wait_ready()
        status = Path(f"/proc/{engine.pid}/status").read_text().split()
        return int(status[status.index("VmHWM:") + 1]) / 1024


def report(what: str, figures: str, worst: float, bar: float) -> bool:
    print(f"{what:<30}{figures:<58}bar {bar:<5}{'ok' if worst <= bar else 'MISSED'}", flush=True)
    return worst <= bar


def report_times(what: str, times: list[float], bar: float) -> bool:
    figures = f"median {statistics.median(times):.2f} ms, worst {max(times):.2f} ms"
    return report(what, f"{figures} of {len(times)}", max(times), bar)


def measure(program: Path, trials: int) -> bool:
    times = [time_to_ready(program) for _ in range(trials)]
    met = report_times("start to readyok", times, READY_BAR_MS)
    for threads in (1, 2):
        dice = random.Random(threads)
        with Engine(program) as engine:
            engine.set_options(Threads=threads)
            times = [time_to_stop(engine, dice) for _ in range(trials)]
        met &= report_times(f"stop, Threads {threads}", times, STOP_BAR_MS)
    for hash_size, threads in ((1, 1), (16, 1), (100, 2), (256, 8), (16, 32)):
        peak = peak_mebibytes(program, hash_size, threads)
        what = f"memory, Hash {hash_size}, Threads {threads}"
        met &= report(what, f"peak {peak:.1f} MiB", peak, hash_size + EXTRA_MEMORY_BAR_MIB)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Exits 1 if a bar is missed.")
    parser.add_argument("--engine", type=Path, default=Path("build/zertz"),
                        help="the program to measure (default: %(default)s)")
    parser.add_argument("--trials", type=int, default=500,
                        help="timings of each kind (default: %(default)s)")
    arguments = parser.parse_args()
    if arguments.trials < 1:
        parser.error("--trials must be at least 1")
    if not arguments.engine.is_file():
        parser.error(f"there is no engine at {str(arguments.engine)!r}; build it first")
    return 0 if measure(arguments.engine.resolve(), arguments.trials) else 1


if __name__ == "__main__":
    sys.exit(main())
