#!/usr/bin/python3
"""Trains the prover's prospects on what `tune_eval attempts` wrote (docs/training.md)."""

import argparse
from pathlib import Path

import numpy as np
import torch

import fitting
import rows
from model import Model
from rows import Array, Batch

LABELS = ("problem", "level", "cost", "result", "seen", "hard")
REFUTATION, STILL_OPEN, PROOF = range(3)
USUAL_LEVEL = 14
ODDS_PER_LEVEL = 0.35  # as a logarithm
SHARE_WEIGHT = 0.3  # in the loss, where the odds of a proof have 1
REFUTATION_WEIGHT = 0.1
GRAIN = 4  # costs the prover nothing, and saves the web site 140 kB


class ProspectFitting(fitting.Fitting[Model]):
    def __init__(self, options: argparse.Namespace) -> None:
        counts, tables = zip(*(rows.parse(file.read_bytes(), LABELS) for file in options.files))
        if len(set(counts)) > 1:
            raise ValueError("the files are for networks with different inputs")
        self.table = np.concatenate(tables)
        self.symmetries = rows.symmetries(counts[0])
        super().__init__(options, Model, counts[0], self.table["problem"])
        self.model.load(options.start.read_bytes())

    def inputs(self, numbers: Array) -> Array:
        return rows.with_cells(self.table[numbers])

    def loss(self, batch: Batch) -> torch.Tensor:
        """Only the first output is used: the odds of a proof at the usual level. Proofs are rare,
        so the share of moves that withstood a probe, and a refutation, are learned as well. As in
        the evaluation, each output is for the player to move."""
        symmetry = self.random.choice(self.symmetries) if self.model.training else None
        level, cost, result, seen, hard = (self.table[name][batch.rows] for name in LABELS[1:])
        level = np.where(result == PROOF, np.minimum(level, cost + 2), level)
        shift = np.outer(ODDS_PER_LEVEL * (level - USUAL_LEVEL), [1, 0, 0])
        signs = torch.tensor([-1, 1, 1], device=self.device)
        odds = self.model(batch, symmetry) * signs + torch.from_numpy(shift).float().to(self.device)
        targets = [result == PROOF, hard / np.maximum(seen, 1), result == REFUTATION]
        weights = np.broadcast_arrays(1, SHARE_WEIGHT * np.minimum(seen, 4) / 4, REFUTATION_WEIGHT)
        return self.cross_entropy(odds, np.stack(targets, axis=1), np.stack(weights, axis=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="ATTEMPTS")
    parser.add_argument("--out", required=True, type=Path)
    parser.add_argument("--start", type=Path, default=Path("src/eval/net/default.net"),
                        help="the network to go on from")
    options = fitting.read_options(parser, epochs=4, decay=0.5, rate=0.004)
    fitting.write_arrays(ProspectFitting, options, GRAIN)


if __name__ == "__main__":
    main()
