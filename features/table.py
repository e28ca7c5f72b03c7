"""The feature values of one sentence's candidates and hypotheses."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from tris.features.registry import Group, Values
from tris.features.source import Source
from tris.hypothesis import Lattice, Scorer

Path = tuple[int, ...]


class FeatureTable:
    """A candidate's features are computed once, as a row of a sparse matrix."""

    def __init__(self, source: Source, lattice: Lattice, groups: Sequence[Group]) -> None:
        self.source, self.lattice, self.groups = source, lattice, groups
        columns: dict[str, int] = {}
        values: list[float] = []
        indices: list[int] = []
        rows = [0]
        for candidate in lattice.candidates:
            row = _named((g, g.of_sentence(source, candidate)) for g in groups if g.of_sentence)
            indices += [columns.setdefault(name, len(columns)) for name in row]
            values += row.values()
            rows.append(len(indices))
        self.names = list(columns)
        shape = (len(lattice.candidates), len(columns))
        self.matrix = csr_array((np.array(values, dtype=float), indices, rows), shape=shape)

    def of_whole(self, path: Path) -> dict[str, float]:
        sentences = self.lattice.sentences(path)
        return _named((g, g.of_whole(self.source, sentences)) for g in self.groups if g.of_whole)

    def of_hypothesis(self, path: Path) -> dict[str, float]:
        """f(e, s): the sum over its sentences, and the features of the whole."""
        total: Counter[str] = Counter()
        matrix = self.matrix
        for number in path:
            row = slice(matrix.indptr[number], matrix.indptr[number + 1])
            for column, value in zip(matrix.indices[row], matrix.data[row].tolist(), strict=True):
                total[self.names[column]] += value
        total.update(self.of_whole(path))
        return dict(total)

    def scorer(self, weights: Mapping[str, float]) -> Scorer:
        return _Weighted(self, weights)


class _Weighted:
    def __init__(self, table: FeatureTable, weights: Mapping[str, float]) -> None:
        self.table, self.weights = table, weights

    def sentence_scores(self) -> Sequence[float]:
        column = np.array([self.weights.get(name, 0.0) for name in self.table.names])
        scores: list[float] = (self.table.matrix @ column).tolist()
        return scores

    def whole_score(self, path: Path) -> float:
        weights = self.weights
        return sum(weights.get(name, 0.0) * v for name, v in self.table.of_whole(path).items())


def _named(found: Iterable[tuple[Group, Values]]) -> dict[str, float]:
    return {
        f"{group.name}.{name}": float(value)
        for group, values in found
        for name, value in values.items()
        if value
    }
