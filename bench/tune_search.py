#!/usr/bin/env python3
"""Tunes the constants of src/search/params.h by SPSA. It needs a build with -Dtuning=true.

Each step nudges every constant up or down at random, plays a pair of games against the opposite
nudge, and moves towards the winner. The same command goes on after an interruption.
"""

import argparse
import json
import random
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

OPTION = re.compile(r"option name ([A-Z_]+) type spin default (\S+) min (\S+) max (\S+)")


@dataclass
class Param:
    value: float
    least: int
    most: int

    def moved(self, share_of_range: float) -> float:
        value = self.value + share_of_range * (self.most - self.least)
        return min(max(value, self.least), self.most)


class Tuner:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.lock = threading.Lock()
        offer = subprocess.check_output([arguments.program], input="ugi\n", text=True)
        self.params = {name: Param(*map(int, numbers)) for name, *numbers in OPTION.findall(offer)}
        if not self.params:
            raise SystemExit(f"{arguments.program} was not built with -Dtuning=true")
        self.steps = 0
        if arguments.state.exists():
            self.load()

    def load(self) -> None:
        state = json.loads(self.arguments.state.read_text())
        self.steps = state["steps"]
        for name in state["values"].keys() & self.params.keys():
            self.params[name].value = state["values"][name]

    def save(self) -> None:
        values = {name: param.value for name, param in self.params.items()}
        draft = self.arguments.state.with_suffix(".draft")
        draft.write_text(json.dumps({"format": 1, "steps": self.steps, "values": values}))
        draft.replace(self.arguments.state)

    def engine(self, signs: dict[str, int], side: int, dither: float) -> list[str]:
        """The dither lets a constant of few values be rounded either way."""
        values = {name: round(param.moved(signs[name] * side * self.arguments.nudge) + dither)
                  for name, param in self.params.items()}
        return ["--engine", *(f"option.{name}={value}" for name, value in values.items())]

    def play(self, number: int, signs: dict[str, int]) -> int:
        """The wins of the upward nudge, less its losses."""
        boards = self.arguments.board.split(",")
        dither = random.Random(-number).uniform(-0.49, 0.49)
        report = json.loads(subprocess.check_output(
            [self.arguments.program, "match", *self.engine(signs, 1, dither),
             *self.engine(signs, -1, dither),
             "--movetime", self.arguments.movetime, "--games", "2", "--seed", str(number),
             "--board", boards[number % len(boards)], "--opening-plies", "1",
             "--opening-nodes", "0", "--json"]))["pairings"][0]
        return int(report["wins"] - report["losses"])

    def step(self, number: int) -> None:
        generator = random.Random(number)
        signs = {name: generator.choice((-1, 1)) for name in self.params}
        lead = self.play(number, signs)
        rate = self.arguments.rate * (1 - 0.75 * number / self.arguments.steps)
        with self.lock:
            for name, param in self.params.items():
                param.value = param.moved(rate * lead * signs[name])
            self.steps += 1
            self.save()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("state", type=Path, help="the file that keeps the progress")
    parser.add_argument("--steps", type=int, default=5000, help="pairs of games, in all")
    parser.add_argument("--movetime", default="20", help="milliseconds")
    parser.add_argument("--board", default="48,61")
    parser.add_argument("--concurrency", type=int, default=2)
    parser.add_argument("--nudge", type=float, default=0.12, help="as a share of each range")
    parser.add_argument("--rate", type=float, default=0.003, help="likewise, for each game won")
    arguments = parser.parse_args()
    tuner = Tuner(arguments)
    with ThreadPoolExecutor(arguments.concurrency) as pool:
        list(pool.map(tuner.step, range(tuner.steps, arguments.steps)))
    for name, param in tuner.params.items():
        print(name, round(param.value))


if __name__ == "__main__":
    main()
