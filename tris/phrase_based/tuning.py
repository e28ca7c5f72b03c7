"""Minimum error rate training (Och 2003): the weights of highest BLEU on pooled n-best lists."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import differential_evolution

from tris.phrase_based.engine import FIRST_WEIGHTS, Engine
from tris.phrase_based.tokens import Tokens

log = logging.getLogger(__name__)
N_BEST = 40
# In the order of engine.FEATURES. The language model's weight fixes the scale.
_BOUNDS = [(-5, 4), (1, 1), (0, 3), (0, 2), (0, 2), (0, 3), (0, 3), (0, 0)]
Pool = dict[tuple[float, ...], list[float]]  # BLEU's statistics, by feature vector


def tune(
    engine: Engine, dev: Sequence[tuple[Tokens, Sequence[Tokens]]], rounds: int, seed: int
) -> tuple[float, ...]:
    from sacrebleu.metrics import BLEU

    bleu: Any = BLEU(tokenize="none", lowercase=True, force=True, effective_order=True)
    pools: list[Pool] = [{} for _ in dev]
    weights: tuple[float, ...] = FIRST_WEIGHTS
    tried: dict[tuple[float, ...], float] = {}
    for number in range(rounds + 1 if rounds and dev else 0):
        engine.set_weights(weights)
        totals = np.zeros(10)
        for (source, references), pool in zip(dev, pools, strict=True):
            found = engine.translate(source, N_BEST)
            rows = (
                bleu._extract_corpus_statistics(
                    [" ".join(t.tokens) for t in found],
                    [[" ".join(reference)] * len(found) for reference in references],
                )
                if found
                else []
            )
            pool.update(zip((t.features for t in found), rows, strict=True))
            totals += rows[0] if rows else 0
        tried[weights] = _score(bleu, totals)
        log.info("Tuning round %d: BLEU %.1f on dev.", number, tried[weights])
        if number < rounds and any(pools):
            weights = _best_weights([pool for pool in pools if pool], bleu, weights, seed)
            if weights in tried:
                break
    return max(tried, key=tried.__getitem__, default=FIRST_WEIGHTS)


def _score(bleu: Any, totals: NDArray[np.float64]) -> float:
    return float(bleu._compute_score_from_stats(totals.tolist()).score)


def _best_weights(
    pools: Sequence[Pool], bleu: Any, start: Sequence[float], seed: int
) -> tuple[float, ...]:
    width = max(map(len, pools))

    def padded(rows: Sequence[Sequence[float]]) -> list[Sequence[float]]:
        return [*rows, *[rows[0]] * (width - len(rows))]

    features = np.array([padded(list(pool)) for pool in pools])
    statistics = np.array([padded(list(pool.values())) for pool in pools], dtype=float)
    each = np.arange(len(pools))

    def loss(weights: NDArray[np.float64]) -> float:
        return -_score(bleu, statistics[each, (features @ weights).argmax(1)].sum(0))

    found = differential_evolution(
        loss, _BOUNDS, x0=start, seed=seed, popsize=10, maxiter=40, tol=0, polish=False
    )
    return tuple(round(float(weight), 4) for weight in found.x)
