#!/usr/bin/env python3
"""Measures how far `zertz review` can be trusted, on real games: docs/review.md.

Each result is kept in a folder as soon as it is known, so the same command goes on where it
stopped. Use a new folder after a change to the program.
"""

import argparse
import json
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BOARDS = ("37", "48", "61")
PROVER_NODES = 2_000_000
BAD, FINE = ("mistake", "blunder"), ("good", "best")
WITH_A_CHOICE = (*BAD, *FINE, "inaccuracy")
Json = dict[str, Any]


class Game(NamedTuple):
    name: str
    board: str
    moves: list[str]


def games_in_turn(folder: Path, skip: int, count: int) -> list[Game]:
    """One of each board in turn, in the file's order."""
    lines = (folder / "suites/games.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    boards = [[Game(f"{board}-{number}", board, row[2].split())
               for number, row in enumerate((row for row in rows if row[0] == board), 1)]
              for board in BOARDS]
    return [game for games in zip(*boards) for game in games][skip:skip + count]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Bench:
    def __init__(self, engine: Path, results: Path):
        self.engine, self.results = engine.resolve(), results
        results.mkdir(parents=True, exist_ok=True)

    def run(self, *words: object, text: str = "") -> str:
        return subprocess.run([self.engine, *map(str, words)], input=text, text=True, check=True,
                              stdout=subprocess.PIPE).stdout

    def kept(self, name: str, measure: Callable[[], Json]) -> Json:
        path = self.results / f"{name}.json"
        if not path.exists():
            path.with_suffix(".new").write_text(json.dumps(measure()))
            path.with_suffix(".new").replace(path)
        return dict(json.loads(path.read_text()))

    def review(self, game: Game, flag: str, effort: int) -> Json:
        def measure() -> Json:
            started = cpu_seconds()
            text = self.run("review", "-", "--board", game.board, "--to", "json", f"--{flag}",
                            effort, text=" ".join(game.moves))
            return {**json.loads(text)["games"][0], "seconds": cpu_seconds() - started}
        return self.kept(f"{game.name}-{flag}{effort}", measure)

    def is_refuted(self, game: Game, ply: int, move: str) -> bool:
        """By the opening table, which the engine gives as a score of 5000, or by the prover."""
        moves = " ".join([*game.moves[:ply - 1], move])

        def measure() -> Json:
            with tempfile.TemporaryDirectory() as folder:
                verdict = self.run("prove", "--board", game.board, "--moves", moves, "--threads", 1,
                                   "--nodes", PROVER_NODES, "--out", f"{folder}/proof").split()[-1]
            answer = self.run(text=f"setoption name Board value {game.board}\n"
                                   f"position startpos moves {moves}\ngo nodes 1\n")
            return {"refuted": verdict == "win" or " cp 5000 " in answer}
        return bool(self.kept(f"{game.name}-{ply}-{move}", measure)["refuted"])


def recommendations(review: Json) -> Iterator[Json]:
    """The moves with an alternative, unless every move there is said to lose."""
    return (move for move in review["moves"] if move["alternative"] and move["grade"] != "lost")


def share(label: str, cases: list[str], total: int) -> None:
    print(f"{label}: {len(cases)} of {total} ({100 * len(cases) / max(total, 1):.1f}%)", *cases)


def report_default(bench: Bench, reviews: list[tuple[Game, Json]]) -> None:
    offered = [(game, move) for game, review in reviews for move in recommendations(review)]
    refuted = [f"{game.name}:{move['ply']}" for game, move in offered
               if move["alternative"]["score"].get("plies") != 0
               and bench.is_refuted(game, move["ply"], move["alternative"]["move"])]
    share("Recommended moves that are refuted", refuted, len(offered))
    turning = [(game, review["moves"][review["turning_point"] - 1])
               for game, review in reviews if review["turning_point"]]
    share("Turning points below a mistake",
          [game.name for game, move in turning if move["grade"] not in BAD], len(turning))
    share("Turning points with no alternative",
          [game.name for game, move in turning if not move["alternative"]], len(turning))
    moves = [move for _, review in reviews for move in review["moves"]]
    print(f"Uncertain grades: {sum(move.get('uncertain', False) for move in moves)} of",
          sum(move["grade"] in WITH_A_CHOICE for move in moves))
    seconds = [review["seconds"] for game, review in reviews if len(game.moves) <= 30]
    print(f"CPU seconds: {30 * sum(review['seconds'] for _, review in reviews) / len(moves):.1f}",
          f"for each 30 plies, and at most {max(seconds, default=0):.1f} for a game of up to 30")


def report_stability(pairs: list[tuple[Game, Json, Json]]) -> None:
    moves = [(game, one, other) for game, review, deeper in pairs
             for one, other in zip(review["moves"], deeper["moves"])
             if one["grade"] in WITH_A_CHOICE]
    share(f"Mistakes that are good at four times the effort, in {len(pairs)} games",
          [f"{game.name}:{one['ply']}" for game, one, other in moves
           if one["grade"] in BAD and other["grade"] in FINE], len(moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds suites/games.tsv")
    parser.add_argument("--games", type=int, default=60, help="how many (default: 60)")
    parser.add_argument("--deep-games", type=int,
                        help="how many of them also get four times the effort (default: all)")
    parser.add_argument("--skip", type=int, default=0, help="games to pass over first")
    parser.add_argument("--nodes", type=int, help="the unit of effort, in place of 400 ms")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/zertz")
    parser.add_argument("--results", type=Path, default=ROOT / "build/review-trust")
    arguments = parser.parse_args()
    bench = Bench(arguments.engine, arguments.results)
    flag, effort = ("nodes", arguments.nodes) if arguments.nodes else ("movetime", 400)
    games = games_in_turn(arguments.folder, arguments.skip, arguments.games)
    reviews = [(game, bench.review(game, flag, effort)) for game in games]
    print(f"{len(games)} games at --{flag} {effort}")
    report_default(bench, reviews)
    report_stability([(game, review, bench.review(game, flag, 4 * effort))
                      for game, review in reviews[:arguments.deep_games]])


if __name__ == "__main__":
    main()
