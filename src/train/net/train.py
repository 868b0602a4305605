#!/usr/bin/python3
"""Trains a network on the positions that zertz selfplay wrote (docs/training.md)."""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure

import fitting
import rows
from model import Model
from rows import Array, Batch

IMPLIED_WEIGHT = 0.5  # in the loss, where the score without a quick win has 1
QUICK_WIN_WEIGHT = 0.25
GRAIN = 3  # saves the web site 100 kB; even 4 adds under 0.0004 to the loss
ROUNDING = 0.01  # the mean difference in the chance to win that storing a network may make


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="POSITIONS")
    parser.add_argument("--out", required=True, type=Path, help="the network; OUT.svg is a plot")
    parser.add_argument("--tool", type=Path, default=Path("build/src/train/tune_eval"))
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--foresight", "--result-share", type=float, default=0.7,
                        help="the share of a target that comes from later in the game")
    parser.add_argument("--side-weight", type=float, default=0.4, help="of a side line's score")
    return fitting.read_options(parser, epochs=6, decay=0.3)


class Training(fitting.Fitting[Model]):
    def __init__(self, options: argparse.Namespace) -> None:
        counts, tables = zip(*(rows.read(options.tool, f, options.start) for f in options.files))
        self.targets = np.concatenate([rows.targets(table, options.foresight) for table in tables])
        self.table = np.concatenate(tables)
        del tables  # before the batches take as much memory again
        self.symmetries = rows.symmetries(counts[0])
        super().__init__(options, Model, counts[0], self.table["game"])
        if options.start:
            self.model.load(options.start.read_bytes())

    def inputs(self, numbers: Array) -> Array:
        return rows.with_cells(self.table[numbers])

    def loss(self, batch: Batch) -> torch.Tensor:
        """The first output learns what the other two imply. The second learns most from the game
        itself, since a side line's score is largely the last network's own."""
        symmetry = self.random.choice(self.symmetries) if self.model.training else None
        odds = self.model(batch, symmetry)
        unproven = self.table["score"][batch.rows] < rows.LEAST_PROVEN
        implied = np.where(unproven, odds[:, 1].detach().sigmoid().cpu().numpy(), 1)
        played = self.table["result"][batch.rows] >= 0
        trust = unproven * np.where(played, 1, self.options.side_weight)
        targets = np.stack([implied, self.targets[batch.rows], ~unproven], axis=1)
        weights = np.stack(np.broadcast_arrays(IMPLIED_WEIGHT, trust, QUICK_WIN_WEIGHT), axis=1)
        return self.cross_entropy(odds, targets, weights)

    def check(self, network: Path) -> None:
        """The engine, reading the file, must evaluate as the trainer does."""
        table = rows.read(self.options.tool, self.options.files[0], network)[1][:20000]
        scores = np.stack([table["evaluation"], table["quick_win"]], axis=1)
        engine = torch.from_numpy(scores / rows.SCALE).sigmoid()
        odds = torch.cat([self.model(part)[:, ::2] for part in self.batches(np.arange(len(table)))])
        difference = (odds.cpu().sigmoid() - engine).abs().mean().item()
        print(f"the engine's chances differ by {difference:.4f} on average")
        if difference > ROUNDING:
            raise ValueError("the engine disagrees with the trainer; is --tool up to date?")


def plot(curve: list[tuple[float, float]], file: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="tight")
    axes = figure.subplots()
    axes.plot(range(1, len(curve) + 1), curve, marker=".", label=["training", "held out"])
    axes.set(xlabel="epoch", ylabel="cross-entropy")
    axes.legend()
    figure.savefig(file)


def main() -> None:
    options = read_options()
    draft = Path(f"{options.out}.part")
    try:
        draft.write_bytes(b"")  # so that a wrong path does not cost the training
        training = Training(options)
        plot(training.run(), Path(f"{options.out}.svg"))
        training.model.coarsen(GRAIN)
        draft.write_bytes(training.model.file())
        training.check(draft)
        draft.replace(options.out)
    except (OSError, ValueError) as error:
        draft.unlink(missing_ok=True)
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()
