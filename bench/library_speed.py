#!/usr/bin/env python3
"""Measures `zertz library` at two sizes: the import, the queries, their counts, and kills.

The games are copies of a few thousand, turned, mirrored, renamed and dated. As on Boardspace, one
robot has a seat in two games of five. It fails if a count is wrong or a library is unsound.
"""

from __future__ import annotations

import argparse
import contextlib
import datetime
import json
import os
import random
import re
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from convert_speed import peak_kib

TALLEST_COLUMN = {"37": 3, "48": 3, "61": 4}
PLAYERS = 2000
REPEATS = 21


class Game(NamedTuple):
    board: str
    result: str
    moves: str
    players: tuple[str, str] = ("", "")
    date: str = ""


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL)


def read_games(program: Path, path: Path) -> list[Game]:
    if path.suffix == ".tsv":
        rows = [line.split("\t") for line in path.read_text().splitlines() if line[0] != "#"]
        return [Game(board, "1-0" if winner == "1" else "0-1", moves)
                for board, winner, moves in rows]
    games = json.loads(output_of(program, "convert", path, "--to", "json"))["games"]
    return [Game(game["board"], game["result"], " ".join(move["move"] for move in game["moves"]))
            for game in games]


def play_games(program: Path, path: Path) -> Path:
    output_of(program, "match", "--engine", "name=a", "--engine", "name=b", "--nodes", "50",
              "--opening-nodes", "0", "--board", "37,48,61", "--games", "600", "--out", path)
    return path


def symmetries(board: str) -> list[dict[str, str]]:
    """For each symmetry of the board, where it takes each cell."""
    tallest, columns = TALLEST_COLUMN[board], {"37": 7, "48": 8, "61": 9}[board]
    names = {(column, max(column - tallest, 0) + number): f"{'abcdefghi'[column]}{number + 1}"
             for column in range(columns) for number in range(columns - abs(column - tallest))}
    points, found = list(names), []
    for step in range(12):
        points = [(y, x) if step == 6 else (y, y - x) for x, y in points]
        left, low = min(x for x, _ in points), min(y for _, y in points)
        moved = [(x - left, y - low) for x, y in points]
        if set(moved) == set(names):
            found.append({names[old]: names[new] for old, new in zip(names, moved)})
    return found


def turned(moves: str, image: dict[str, str]) -> str:
    return re.sub(r"[a-i]\d", lambda cell: image[cell[0]], moves)


def multiply(originals: list[Game], count: int) -> list[Game]:
    draw, images = random.Random(1), {board: symmetries(board) for board in TALLEST_COLUMN}
    games = []
    for _ in range(count):
        game = draw.choice(originals)
        people = [f"Player{int(PLAYERS ** draw.random())}" for _ in range(2)]
        if draw.random() < 0.4:
            people[draw.randrange(2)] = "Robot"
        day = datetime.date(2004, 1, 1) + datetime.timedelta(draw.randrange(8000))
        games.append(game._replace(moves=turned(game.moves, draw.choice(images[game.board])),
                                   players=(people[0], people[1]), date=f"{day:%Y.%m.%d}"))
    return games


def write_games(path: Path, games: list[Game]) -> None:
    with path.open("w") as file:
        for number, game in enumerate(games):
            file.write(f'[Board "{game.board}"]\n[Player1 "{game.players[0]}"]\n'
                       f'[Player2 "{game.players[1]}"]\n[Date "{game.date}"]\n'
                       f'[GameId "{number}"]\n\n{game.moves} {game.result}\n\n')


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_mib: float


def cost_of(command: list[str], watch_memory: bool = False) -> Cost:
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while watch_memory and (latest := peak_kib(process.pid)):
            peak = latest
            time.sleep(0.05)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise ValueError(f"{' '.join(command)} failed")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1024)


class Library:
    def __init__(self, program: Path, path: Path) -> None:
        self.program, self.path = program, path

    def command(self, *words: str | Path) -> list[str]:
        return [str(word) for word in (self.program, "library", *words, "--db", self.path)]

    def explore(self, *words: str) -> dict[str, int]:
        answer = json.loads(output_of(*self.command("explore", "--json", *words)))
        return {move["move"]: move["games"] for move in answer["moves"]}

    def size(self) -> int:
        """Its games, once SQLite finds the file sound and the tables agree on their number."""
        with contextlib.closing(sqlite3.connect(self.path)) as database:
            (verdict,), = database.execute("PRAGMA integrity_check")
            counts = {database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for rows in
                      ("games", "records", "seats WHERE seat", "visits WHERE ply = 0")}
        counts.add(sum(sum(self.explore("--board", board).values()) for board in TALLEST_COLUMN))
        if verdict != "ok" or len(counts) > 1:
            raise ValueError(f"{self.path} is unsound: {verdict}, {counts}")
        return int(counts.pop())


