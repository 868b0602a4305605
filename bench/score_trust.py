#!/usr/bin/env python3
"""Measures how well an engine's scores held in the games of a match: docs/performance.md.

It compares the chances that they stand for with the results, and counts the runs during which
they fell. The opponent only jumps during a run, so such a fall is the engine's own error.
"""

import argparse
import json
import math
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Optional

ODDS_SCALE = 3  # that of src/eval/chance.h, in black marbles
LEVEL = FALL = 1.5
BINS = 10
POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
SCORE = re.compile(r"([+-])(M?)([\d.]+)/")


class Turn(NamedTuple):
    score: float  # infinite for a mate
    is_jump: bool
    is_sacrifice: bool


class Game(NamedTuple):
    turns: list[Turn]  # the engine's own
    points: float


def score_of(comment: str) -> Optional[float]:
    found = SCORE.match(comment)
    return float(found[1] + ("inf" if found[2] else found[3])) if found else None


def games_of(name: str, text: str) -> Iterator[Game]:
    for game in json.loads(text)["games"]:
        tags, moves = game["tags"], game["moves"]
        if name not in (tags["Player1"], tags["Player2"]):
            continue
        is_first = tags["Player1"] == name
        starts = is_first == (game["start"].split()[4] == "1")
        jumps = [move["move"].startswith("x") for move in moves] + [False]
        turns = [Turn(score, jumps[ply], jumps[ply + 1] and not jumps[ply])
                 for ply in range(not starts, len(moves), 2)
                 if (score := score_of(moves[ply].get("comment", ""))) is not None]
        points = POINTS[game["result"]]
        yield Game(turns, points if is_first else 1 - points)


def report_chances(games: list[Game]) -> None:
    """A run counts once, by its first move, and a mate not at all."""
    bins: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for game in games:
        for last, turn in zip([None, *game.turns], game.turns):
            if math.isfinite(turn.score) and not (last and last.is_sacrifice):
                chance = 1 / (1 + math.exp(-turn.score / ODDS_SCALE))
                bins[min(int(chance * BINS), BINS - 1)].append((chance, game.points))
    print("stated  scored  positions")
    for _, cases in sorted(bins.items()):
        stated, scored = (100 * sum(column) / len(cases) for column in zip(*cases))
        print(f"{stated:5.1f}%  {scored:5.1f}%  {len(cases):9}")


def score_changes_in_runs(game: Game) -> Iterator[float]:
    """From the first sacrifice in a level position to the move that ends the run."""
    start = None
    for turn in game.turns:
        if start is None and turn.is_sacrifice:
            start = turn.score
        elif start is not None and not turn.is_sacrifice:
            if abs(start) <= LEVEL:
                yield turn.score - start
            start = None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the engine's name in the match")
    parser.add_argument("files", nargs="+", type=Path, help="written by zertz match --out")
    parser.add_argument("--program", type=Path, default=Path("build/zertz"))
    arguments = parser.parse_args()
    text = subprocess.check_output(
        [arguments.program.absolute(), "convert", "--to", "json", *arguments.files], text=True)
    games = list(games_of(arguments.name, text))
    if not games:
        raise SystemExit(f"{arguments.name} played none of these games")
    report_chances(games)
    changes = [change for game in games for change in score_changes_in_runs(game)]
    print(f"Of {len(changes)} runs from level positions, the score fell by over {FALL} in",
          f"{sum(change < -FALL for change in changes)}, and rose as much in",
          sum(change > FALL for change in changes))


if __name__ == "__main__":
    main()
