"""One training example, with every hypothesis found for it so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tris.evaluation.rouge import bigram_f
from tris.features import FeatureTable, Source
from tris.formats.examples import Example
from tris.hypothesis import Candidate, Lattice
from tris.languages.svo import svo_lattice
from tris.reranking import paths_of
from tris.search import search
from tris.training.losses import Loss

Path = tuple[int, ...]
Sparse = tuple[NDArray[np.intp], NDArray[np.float32]]
SVO_DECOYS = 3
DECOY_MARGIN = 0.3  # a decoy says something else, however many words it shares


class FeatureIndex(dict[str, int]):
    """Numbers features as it meets them."""

    def __missing__(self, name: str) -> int:
        self[name] = len(self)
        return self[name]

    def sparse(self, values: Mapping[str, float]) -> Sparse:
        columns = np.array([self[name] for name in values], dtype=np.intp)
        return columns, np.array(list(values.values()), dtype=np.float32)


class Item:
    def __init__(
        self, example: Example, table: FeatureTable, loss: Loss, index: FeatureIndex
    ) -> None:
        self.example, self.table, self.loss, self.index = example, table, loss, index
        self.columns = np.array([index[name] for name in self.table.names], dtype=np.intp)
        self.wholes: dict[Path, Sparse] = {}
        self.losses: dict[Path, float] = {}
        self.pool: dict[Path, Sparse] = {}
        self.decoys: list[tuple[Sparse, float]] = []

    def texts(self, path: Path) -> list[str]:
        return [candidate.text for candidate in self.table.lattice.sentences(path)]

    def loss_of(self, path: Path) -> float:
        if path not in self.losses:
            self.losses[path] = self.loss(self.texts(path), self.example.references)
        return self.losses[path]

    def decode(self, weights: NDArray[np.float64], beam: int) -> list[tuple[Path, float]]:
        """`weights` are for unscaled values; features met since they were made weigh nothing."""
        return [(h.path, h.score) for h in search(self.table.lattice, _Learnt(self, weights), beam)]

    def towards_references(self, beam: int) -> list[Path]:
        """The hypotheses of least loss, best first."""
        return [h.path for h in search(self.table.lattice, _Oracle(self), beam)]

    def add(self, paths: Sequence[Path]) -> None:
        for path in paths:
            if path not in self.pool:
                self.pool[path] = self.index.sparse(self.table.of_hypothesis(path))

    def add_decoys(self, best: Path) -> None:
        """The guards never offer a lossy or garbled hypothesis, so the weights would never meet
        one. With these they can also rank candidates that come from elsewhere."""
        choices = list(_decoys(self.table.lattice.sentences(best), self.table.source))
        if not choices:
            return
        table = FeatureTable(self.table.source, Lattice.of_choices(choices), self.table.groups)
        for path, sentences in zip(paths_of(choices), choices, strict=True):
            loss = self.loss([sentence.text for sentence in sentences], self.example.references)
            loss = max(loss, min(1.0, self.loss_of(best) + DECOY_MARGIN))
            self.decoys.append((self.index.sparse(table.of_hypothesis(path)), loss))

    def rows(self) -> list[tuple[Sparse, float]]:
        return [(vector, self.loss_of(path)) for path, vector in self.pool.items()] + self.decoys


def _decoys(best: list[Candidate], source: Source) -> Iterator[list[Candidate]]:
    """The best hypothesis with a sentence lost, doubled, or swapped for a bare triple."""
    if len(best) < 2:
        return
    middle = len(source.tree.tokens) % len(best)
    before, after = best[:middle], best[middle + 1 :]
    yield before + after
    yield [*before, best[middle], best[middle], *after]
    triples = svo_lattice(source.analysis, source.language, 8 * SVO_DECOYS).candidates
    for triple in triples[SVO_DECOYS * 2 :: 6]:
        if triple.text not in [sentence.text for sentence in best]:
            yield [*before, replace(triple, rule="given"), *after]


class _Learnt:
    def __init__(self, item: Item, weights: NDArray[np.float64]) -> None:
        self.item, self.weights = item, weights

    def sentence_scores(self) -> Sequence[float]:
        scores: list[float] = (self.item.table.matrix @ self._at(self.item.columns)).tolist()
        return scores

    def whole_score(self, path: Path) -> float:
        item = self.item
        if path not in item.wholes:
            item.wholes[path] = item.index.sparse(item.table.of_whole(path))
        columns, values = item.wholes[path]
        return float(self._at(columns) @ values)

    def _at(self, columns: NDArray[np.intp]) -> NDArray[np.float64]:
        return np.where(columns < len(self.weights), self.weights.take(columns, mode="clip"), 0.0)


class _Oracle:
    """Steers by each sentence's likeness to the references, then ranks by the true loss."""

    def __init__(self, item: Item) -> None:
        self.item = item
        references = item.example.references
        self.scores = [
            sum(max(bigram_f(c.text, s) for s in reference) for reference in references)
            / len(references)
            - 0.5
            for c in item.table.lattice.candidates
        ]

    def sentence_scores(self) -> Sequence[float]:
        return self.scores

    def whole_score(self, path: Path) -> float:
        return -self.item.loss_of(path) - sum(self.scores[number] for number in path)
