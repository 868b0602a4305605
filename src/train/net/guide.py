#!/usr/bin/python3
"""Trains the run search's guide on what `tune_eval lessons` wrote (docs/training.md)."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch

import fitting
from model import FirstLayer, Network
from rows import Array, Batch

SEARCHES_PER_POSITION = 8  # at most; they are much alike, and so are held out together
WIDTH = 64
OUTPUTS = 2
ROW_UNIT = 64
ZERO = 128  # as a row stores it
OUTPUT_UNIT = 1024
LARGEST_WEIGHT = 124 / ROW_UNIT  # it fits a byte, even after rounding


class Guide(Network):
    """search/run/guide.h is the same in integers."""

    def __init__(self, input_count: int) -> None:
        """The rows of patterns that never occur stay 0, and so take no room when packed."""
        super().__init__(torch.zeros(input_count, WIDTH))
        self.bias = torch.nn.parameter.Parameter(torch.rand(WIDTH) * 0.1)
        self.output = torch.nn.Linear(WIDTH, OUTPUTS)

    def forward(self, batch: Batch) -> torch.Tensor:
        self.rows.detach().clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        odds: torch.Tensor = self.output((FirstLayer.apply(self.rows, batch) + self.bias).relu())
        return odds

    def stored(self) -> list[tuple[torch.Tensor, float, str]]:
        interleaved = self.rows.view(-1, 2, WIDTH // 2).transpose(1, 2)
        return [
            (interleaved + ZERO / ROW_UNIT, ROW_UNIT, "u1"),
            (self.bias, ROW_UNIT, "<i2"),
            (self.output.weight, OUTPUT_UNIT, "<i2"),
            (self.output.bias, ROW_UNIT * OUTPUT_UNIT, "<i4"),
        ]


def read(file: Path) -> tuple[int, Array]:
    """The number of inputs, and the whole lessons, as laid out in tune/lessons.c."""
    input_count, width = np.fromfile(file, "<i4", 2)
    layout: list[Any] = [(name, "<i2") for name in ("search", "output", "succeeded")]
    return int(input_count), np.fromfile(file, [*layout, ("inputs", "<i2", width)], offset=8)


class GuideFitting(fitting.Fitting[Guide]):
    def __init__(self, options: argparse.Namespace) -> None:
        counts, tables = zip(*map(read, options.files))
        if len(set(counts)) > 1:
            raise ValueError("the files are for guides with different inputs")
        self.table = np.concatenate(tables)
        del tables  # before the batches take as much memory again
        super().__init__(options, Guide, counts[0], self.table["search"] // SEARCHES_PER_POSITION)

    def inputs(self, numbers: Array) -> Array:
        inputs: Array = self.table["inputs"][numbers]
        return inputs

    def loss(self, batch: Batch) -> torch.Tensor:
        odds = self.model(batch)
        weights = np.eye(odds.shape[1])[self.table["output"][batch.rows]]
        targets = weights * self.table["succeeded"][batch.rows, None]
        return self.cross_entropy(odds, targets, weights * odds.shape[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="LESSONS")
    parser.add_argument("--out", required=True, type=Path)
    options = fitting.read_options(parser, epochs=3, decay=0.03)
    fitting.write_arrays(GuideFitting, options)


if __name__ == "__main__":
    main()
