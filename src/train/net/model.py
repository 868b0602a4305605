"""The network in floating point, and its file. eval/net/network.h is the same in integers."""

import struct
import zlib
from abc import ABC, abstractmethod
from typing import Any, Optional

import numpy as np
import torch

from rows import SCALE, Array, Batch

WIDTH = 64
HIDDEN = 16
OUTPUTS = 3
UNIT = 256  # of both layers' values
HIDDEN_WEIGHT_UNIT = 512
OUTPUT_WEIGHT_UNIT = 16
MOST_ACTIVE = 2047
FORMAT = 3
HEADING_SIZE = 16


def sum_rows(matrix: torch.Tensor, indices: Array, starts: Array) -> torch.Tensor:
    chosen, bags = (torch.from_numpy(array).to(matrix.device).int() for array in (indices, starts))
    return torch.nn.functional.embedding_bag(chosen, matrix.detach().contiguous(), bags, mode="sum")


class FirstLayer(torch.autograd.Function):
    """An EmbeddingBag whose gradient is one too, which is thirty times faster on a CPU."""

    @staticmethod
    def forward(ctx: Any, *arguments: Any, **_: Any) -> torch.Tensor:
        rows, ctx.batch = arguments
        return sum_rows(rows, ctx.batch.inputs, ctx.batch.input_starts)

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return sum_rows(gradients[0], ctx.batch.positions, ctx.batch.position_starts), None


def whole(values: torch.Tensor, unit: float, kind: str) -> bytes:
    limits = np.iinfo(kind)
    rounded = (values.detach().cpu().double() * unit).round().numpy()
    if rounded.min() < limits.min or rounded.max() > limits.max:
        raise ValueError("a weight is too large to store; train with more --decay")
    return bytes(rounded.astype(kind).tobytes())


class Network(torch.nn.Module, ABC):
    """What the engine's networks share: a first layer with a row for each input."""

    def __init__(self, rows: torch.Tensor) -> None:
        super().__init__()
        self.rows = torch.nn.parameter.Parameter(rows)

    @abstractmethod
    def stored(self) -> list[tuple[torch.Tensor, float, str]]:
        """The weights in the order of the file, each with its unit and its type there."""

    def coarsen(self, grain: int) -> None:
        """Rounds the first layer to multiples of `grain` stored units, so that it packs smaller."""
        steps = self.stored()[0][1] / grain
        self.rows.detach().mul_(steps).round_().div_(steps)

    def body(self) -> bytes:
        return b"".join(whole(*part) for part in self.stored())


class Model(Network):
    def __init__(self, input_count: int) -> None:
        super().__init__(torch.randn(input_count, WIDTH) * 0.02)
        self.hidden = torch.nn.Linear(WIDTH, HIDDEN)
        self.output = torch.nn.Linear(HIDDEN, OUTPUTS)

    def forward(self, batch: Batch, symmetry: Optional[Array] = None) -> torch.Tensor:
        """Logarithms of odds. `symmetry` has the image of each input."""
        turned: torch.Tensor = self.rows
        if symmetry is not None:
            turned = turned.index_select(0, torch.from_numpy(symmetry).to(turned.device))
        active = FirstLayer.apply(turned, batch).clamp(0, MOST_ACTIVE / UNIT)
        odds: torch.Tensor = self.output(self.hidden(active).relu())
        return odds

    def stored(self) -> list[tuple[torch.Tensor, float, str]]:
        paired = self.hidden.weight.view(HIDDEN, WIDTH // 2, 2).transpose(0, 1)
        return [
            (self.rows, UNIT, "<i2"),
            (paired, HIDDEN_WEIGHT_UNIT, "<i2"),
            (self.hidden.bias, UNIT * HIDDEN_WEIGHT_UNIT, "<i4"),
            (self.output.weight, SCALE * OUTPUT_WEIGHT_UNIT, "<i2"),
            (self.output.bias, SCALE * UNIT * OUTPUT_WEIGHT_UNIT, "<i4"),
        ]

    def file(self) -> bytes:
        body = self.body()
        return b"ZERTZNET" + struct.pack("<II", FORMAT, zlib.adler32(body)) + body

    def load(self, file: bytes) -> None:
        """The engine must have accepted the file.

        Each weight lands anywhere in the range that rounds to it, or a short training would move
        none far enough to be stored.
        """
        offset, lacking = HEADING_SIZE, len(self.file()) - len(file)
        rows_end = HEADING_SIZE + 2 * self.rows.numel() - lacking
        file = file[:rows_end] + bytes(lacking) + file[rows_end:]  # format 2 has fewer rows
        for weights, unit, kind in self.stored():
            numbers = np.frombuffer(file, kind, weights.numel(), offset)
            spread = torch.from_numpy(numbers.astype(float)) + torch.rand(len(numbers)) - 0.5
            weights.detach().copy_((spread / unit).view(weights.shape))
            offset += numbers.nbytes
