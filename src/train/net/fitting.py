"""Gradient descent, for the evaluation, the run search's guide and the prover's prospects."""

import argparse
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
import torch

import rows
from model import Network
from rows import Array, Batch

BATCH_SIZE = 2048
HELD_OUT_PART = 20

Kind = TypeVar("Kind", bound=Network)


def read_options(parser: argparse.ArgumentParser, epochs: int, decay: float,
                 rate: float = 0.008) -> argparse.Namespace:
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--rate", type=float, default=rate, help="the highest learning rate")
    parser.add_argument("--decay", type=float, default=decay, help="of the weights")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.epochs < 1:
        parser.error("--epochs must be at least 1")
    return options


class Fitting(ABC, Generic[Kind]):
    """Rows of one group, such as a game, are held out together."""

    def __init__(self, options: argparse.Namespace, kind: Callable[[int], Kind], input_count: int,
                 groups: Array) -> None:
        self.options, self.input_count = options, input_count
        self.random = np.random.default_rng(options.seed)
        torch.manual_seed(options.seed)
        held_out = groups % HELD_OUT_PART == 0
        if held_out.all() or not held_out.any():
            raise ValueError(f"too few games: every {HELD_OUT_PART}th is held out")
        print(f"{len(groups)} positions, {held_out.sum()} of them held out")
        self.training = self.batches(self.random.permutation(np.flatnonzero(~held_out)))
        self.validation = self.batches(np.flatnonzero(held_out))
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.model = kind(input_count).to(self.device)

    @abstractmethod
    def inputs(self, numbers: Array) -> Array:
        """Of those rows, as rows.batch() takes them."""

    @abstractmethod
    def loss(self, batch: Batch) -> torch.Tensor:
        """The model is in training mode, unless the batch is held out."""

    def batches(self, order: Array) -> list[Batch]:
        parts = np.array_split(order, -(-len(order) // BATCH_SIZE))
        return [rows.batch(self.inputs(part), part, self.input_count) for part in parts]

    def cross_entropy(self, odds: torch.Tensor, targets: Array, weights: Array) -> torch.Tensor:
        pair = (torch.from_numpy(array).float().to(self.device) for array in (targets, weights))
        return torch.nn.functional.binary_cross_entropy_with_logits(odds, next(pair), next(pair))

    def run(self) -> list[tuple[float, float]]:
        """Returns each epoch's loss, in training and on what is held out."""
        options, steps, curve = self.options, len(self.training), []
        optimiser = torch.optim.AdamW(self.model.parameters(), weight_decay=options.decay)
        for epoch in range(options.epochs):
            total = 0.0
            self.model.train()
            for step, index in enumerate(self.random.permutation(steps), epoch * steps):
                done = (step + 0.5) / (options.epochs * steps)
                optimiser.param_groups[0]["lr"] = options.rate * min(20 * done, 1 - done)
                loss = self.loss(self.training[index])
                optimiser.zero_grad()
                torch.autograd.backward(loss)
                optimiser.step()
                total += loss.item()
            self.model.eval()
            held_out = sum(self.loss(batch).item() for batch in self.validation)
            curve.append((total / steps, held_out / len(self.validation)))
            print(f"epoch {epoch + 1}: loss {curve[-1][0]:.4f}, held out {curve[-1][1]:.4f}")
        return curve


def write_arrays(begin: Callable[[argparse.Namespace], Fitting[Any]],
                 options: argparse.Namespace, grain: int = 1) -> None:
    """Fits a network that is built into the program, and writes its bare arrays to `--out`."""
    try:
        fitting = begin(options)
        fitting.run()
        fitting.model.coarsen(grain)
        options.out.write_bytes(fitting.model.body())
    except (OSError, ValueError) as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")
