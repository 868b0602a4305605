#!/usr/bin/env python3
"""Holds zertz convert to the sample records and the real games of the shared folder."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from check import ROOT, Mismatch, expect, read_rows

# Each rewrites a file's text as an editor or a mail might.
VARIATIONS = {
    "LF": lambda text: text.encode(),
    "CRLF and a byte-order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16BE without a mark": lambda text: text.encode("utf-16-be"),
    "Latin-1": lambda text: text.encode("latin-1", "replace"),
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: text.upper().encode(),
    "one line": lambda text: text.replace("\n", " ").encode(),
    "wide spacing": lambda text: text.replace(" ", " \t").replace("\n", " \n\n ").encode(),
}


def convert(program: Path, data: bytes, to: str) -> bytes:
    run = subprocess.run([program, "convert", "--to", to], input=data, capture_output=True)
    expect(run.returncode, 0, f"the exit status, after {run.stderr[:500]!r}")
    return run.stdout


def games_in(program: Path, data: bytes) -> list[dict]:
    return json.loads(convert(program, data, "json"))["games"]


def expect_games(games: list[dict], rows: list[list[str]], what: str) -> None:
    expect(len(games), len(rows), f"the number of games in {what}")
    for game, (name, board, moves) in zip(games, rows):
        expect(game["board"], board, f"the board of {name} in {what}")
        expect(" ".join(move["move"] for move in game["moves"]), moves, f"{name} in {what}")


def check_samples(program: Path, folder: Path) -> str:
    rows = read_rows(folder / "records/expected.tsv")
    data = b"".join((folder / "records" / row[0]).read_bytes() for row in rows)
    games = games_in(program, data)
    expect_games(games, rows, "the samples")
    text = re.sub("\r\n?", "\n", data.decode(errors="replace"))
    for name, rewrite in VARIATIONS.items():
        expect_games(games_in(program, rewrite(text)), rows, name)
    for to in ("zen", "sgf", "json"):
        expect(games_in(program, convert(program, data, to)) == games, True, f"the same by {to}")
    return f"{len(rows)} samples, {len(VARIATIONS)} variations of each"


def check_real_games(program: Path, folder: Path) -> str:
    rows = read_rows(folder / "suites/games.tsv")
    lines = data = "".join(f"{moves}\n" for _, _, moves in rows).encode()
    for to in ("sgf", "zen", "json"):
        data = convert(program, data, to)
    expect(convert(program, data, "moves") == lines, True, "the same moves after each format")
    results = [game["result"] for game in json.loads(data)["games"]]
    expect(results == [{"1": "1-0", "2": "0-1"}[row[1]] for row in rows], True, "the same winners")
    return f"{len(rows)} games, with no board named"


def cropped(position: str) -> tuple[set[tuple[int, int, str]], str]:
    """The rings of a ZIP position, moved into the corner, and its other fields."""
    board, rest = position.split(" ", 1)
    rings = []
    for column, text in enumerate(board.split("/")):
        cells = re.sub(r"\d+", lambda skip: "." * int(skip[0]), text)
        rings += [(column, row, cell) for row, cell in enumerate(cells) if cell != "."]
    left = min((ring[0] for ring in rings), default=0)
    bottom = min((ring[1] for ring in rings), default=0)
    return {(column - left, row - bottom, cell) for column, row, cell in rings}, rest


def zen_moves(data: bytes) -> list[bytes]:
    return re.findall(rb"\b[WGB][a-i]\d[-x\w]*", re.sub(rb"(?m)^\[.*", b"", data))


def check_app_games(program: Path, folder: Path) -> str:
    data = (folder / "cases/app-set-ups.zen").read_bytes()
    wanted = (folder / "cases/app-set-ups.ends").read_text().splitlines()
    ends = convert(program, data, "zip").decode().splitlines()
    expect(len(ends), len(wanted), "the number of zertz.app's games")
    for number, (end, right) in enumerate(zip(ends, wanted), 1):
        expect(cropped(end), cropped(right), f"the end of zertz.app's game {number}")
    again = convert(program, convert(program, data, "sgf"), "zen")
    expect(zen_moves(again) == zen_moves(data), True, "the moves as zertz.app wrote them")
    return f"{len(ends)} games that zertz.app wrote from set-up positions"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder that holds records/ and suites/")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/zertz")
    arguments = parser.parse_args()
    try:
        for check in (check_samples, check_real_games, check_app_games):
            print(f"ok    records: {check(arguments.engine.resolve(), arguments.folder)}")
    except Mismatch as error:
        print(f"FAIL  records: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
