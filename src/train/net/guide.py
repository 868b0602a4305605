#!/usr/bin/python3
"""Trains the run search's guide on what `tune_eval lessons` wrote (docs/training.md)."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch

import fitting
from rows import Array, Batch

SEARCHES_PER_POSITION = 8  # at most; they are much alike, and so are held out together


def read(file: Path) -> tuple[int, Array]:
    """The number of inputs, and the whole lessons, as laid out in tune/lessons.c."""
    input_count, width = np.fromfile(file, "<i4", 2)
    layout: list[Any] = [(name, "<i2") for name in ("search", "output", "succeeded")]
    return int(input_count), np.fromfile(file, [*layout, ("inputs", "<i2", width)], offset=8)


class GuideFitting(fitting.Fitting):
    def __init__(self, options: argparse.Namespace) -> None:
        counts, tables = zip(*map(read, options.files))
        if len(set(counts)) > 1:
            raise ValueError("the files are for guides with different inputs")
        self.table = np.concatenate(tables)
        super().__init__(options, counts[0], self.table["search"] // SEARCHES_PER_POSITION)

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
    options = fitting.read_options(parser, epochs=3, decay=0.1)
    fitting.write_arrays(GuideFitting, options)


if __name__ == "__main__":
    main()
