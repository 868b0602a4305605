#!/usr/bin/env python3
"""Holds `zertz review` to real games that have misled it."""

import argparse
import json
import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
QUIET_PLY = 15
NODES = 300_000  # less than the default time gives
# What a game's review must not say: the ply, and a key of that move with its value.
WRONG = {"cases/review-1.zen": [(28, "alternative", "'move': 'Bf4,f2'")],
         # The release held this move harmless. In 20 games of self-play from each position, its
         # player won 15 before it and 2 after.
         "cases/review-2.zen": [(10, "grade", "good"), (10, "grade", "best")]}


def faults(game, positions):
    before = game["moves"][QUIET_PLY - 2]["score"]
    if not before["proven"] or before["winner"] != 2:
        yield f"the first player is not proven lost before ply {QUIET_PLY}: {before}"
    if not game["turning_point"] or game["turning_point"] >= QUIET_PLY:
        yield f"the turning point is {game['turning_point']}"
    position = positions.start(int(game["board"]), game["variant"])
    for move in game["moves"]:
        end = position = position.play(move["move"])
        for token in move["line"]:
            end = end.play(token)
        if move["score"]["proven"] and end.winner() != move["score"]["winner"] - 1:
            yield f"for the referee, the line after ply {move['ply']} does not win"


def reviewed(engine, record, nodes):
    command = [engine.resolve(), "review", record, "--nodes", str(nodes), "--to", "json"]
    game, = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["games"]
    return game


def case_faults(engine, folder):
    for name in ("records/newest-1.sgf", "cases/review-1.zen", "cases/review-2.zen"):
        game = reviewed(engine, folder / name, NODES)
        turning = game["moves"][game["turning_point"] - 1]
        if turning["grade"] not in ("mistake", "blunder"):
            yield f"{name}: the turning point is graded {turning['grade']}"
        for ply, key, wrong in WRONG.get(name, []):
            move = game["moves"][ply - 1]
            if wrong in str(move[key]):
                yield f"{name}: at ply {ply}, the {key} is {move[key]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds records/ and referee/")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/zertz",
                        help="the program to check (default: build/zertz)")
    arguments = parser.parse_args()
    record = arguments.folder / "records/lost-opening.sgf"
    game = reviewed(arguments.engine, record, NODES)
    referee = runpy.run_path(str(arguments.folder / "referee/rules.py"))
    found = [*faults(game, referee["Position"]), *case_faults(arguments.engine, arguments.folder)]
    for fault in found:
        print(f"FAIL  review: {fault}")
    if not found:
        print(f"ok    review: {record.name} was provably lost after ply {game['turning_point']}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
