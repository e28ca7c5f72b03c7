"""Score clause boundaries against a treebank's."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from tris.clause_tagger import Labelled
from tris.clause_tagger.tagger import Clause
from tris.evaluation.significance import Scores, bootstrap

# Every bracket counts, so a word that ends three clauses must end three.
_MEASURES = {"clauses": slice(0, 2), "starts": slice(0, 1), "ends": slice(1, 2), "typed": slice(3)}
_FIGURES: dict[str, Callable[[Sequence[float]], float]] = {
    "f": lambda sums: 200 * sums[0] / max(sums[1] + sums[2], 1),
    "precision": lambda sums: 100 * sums[0] / max(sums[1], 1),
    "recall": lambda sums: 100 * sums[0] / max(sums[2], 1),
}


def score_clauses(found: Sequence[Sequence[Clause]], gold: Sequence[Labelled]) -> Scores:
    columns = {}
    for measure, part in _MEASURES.items():
        rows = []
        for ours, theirs in zip(found, gold, strict=True):
            made, due = (Counter(c[part] for c in side) for side in (ours, theirs.clauses))
            rows.append([(made & due).total(), made.total(), due.total()])
        for name, figure in _FIGURES.items():
            columns[f"{measure}_{name}"] = np.array(rows, dtype=float), figure, 1
    return bootstrap(columns)
