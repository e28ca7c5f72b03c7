"""Network layers that give Stanza's results by a shorter road."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

# torch keeps a kernel for each of the last 1,024 batch shapes, which seldom recur and fill memory.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")
os.environ.setdefault("LRU_CACHE_CAPACITY", "16")


@contextmanager
def on_one_thread() -> Iterator[None]:
    """Threads gain little on networks this small, and their number would change the last digits."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.inference_mode():
            yield
    finally:
        torch.set_num_threads(before)


def both_ways(
    lstm: Any, padded: Tensor, sizes: Sequence[int], start: Sequence[Tensor] = ()
) -> Tensor:
    """One bidirectional layer. Packed input would keep torch from its fused kernel, so each
    direction runs alone, the second on rows that are reversed up to their own ends."""
    steps, ends = torch.arange(padded.shape[1]), torch.tensor(sizes)[:, None]
    mirror = torch.arange(len(sizes))[:, None], torch.where(steps < ends, ends - 1 - steps, steps)
    start = start or [torch.zeros(2, 1, lstm.hidden_size)] * 2
    halves = []
    for way, (rows, weights) in enumerate(
        zip((padded, padded[mirror]), lstm.all_weights, strict=True)
    ):
        first = [state[way : way + 1].expand(-1, len(sizes), -1).contiguous() for state in start]
        halves.append(torch.lstm(rows, first, weights, True, 1, 0.0, False, False, True)[0])
    return torch.cat([halves[0], halves[1][mirror]], 2)


def highway(network: Any, padded: Tensor, sizes: Sequence[int], start: Sequence[Tensor]) -> Tensor:
    for n, layer in enumerate(network.lstm):
        states = both_ways(layer.lstm, padded, sizes, [state[2 * n : 2 * n + 2] for state in start])
        padded = states + network.gate[n](padded).sigmoid() * network.highway_func(
            network.highway[n](padded)
        )
    return padded


def bilinear(left: Tensor, right: Tensor, weight: Tensor) -> Tensor:
    """Row by row, with a constant 1 added to each side. `weight` is left × right × output."""
    left, right = (functional.pad(side, (0, 1), value=1.0) for side in (left, right))
    mixed = (left @ weight.flatten(1)).view(len(left), *weight.shape[1:])
    return torch.bmm(right[:, None], mixed)[:, 0]


def classify(classifier: Any, hidden: Tensor, table: Tensor, kinds: Tensor) -> list[Any]:
    """A biaffine classifier whose other side is a row of a small table: a matrix for each row.

    A tag with several parts has a list of classifiers, and gets a tuple.
    """
    has_parts = isinstance(classifier, torch.nn.ModuleList)
    layers = [part.W_bilin for part in (classifier if has_parts else [classifier])]
    weight = torch.cat([layer.weight for layer in layers])
    matrices = torch.einsum("ohg,kg->kho", weight, functional.pad(table, (0, 1), value=1.0))
    scores = torch.empty(len(hidden), len(weight))
    for kind in kinds.unique().tolist():
        rows = kinds == kind
        scores[rows] = torch.addmm(matrices[kind, -1], hidden[rows], matrices[kind, :-1])
    scores += torch.cat([layer.bias for layer in layers])
    parts = [p.argmax(1).tolist() for p in scores.split([m.out_features for m in layers], 1)]
    return list(zip(*parts, strict=True)) if has_parts else parts[0]
