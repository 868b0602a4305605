#!/usr/bin/python3
"""Trains a network on the positions that zertz selfplay wrote (docs/training.md)."""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch
from matplotlib.figure import Figure

import rows
from model import Model
from rows import Array, Batch

BATCH_SIZE = 2048
HELD_OUT_PART = 20  # of the games
QUICK_WIN_WEIGHT = 0.5  # in the loss, where each score has 1
ROUNDING = 0.01  # the mean difference in the chance to win that storing a network may make


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="POSITIONS")
    parser.add_argument("--out", required=True, type=Path, help="the network; OUT.svg is a plot")
    parser.add_argument("--tool", type=Path, default=Path("build/src/train/tune_eval"))
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=0.008, help="the highest learning rate")
    parser.add_argument("--decay", type=float, default=0.3, help="of the weights")
    parser.add_argument("--result-share", type=float, default=0.5, help="of the target")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.epochs < 1:
        parser.error("--epochs must be at least 1")
    return options


class Training:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.random = np.random.default_rng(options.seed)
        torch.manual_seed(options.seed)
        tables = [rows.read(options.tool, file) for file in options.files]
        self.input_count = tables[0][0]
        table = np.concatenate([table for _, table in tables])
        held_out = table["game"] % HELD_OUT_PART == 0
        if held_out.all() or not held_out.any():
            raise ValueError(f"too few games: every {HELD_OUT_PART}th is held out")
        print(f"{len(table)} positions, {held_out.sum()} of them held out")
        self.training = self.batches(table, self.random.permutation(np.flatnonzero(~held_out)))
        self.validation = self.batches(table, np.flatnonzero(held_out))
        self.symmetries = rows.symmetries(self.input_count)
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = Model(self.input_count).to(self.device)

    def batches(self, table: Array, order: Array) -> list[Batch]:
        parts = np.array_split(order, -(-len(order) // BATCH_SIZE))
        share = self.options.result_share
        return [rows.batch(table.take(part), self.input_count, share) for part in parts]

    def loss(self, batch: Batch, symmetry: int) -> torch.Tensor:
        targets = np.stack([batch.targets, batch.targets, ~batch.unproven], axis=1)
        ones = np.ones_like(batch.targets)
        weights = np.stack([ones, batch.unproven, QUICK_WIN_WEIGHT * ones], axis=1)
        return torch.nn.functional.binary_cross_entropy_with_logits(
            self.model(batch, self.symmetries[symmetry]),
            torch.from_numpy(targets).to(self.device),
            torch.from_numpy(weights).to(self.device),
        )

    def run(self) -> list[tuple[float, float]]:
        """Returns each epoch's loss, in training and on the games held out."""
        options, steps, curve = self.options, len(self.training), []
        optimiser = torch.optim.AdamW(self.model.parameters(), weight_decay=options.decay)
        for epoch in range(options.epochs):
            total = 0.0
            for step, index in enumerate(self.random.permutation(steps), epoch * steps):
                done = (step + 0.5) / (options.epochs * steps)
                optimiser.param_groups[0]["lr"] = options.rate * min(20 * done, 1 - done)
                loss = self.loss(self.training[index], self.random.integers(len(self.symmetries)))
                optimiser.zero_grad()
                torch.autograd.backward(loss)
                optimiser.step()
                total += loss.item()
            held_out = sum(self.loss(batch, 0).item() for batch in self.validation)
            curve.append((total / steps, held_out / len(self.validation)))
            print(f"epoch {epoch + 1}: loss {curve[-1][0]:.4f}, held out {curve[-1][1]:.4f}")
        return curve

    def check(self, network: Path) -> None:
        """The engine, reading the file, must evaluate as the trainer does."""
        table = rows.read(self.options.tool, self.options.files[0], network)[1][:10 * BATCH_SIZE]
        scores = np.stack([table["evaluation"], table["quick_win"]], axis=1)
        engine = torch.from_numpy(scores / rows.SCALE).sigmoid()
        batches = self.batches(table, np.arange(len(table)))
        odds = torch.cat([self.model(batch, self.symmetries[0])[:, ::2] for batch in batches])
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
        draft.write_bytes(training.model.file())
        training.check(draft)
        draft.replace(options.out)
    except (OSError, ValueError) as error:
        draft.unlink(missing_ok=True)
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()
