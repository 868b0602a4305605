#!/usr/bin/env python3
"""Checks certificates a second time: with the referee's rules, and the format as docs/proofs.md
gives it. With no FILE, it has some made. The referee knows only automatic isolation."""

from __future__ import annotations

import argparse
import re
import runpy
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = [
    ["--moves", "Bc1,a2"],
    ["--variant", "blitz", "--fen", "ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1"],
]


def number(cell):
    return (13 * cell[0] + cell[1]) % 61


def symmetries(rings):
    """Each way to turn, reflect and shift the rings onto themselves, as a dictionary."""
    for image in ({cell: cell for cell in rings}, {cell: cell[::-1] for cell in rings}):
        for _ in range(6):
            image = {cell: (row, row - column) for cell, (column, row) in image.items()}
            shift = [min(c[i] for c in rings) - min(c[i] for c in image.values()) for i in (0, 1)]
            shifted = {cell: (to[0] + shift[0], to[1] + shift[1]) for cell, to in image.items()}
            if all(rings.get(to) == rings[cell] for cell, to in shifted.items()):
                yield shifted


class Certificate:
    def __init__(self, referee, path):
        lines = [line.split() for line in path.read_text().splitlines() if line and line[0] != "#"]
        fields = {name: " ".join(rest) for name, *rest in lines[:7]}
        assert fields["isolation"] == "automatic" and lines[-1] == ["end"]
        board = int(fields["board"])
        self.cells, self.directions = referee["CELLS"][board], referee["DIRECTIONS"]
        self.root = referee["Position"].from_zip(fields["position"], board, fields["variant"])
        for move in fields["moves"].split():
            self.root = self.root.play(move)
        self.winner = self.root.side ^ (fields["claim"] == "loss")
        self.rules = {label: tuple(words) for label, *words in lines[7:-1]}
        self.settled = set()

    def cells_of(self, move):
        return [self.cells[name] for name in re.findall(r"[a-i]\d", move)]

    def jump_order(self, move):
        path = self.cells_of(move)
        steps = [((b[0] - a[0]) // 2, (b[1] - a[1]) // 2) for a, b in zip(path, path[1:])]
        return [number(path[0]), *map(self.directions.index, steps)]

    def defences(self, position):
        if position.must_capture():
            return sorted(position.moves(), key=self.jump_order)
        images, kept = list(symmetries(position.rings)), []
        for move in position.moves():
            cells = self.cells_of(move)
            order = [number(cell) for cell in cells]
            if all([number(image[cell]) for cell in cells] >= order for image in images):
                kept.append((order, "WGB-".index(move[0]), move))
        return [move for *_, move in sorted(kept)]

    def spelled_out(self, position, move):
        if move[0] != "x":
            return move
        start, *taken, end = self.cells_of(move)
        for jump in position.moves():
            path = self.cells_of(jump)
            over = [((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in zip(path, path[1:])]
            if jump[0] == "x" and (path[0], sorted(over), path[-1]) == (start, sorted(taken), end):
                return jump
        raise AssertionError(f"no jump {move} in {position.zip()}")

    def check(self, position, words):
        # While the pool lasts, no position can come again.
        assert any(position.pool) or position.winner() is not None, "this check ends with the pool"
        if position.winner() is not None:
            assert position.winner() == self.winner, position.zip()
            return
        if words[0].isdigit():
            words = self.rules[words[0]]
        if position.side == self.winner:
            self.check(position.play(self.spelled_out(position, words[0])), words[1:])
        elif (position.zip(), words) not in self.settled:
            moves = self.defences(position)
            answers = [words] * len(moves)
            if words[0] == "?":
                spans = [word.partition("*") for word in words[1:]]
                answers = [(rule,) for rule, _, count in spans for _ in range(int(count or 1))]
            for move, answer in zip(moves, answers, strict=True):
                self.check(position.play(move), answer)
            self.settled.add((position.zip(), words))


def make_samples(folder):
    for index, flags in enumerate(SAMPLES):
        path = folder / f"{index}.proof"
        command = [ROOT / "build/zertz", "prove", "--threads", "1", "--memory", "64", "--out", path]
        subprocess.run(command + flags, check=True, stdout=subprocess.DEVNULL)
        yield path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    arguments = parser.parse_args()
    referee = runpy.run_path(str(arguments.shared / "referee/rules.py"))
    with tempfile.TemporaryDirectory() as folder:
        for path in arguments.files or make_samples(Path(folder)):
            certificate = Certificate(referee, path)
            certificate.check(certificate.root, (str(len(certificate.rules)),))
            print(f"{path.name}: the referee agrees", flush=True)


if __name__ == "__main__":
    main()
