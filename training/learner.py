"""The weights under training: standardise pools, run MIRA over them, and fit a temperature."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp

from tris import features
from tris.config import Config
from tris.model import Model
from tris.training import mira
from tris.training.items import FeatureIndex, Item
from tris.training.mira import Pool, Vector

LEAST_SCALE = 0.5  # or a rare indicator would be blown up into a large feature
DIGITS = 6


class Learner:
    def __init__(self, config: Config, index: FeatureIndex, init: Model | None) -> None:
        self.settings, self.index = config.training, index
        self.rng = np.random.default_rng(self.settings.seed)
        self.sparse = {name for name in config.features if features.group(name).sparse}
        self.start = {
            name: weight
            for name, weight in (init.weights if init else {}).items()
            if name.partition(".")[0] in config.features
        }
        self.fixed_scales = {name: init.scales.get(name, 1.0) for name in self.start if init}
        self.weights: Vector = np.zeros(0)
        self.scales: Vector = np.zeros(0)
        for name in self.start:
            index[name]

    def standardise(self, items: Sequence[Item]) -> None:
        """A dense feature's scale is how much it varies among one source's hypotheses."""
        self._grow()
        squares, rows = np.zeros(len(self.index)), 0
        for pool in (self._pool(item, scaled=False) for item in items):
            if len(pool.losses) > 1:
                squares[pool.columns] += pool.vectors.var(axis=0)
                rows += 1
        spread = np.sqrt(squares / max(rows, 1))
        for name, column in self.index.items():
            if name not in self.fixed_scales and name.partition(".")[0] not in self.sparse:
                self.scales[column] = _rounded(max(spread[column], LEAST_SCALE))

    def _grow(self) -> None:
        new = list(self.index)[len(self.weights) :]
        first = self.settings.initial_weight
        self.weights = np.append(self.weights, [self.start.get(name, first) for name in new])
        self.scales = np.append(self.scales, [self.fixed_scales.get(name, 1.0) for name in new])

    def _pool(self, item: Item, scaled: bool = True) -> Pool:
        rows = item.rows()
        columns = np.unique(np.concatenate([columns for (columns, _), _ in rows]))
        vectors = np.zeros((len(rows), len(columns)), dtype=np.float32)
        for vector, ((own, values), _) in zip(vectors, rows, strict=True):
            vector[np.searchsorted(columns, own)] = values
        if scaled:
            vectors /= self.scales[columns]
        return Pool(columns, vectors, np.array([loss for _, loss in rows]))

    def learn(self, items: Sequence[Item]) -> None:
        self._grow()
        pools = [self._pool(item) for item in items]
        learnt = mira.run(self.weights, pools, self.settings.c, self.settings.epochs, self.rng)
        self.weights = np.array([_rounded(weight) for weight in learnt])

    @property
    def raw_weights(self) -> Vector:
        return self.weights / self.scales

    def named(self) -> tuple[dict[str, float], dict[str, float]]:
        """Weights and scales by feature name, without those that count for nothing."""
        rows = sorted(zip(self.index, self.weights.tolist(), self.scales.tolist(), strict=False))
        return (
            {name: weight for name, weight, _ in rows if weight},
            {name: scale for name, weight, scale in rows if weight and scale != 1},
        )


def _rounded(value: float) -> float:
    """Sheds the last bits, in which processors and libraries differ."""
    return float(f"{value:.{DIGITS}g}") if abs(value) > 1e-9 else 0.0


def fit_temperature(lists: Sequence[tuple[Vector, Vector]]) -> float:
    """Given scores and losses, make each list's best hypotheses as probable as can be."""
    lists = [(scores, losses) for scores, losses in lists if np.ptp(losses) > 0]
    if not lists:
        return 1.0

    def cost(log_temperature: float) -> float:
        total = 0.0
        for scores, losses in lists:
            scaled = scores / np.exp(log_temperature)
            total += logsumexp(scaled) - logsumexp(scaled[losses <= losses.min() + 1e-9])
        return total

    # The floor keeps a small dev set with no errors from making every choice look certain.
    found = minimize_scalar(cost, bounds=(np.log(0.02), np.log(50)), method="bounded")
    return float(f"{np.exp(found.x):.3g}")