def queries(games: list[Game]) -> list[list[str]]:
    lines = [game.moves.split() for game in games if game.board == "37"]
    first = Counter(line[0] for line in lines).most_common(1)[0][0]
    deep = " ".join(lines[0][:8])
    return [["explore"], ["explore", "--board", "61", "--json"], ["explore", "--moves", first],
            ["explore", "--moves", deep], ["explore", "--player", "robot", "--json"],
            ["find"], ["find", "--player", "robot"], ["find", "--player", "player900"],
            ["find", "--player", "robot", "--opponent", "player7", "--result", "loss"],
            ["find", "--board", "48", "--since", "2010", "--until", "2015", "--result", "0-1"],
            ["find", "--moves", first], ["find", "--moves", deep],
            ["find", "--moves", first, "--player", "robot"],
            ["find", "--player", "robot", "--result", "draw"]]


def time_query(libraries: list[Library], words: list[str]) -> str:
    """The sizes take turns, so that other work on the machine slows both alike."""
    rounds = [[cost_of(each.command(*words)) for each in libraries] for _ in range(REPEATS)]
    wall, cpu = ([1000 * statistics.median(cost[field] for cost in costs) for costs in zip(*rounds)]
                 for field in (0, 1))
    return (f"{wall[0]:5.1f} {wall[1]:5.1f} {wall[1] / wall[0]:5.2f}   "
            f"{cpu[0]:5.1f} {cpu[1]:5.1f} {cpu[1] / cpu[0]:5.2f}   {' '.join(words)[:70]}")


def check_counts(library: Library, games: list[Game]) -> None:
    """Against a plain scan: every first move, of everybody and of the robot, and two searches."""
    for board in TALLEST_COLUMN:
        images = symmetries(board)
        for player in "", "ROBOT":
            flags = ["--player", player] if player else []
            scanned = Counter(min(turned(game.moves.split()[0], image) for image in images)
                              for game in games
                              if game.board == board and (not flags or game.players[0] == "Robot"))
            if library.explore("--board", board, *flags) != scanned:
                raise ValueError(f"explore miscounts on {board} rings {flags}")
    for flags, count in [
            (["--player", "player3"], sum("Player3" in game.players for game in games)),
            (["--until", "2004"], sum(game.date < "2005" for game in games))]:
        if output_of(*library.command("find", "--to", "moves", *flags)).count("\n") != count:
            raise ValueError(f"find miscounts {flags}")


def has_read(pid: int, source: Path) -> int:
    """In bytes."""
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            if link.resolve() == source.resolve():
                return int(Path(f"/proc/{pid}/fdinfo/{link.name}").read_text().split()[1])
    return 0


def kill_imports(library: Library, source: Path, kills: int, seconds: float) -> list[int]:
    """Each import gets further than the last. Returns the games that each has left."""
    draw, sizes = random.Random(1), []
    for kill in range(1, kills + 1):
        with subprocess.Popen(library.command("import", source)) as process:
            goal = 0.85 * source.stat().st_size * kill / kills
            while process.poll() is None and has_read(process.pid, source) < goal:
                time.sleep(0.01)
            time.sleep(draw.uniform(0, seconds / 20))
            process.kill()
        if process.returncode >= 0:
            raise ValueError(f"import {kill} ended before its kill")
        sizes.append(library.size())
    return sizes


def measure(options: argparse.Namespace, folder: Path) -> None:
    program, source = options.program.absolute(), folder / "games.zen"
    originals = read_games(program, options.file or play_games(program, folder / "played.zen"))
    games, libraries = multiply(originals, options.games), []
    for count in options.games // 10, options.games:
        libraries.append(Library(program, folder / f"{count}.db"))
        write_games(source, games[:count])
        cost = cost_of(libraries[-1].command("import", source), watch_memory=True)
        print(f"Import of {count} games: {cost.wall:.1f} s, {cost.cpu:.1f} s of CPU, "
              f"{cost.peak_mib:.1f} MiB of memory, "
              f"a file of {libraries[-1].path.stat().st_size / 2**20:.0f} MiB", flush=True)
    print("Median ms at each size, and their ratio; then the same in CPU time")
    for words in queries(games[:options.games // 10]):
        print(time_query(libraries, words), flush=True)
    check_counts(libraries[-1], games)
    print("The counts equal a plain scan's", flush=True)
    if not options.kills:
        return
    killed = Library(program, folder / "killed.db")
    print("Sound after each kill, with", *kill_imports(killed, source, options.kills, cost.wall))
    cost_of(killed.command("import", source))
    check_counts(killed, games)
    print(f"Then complete, with {killed.size()} of {len(games)} games, and equal counts")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("file", type=Path, nargs="?",
                        help="standard games from the usual start: records, or a .tsv of board, "
                             "winner (1 or 2) and moves (default: the engine plays some)")
    parser.add_argument("--games", type=int, default=100000, help="the larger size")
    parser.add_argument("--kills", type=int, default=20)
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder:
            measure(options, Path(folder))
    except (OSError, ValueError, sqlite3.Error, subprocess.CalledProcessError) as error:
        print(f"library_speed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
