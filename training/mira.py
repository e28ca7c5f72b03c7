"""Hope/fear MIRA with averaged weights (Chiang 2012). It sees vectors and losses, no sentences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]


class Pool(NamedTuple):
    """One example's hypotheses: a row each, over just the features in `columns`."""

    columns: NDArray[np.intp]
    vectors: NDArray[np.float32]
    losses: Vector

    def scores(self, weights: Vector) -> Vector:
        scores: Vector = self.vectors @ weights[self.columns]
        return scores


def update(weights: Vector, pool: Pool, c: float) -> None:
    """The smallest step, up to `c`, that puts hope ahead of fear by the gap in their losses."""
    scores = pool.scores(weights)
    hope = np.lexsort((-scores, pool.losses))[0]
    fear = np.argmax(scores + pool.losses)
    violation = pool.losses[fear] - pool.losses[hope] - (scores[hope] - scores[fear])
    difference = (pool.vectors[hope] - pool.vectors[fear]).astype(np.float64)
    norm = difference @ difference
    if violation > 0 and norm > 0:
        weights[pool.columns] += min(c, violation / norm) * difference


def run(
    weights: Vector, pools: Sequence[Pool], c: float, epochs: int, rng: np.random.Generator
) -> Vector:
    """The mean of the weights after every step."""
    weights, total, steps = weights.copy(), np.zeros_like(weights), 0
    pools = [pool for pool in pools if np.ptp(pool.losses) > 0]
    for _ in range(epochs):
        for number in rng.permutation(len(pools)):
            update(weights, pools[number], c)
            total += weights
            steps += 1
    return total / steps if steps else weights
