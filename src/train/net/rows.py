"""Self-play positions as the network's inputs, and batches of them."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

CELLS = 61
PLANES = 4
SCALE = 300  # the score at which the odds are e to 1
LARGEST_SCORE = 3000
TURNS_FORESEEN = 20
LEAST_PROVEN = 5000  # a mate that there was no time to verify


@dataclass
class Batch:
    """Which inputs are on in each row, and the same the other way round for the gradient.

    All batches stay in memory, so their two long arrays have 16 bits.
    """

    inputs: Array
    input_starts: Array
    positions: Array
    position_starts: Array
    rows: Array  # their numbers in the whole table


def read(tool: Path, file: Path, network: Optional[Path] = None) -> tuple[int, Array]:
    """The number of inputs, and a row for each position of a self-play file.

    A row's `evaluation` is the engine's, by `network` or else by the hand-written terms. Its
    `quick_win` is the network's third output.
    """
    with file.open("rb") as positions:
        command = [str(tool), "rows", *([str(network)] if network else [])]
        done = subprocess.run(command, stdin=positions, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ValueError(f"cannot read {file}")
    return parse(done.stdout, ("game", "score", "result", "evaluation", "quick_win", "unused"))


def parse(data: bytes, labels: tuple[str, ...]) -> tuple[int, Array]:
    """The number of inputs, and the whole rows, as laid out in tune/rows.c."""
    input_count, width = np.frombuffer(data, "<i4", 2)
    scalars = [(name, "<i2") for name in labels]
    layout: list[Any] = [("planes", "u1", 8 * PLANES), *scalars, ("inputs", "<i2", width)]
    row = np.dtype(layout)
    return int(input_count), np.frombuffer(data, row, (len(data) - 8) // row.itemsize, offset=8)


def targets(rows: Array, foresight: float) -> Array:
    """The mover's chance to win, by TD(lambda) with `foresight` as lambda.

    A position of the game itself takes that share of its chance from the next one, and the last
    takes it from the result. A side line has only its own search.
    """
    chance: Array = 1 / (1 + np.exp(-np.clip(rows["score"], -LARGEST_SCORE, LARGEST_SCORE) / SCALE))
    played = np.flatnonzero((rows["result"] == 0) | (rows["result"] == 2))
    wins = rows["result"][played] == 2
    own = winners = np.where(wins, chance[played], 1 - chance[played])
    rings = np.unpackbits(rows["planes"][played, :8], axis=1).sum(axis=1, dtype=int)
    same_branch = (np.diff(rows["game"][played]) == 0) & (np.diff(rings) < 0)
    goes_on = np.append(same_branch, False)[:len(played)]
    for _ in range(TURNS_FORESEEN):
        winners = (1 - foresight) * own + foresight * np.where(goes_on, np.roll(winners, -1), 1)
    chance[played] = np.where(wins, winners, 1 - winners)
    return chance.astype(np.float32)


def symmetries(input_count: int) -> Array:
    """For each of the hexagon's 12 symmetries, the image of each input. Only the cells' differ."""
    points = [(c, r) for c in range(-4, 5) for r in range(-4, 5) if abs(c - r) <= 4]
    images = np.zeros((12, PLANES, CELLS), np.int16)
    for symmetry in range(12):
        for column, row in points:
            cell = (13 * (column + 4) + row + 4) % CELLS
            if symmetry >= 6:
                column, row = row, column
            for _ in range(symmetry % 6):
                column, row = row, row - column
            images[symmetry, :, cell] = (13 * (column + 4) + row + 4) % CELLS
    table = np.tile(np.arange(input_count), (12, 1))
    table[:, :PLANES * CELLS] = (images + CELLS * np.arange(PLANES)[:, None]).reshape(12, -1)
    return table


def starts(counts: Array) -> Array:
    result: Array = (np.cumsum(counts) - counts).astype(np.int32)
    return result


def batch(table: Array, numbers: Array, input_count: int) -> Batch:
    """Each row of `table` has its inputs, among -1s."""
    on = table >= 0
    inputs, counts = table[on], on.sum(axis=1)
    positions = np.repeat(np.arange(len(table), dtype=np.int16), counts)
    return Batch(
        inputs.astype(np.int16),
        starts(counts),
        positions[np.argsort(inputs, kind="stable")],
        starts(np.bincount(inputs, minlength=input_count)),
        numbers,
    )


def with_cells(rows: Array) -> Array:
    """All the inputs of each position, as batch() takes them."""
    bits = np.unpackbits(rows["planes"], axis=1, bitorder="little").reshape(-1, PLANES, 64)
    numbers = np.arange(1, PLANES * CELLS + 1, dtype=np.int16)
    cells = bits[:, :, :CELLS].reshape(len(rows), -1) * numbers - np.int16(1)
    return np.concatenate([cells, rows["inputs"]], axis=1)
