#!/usr/bin/env python3
"""Holds the engine to the move counts, real games and referee of the shared folder."""

from __future__ import annotations

import argparse
import random
import runpy
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "bench"))

from ugi_client import Engine, EngineError, read_rows  # noqa: E402

Check = Callable[[Engine], str]


class Mismatch(Exception):
    pass


def expect(actual: object, expected: object, what: str) -> None:
    if actual != expected:
        raise Mismatch(f"{what}: expected {expected}, got {actual}")


def check_perft(folder: Path, engine: Engine) -> str:
    checked = 0
    for board, variant, position, counts in read_rows(folder / "suites/perft.tsv"):
        engine.set_options(Board=board, Variant=variant)
        engine.send(f"position fen {position}")
        for depth, count in enumerate(counts.split(), 1):
            expect(engine.perft(depth), int(count), f"perft {depth} of {position}")
            checked += 1
    return f"{checked} counts"


def check_games(folder: Path, engine: Engine) -> str:
    games = read_rows(folder / "suites/games.tsv")
    for board, winner, moves in games:
        engine.set_options(Board=board)
        engine.send(f"position startpos moves {moves}")
        expect(engine.query("result"), f"p{winner}win", f"the result of {moves}")
    return f"{len(games)} games"


def referee_result(position: Any, moves: list[str], seen: Counter[str]) -> str:
    """The referee knows only wins, so draws are judged here."""
    if position.winner() is not None:
        return f"p{position.winner() + 1}win"
    return "draw" if moves[-2:] == ["-", "-"] or seen[position.zip()] >= 3 else "none"


def pick_move(position: Any, legal: list[str], dice: random.Random, quiet: bool) -> str:
    """A quiet game avoids offering jumps, and so lasts until the pool is empty."""
    candidates = dice.choices(legal, k=20 if quiet else 1)
    return next((move for move in candidates if not position.play(move).must_capture()),
                candidates[0])


def compare_game(position: Any, engine: Engine, dice: random.Random, quiet: bool) -> Iterator[Any]:
    """Plays a random game on both sides, and yields each position that had a move."""
    engine.send("position startpos")
    moves: list[str] = []
    seen: Counter[str] = Counter()
    while True:
        seen[position.zip()] += 1
        result = referee_result(position, moves, seen)
        legal = position.moves() if result == "none" else []
        where = f"after [{' '.join(moves)}]"
        expect(engine.query("fen"), position.zip(), f"the position {where}")
        expect(engine.query("result"), result, f"the result {where}")
        listed = engine.movelist()
        expect(set(listed) ^ set(legal), set(), f"moves that only one side lists {where}")
        expect(len(listed), len(legal), f"the number of moves {where}")
        if not legal:
            return
        yield position
        moves.append(pick_move(position, legal, dice, quiet))
        engine.send(f"moves {moves[-1]}")
        position = position.play(moves[-1])


def check_referee(start: Any, games: int, engine: Engine) -> str:
    engine.set_options(Board=start.board, Variant=start.variant)
    dice = random.Random(f"{start.board} {start.variant}")
    pools = [
        position.pool
        for game in range(games)
        for position in compare_game(start, engine, dice, quiet=game % 2 == 0)
    ]
    empty = pools.count((0, 0, 0))
    if not empty:
        raise Mismatch("no game went on with an empty pool; play more")
    return f"{games} games, {len(pools)} positions, {empty} with an empty pool"


def all_checks(folder: Path, games: int) -> Iterator[tuple[str, Check]]:
    yield "perft", partial(check_perft, folder)
    yield "real games", partial(check_games, folder)
    positions = runpy.run_path(str(folder / "referee/rules.py"))["Position"]
    for board in (37, 48, 61):
        for variant in ("standard", "blitz"):
            start = positions.start(board, variant)
            yield f"referee, {board} {variant}", partial(check_referee, start, games)


def passes(name: str, check: Check, program: Path) -> bool:
    try:
        with Engine(program) as engine:
            print(f"ok    {name}: {check(engine)}", flush=True)
    except (Mismatch, EngineError) as error:
        print(f"FAIL  {name}: {error}", flush=True)
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds suites/ and referee/")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/zertz",
                        help="the program to check (default: build/zertz)")
    parser.add_argument("--games", type=int, default=40,
                        help="random games for each board and variant (default: %(default)s)")
    arguments = parser.parse_args()
    for path in (arguments.engine, arguments.folder / "referee/rules.py"):
        if not path.is_file():
            parser.error(f"{str(path)!r} is missing")
    results = [
        passes(name, check, arguments.engine.resolve())
        for name, check in all_checks(arguments.folder, arguments.games)
    ]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
