#!/usr/bin/env python3
"""Ranks the open first moves on 37 rings by self-play, to show where a proof is worth trying."""

from __future__ import annotations

import argparse
import csv
import random
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

TABLE = Path(__file__).parent.parent / "src/book/openings.tsv"
POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
GAME = re.compile(r'\[Opening "37 (\S+)"\]\n\[Outcome "(\S+)"\].*?\n\n([^[]+)', re.DOTALL)
COLUMNS = "abcdefg"
RADIUS = 3
ORIENTATIONS = 12


@dataclass
class Candidate:
    move: str
    unrefuted: str
    # The first player's points by the game's moves, so that a game played twice counts once.
    games: dict[str, float] = field(default_factory=dict)

    @property
    def score(self) -> float:
        return sum(self.games.values()) / len(self.games)


def open_moves(variant: str, wanted: list[str]) -> list[Candidate]:
    lines = [line for line in TABLE.read_text().splitlines() if not line.startswith("#")]
    rows = {
        row["move"]: Candidate(row["move"], row["unrefuted"])
        for row in csv.DictReader(lines, delimiter="\t")
        if row["variant"] == variant and row["result"] == "open"
    }
    if unknown := [move for move in wanted if move not in rows]:
        raise SystemExit(f"not an open row of {variant}: {' '.join(unknown)}")
    return [row for move, row in rows.items() if move in wanted or not wanted]


def turn_cell(cell: str, orientation: int) -> str:
    """Odd orientations are mirrored, and each pair is a sixth of a turn further."""
    x = COLUMNS.index(cell[0]) - RADIUS
    y = int(cell[1]) - 1 + max(x, 0) - RADIUS
    if orientation % 2:
        x, y = y, x
    for _ in range(orientation // 2):
        x, y = x - y, x
    return f"{COLUMNS[x + RADIUS]}{y + RADIUS + 1 - max(x, 0)}"


def turn_move(move: str, orientation: int) -> str:
    return re.sub(r"[a-g]\d", lambda cell: turn_cell(cell[0], orientation), move)


def play_pair(candidates: list[Candidate], number: int, arguments: argparse.Namespace) -> None:
    """Two games from each move. The engine has no randomness to speak of, so each pair has its own
    orientation of the board and its own node limits."""
    chance = random.Random(number)
    by_move = {turn_move(each.move, number % ORIENTATIONS): each for each in candidates}
    with tempfile.TemporaryDirectory() as folder:
        openings, games = Path(folder, "openings"), Path(folder, "games.zen")
        openings.write_text("".join(f"{move}\n" for move in by_move))
        command = [str(arguments.program), "match", "--variant", arguments.variant]
        for name in "ab":
            nodes = round(arguments.nodes * 2 ** chance.uniform(-1, 1))
            command += ["--engine", f"name={name}", f"nodes={nodes}"]
        command += ["--concurrency", str(arguments.concurrency)]
        command += ["--openings", str(openings), "--games", str(2 * len(by_move))]
        subprocess.run([*command, "--out", str(games)], check=True, stdout=subprocess.DEVNULL)
        results = GAME.findall(games.read_text())
    for move, outcome, text in results:
        moves = " ".join(re.sub(r"\{.*?\}", "", text, flags=re.DOTALL).split())
        by_move[move].games[moves] = POINTS[outcome]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", nargs="*", help="only these rows")
    parser.add_argument("--program", type=Path, default=Path("build/zertz"))
    parser.add_argument("--variant", choices=["standard", "blitz"], default="blitz")
    parser.add_argument("--pairs", type=int, default=ORIENTATIONS, help="of games, for each move")
    parser.add_argument("--nodes", type=int, default=20000, help="a move gets half to twice this")
    parser.add_argument("--concurrency", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error("--pairs must be at least 1")
    candidates = open_moves(arguments.variant, arguments.moves)
    for number in range(arguments.pairs):
        play_pair(candidates, number, arguments)
    print("move\tdistinct games\tfirst player's score\treplies unrefuted")
    for each in sorted(candidates, key=lambda each: -each.score):
        print(f"{each.move}\t{len(each.games)}\t{each.score:.0%}\t{each.unrefuted}%")


if __name__ == "__main__":
    main()
