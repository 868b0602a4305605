#!/usr/bin/env python3
"""Plays the engine's mate claims out against the referee, in positions from real games.

The loser tries every jump. Where it moves freely, it tries the defence that a second engine
prefers, and some at random. The winner must win within the plies claimed, in every line.
"""

from __future__ import annotations

import argparse
import random
import runpy
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bench"))

from ugi_client import Engine, field, read_rows  # noqa: E402

RANDOM_DEFENCES = 3
MOST_LINES = 24


class Trial:
    def __init__(self, engine, defender, nodes, chance):
        self.engine, self.defender, self.nodes, self.chance = engine, defender, nodes, chance
        self.lines = 0

    def search(self, engine, moves, limits):
        engine.send("position startpos moves " + " ".join(moves))
        engine.send("go " + limits)
        *infos, answer = engine.read_until("bestmove ")
        mate = field(infos[-1], "mate") if " score mate " in infos[-1] else 0
        return mate, infos[-1].partition(" pv ")[2].split(), answer.split()[1]

    def defences(self, position, moves):
        legal = position.moves()
        if position.must_capture() or len(legal) == 1:
            return legal
        best = self.search(self.defender, moves, f"nodes {self.nodes // 4}")[2]
        others = RANDOM_DEFENCES if self.lines < MOST_LINES else 0
        return [best, *self.chance.sample(legal, min(others, len(legal)))]

    def failure(self, position, moves, winner, plies, seen):
        """The moves of a line in which the claim fails, or None."""
        seen = seen + Counter([position.zip()])
        if position.winner() is not None or plies == 0 or seen[position.zip()] == 3:
            self.lines += 1
            return None if position.winner() == winner else moves
        if position.side == winner:
            tries = [self.search(self.engine, moves, f"mate {plies} nodes {200 * self.nodes}")[2]]
        else:
            tries = self.defences(position, moves)
        for move in tries:
            if failed := self.failure(position.play(move), [*moves, move], winner, plies - 1, seen):
                return failed
        return None


def check(trial, start, moves):
    """Returns the claim, and what is wrong with it."""
    position, seen = start, Counter()
    for move in moves:
        seen[position.zip()] += 1
        position = position.play(move)
    if seen[position.zip()] >= 2:
        return 0, None
    trial.engine.send("uginewgame")
    mate, line, _ = trial.search(trial.engine, moves, f"nodes {trial.nodes}")
    if not mate:
        return 0, None
    winner, end = position.side ^ (mate < 0), position
    for move in line:
        end = end.play(move)
    if len(line) != abs(mate) or end.winner() != winner:
        return mate, moves + line
    trial.lines = 0
    return mate, trial.failure(position, moves, winner, abs(mate), seen)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--engine", type=Path, default=ROOT / "build/zertz")
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--nodes", type=int, default=20000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    referee = runpy.run_path(str(options.shared / "referee/rules.py"))["Position"]
    games = read_rows(options.shared / "suites/games.tsv")
    chance, claims, false = random.Random(options.seed), Counter(), 0
    with Engine(options.engine) as engine, Engine(options.engine) as defender:
        trial = Trial(engine, defender, options.nodes, chance)
        for _ in range(options.positions):
            board, _winner, record = chance.choice(games)
            moves = record.split()
            moves = moves[:chance.randrange(len(moves))]
            engine.set_options(Board=board)
            defender.set_options(Board=board)
            mate, failed = check(trial, referee.start(int(board)), moves)
            claims[(mate > 0) - (mate < 0)] += 1
            if failed:
                false += 1
                print(f"mate {mate} at ply {len(moves)} on {board} fails: {' '.join(failed)}")
    print(f"{options.positions} positions: {claims[1]} wins, {claims[-1]} losses, {false} false")
    return bool(false) or not claims[1] or not claims[-1]


if __name__ == "__main__":
    sys.exit(main())
