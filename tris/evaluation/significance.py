"""Corpus figures with bootstrap intervals, and the paired bootstrap (Koehn 2004)."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version

import numpy as np
from numpy.typing import NDArray

from tris import __version__
from tris.errors import InputError
from tris.evaluation.metrics import KBest, bleu_tokeniser, metrics
from tris.formats.examples import Example, digest
from tris.languages.detection import detect

SAMPLES = 1000
SEED = 12345
Array = NDArray[np.float64]


def main_language(examples: Sequence[Example]) -> str:
    """That of the references, which in translation is not the sources'."""
    found = Counter(filter(None, (detect(" ".join(e.references[0])) for e in examples[:200])))
    return found.most_common(1)[0][0] if found else "en"


@dataclass(frozen=True)
class Scores:
    """One system's figures, and the same figures on each resampled set."""

    figures: Mapping[str, float]
    resampled: Mapping[str, Array]
    digits: Mapping[str, int]

    def rounded(self) -> dict[str, float]:
        return {name: round(value, self.digits[name]) for name, value in self.figures.items()}

    def shown(self, name: str) -> str:
        """A dash where a figure is undefined, as is the precision of no splits."""
        return f"{self.figures[name]:.1f}" if name in self.figures else "–"

    def intervals(self) -> dict[str, list[float]]:
        """95%, by percentiles."""
        return {
            name: np.nanpercentile(values, [2.5, 97.5]).round(self.digits[name]).tolist()
            for name, values in self.resampled.items()
        }

    def p_values(self, other: "Scores") -> dict[str, float]:
        """Two-sided: how often resampling moves the difference by as much as the difference."""
        found = {}
        for name in filter(other.figures.__contains__, self.figures):
            values = self.resampled[name]
            observed = self.figures[name] - other.figures[name]
            moved = abs(values - other.resampled[name] - observed)
            moved = moved[~np.isnan(moved)]
            found[name] = round(
                (int((moved >= abs(observed) - 1e-9).sum()) + 1) / (len(moved) + 1), 4
            )
        return found


def bootstrap(
    columns: Mapping[str, tuple[Array, Callable[[Sequence[float]], float], int]],
) -> Scores:
    """Each metric has a row of statistics a sentence, a figure from their sums, and its digits."""
    tables = [table for table, _, _ in columns.values()]
    joined, size = np.hstack(tables), len(tables[0])
    rng = np.random.default_rng(SEED)
    draws = (np.bincount(rng.integers(size, size=size), minlength=size) for _ in range(SAMPLES))
    sums = np.array([joined.sum(axis=0), *(draw @ joined for draw in draws)])
    parts = np.split(sums, np.cumsum([table.shape[1] for table in tables])[:-1], axis=1)
    figures, resampled = {}, {}
    for (name, (_, figure, _)), part in zip(columns.items(), parts, strict=True):
        whole, *others = map(figure, part.tolist())
        if not math.isnan(whole):
            figures[name], resampled[name] = whole, np.array(others)
    return Scores(figures, resampled, {name: digits for name, (_, _, digits) in columns.items()})


class Scorer:
    """Scores systems on one set. All are resampled alike, so any two are paired."""

    def __init__(
        self, examples: Sequence[Example], lang: str | None = None, names: Iterable[str] = ()
    ) -> None:
        self.examples, self.lang = examples, lang or main_language(examples)
        known = metrics(self.lang)
        for name in (names := list(names)):
            if name not in known:
                raise InputError(f"No metric {name!r}. There are {', '.join(known)}.")
        self.metrics = {name: known[name] for name in names or known}

    def score(self, *runs: Sequence[KBest]) -> Scores:
        """Several runs, as from several seeds, are averaged sentence by sentence."""
        return bootstrap(
            {
                name: (self._table(name, runs), m.figure, m.digits)
                for name, m in self.metrics.items()
            }
        )

    def _table(self, name: str, runs: Sequence[Sequence[KBest]]) -> Array:
        statistics = self.metrics[name].statistics
        each = [
            [statistics(*pair) for pair in zip(run, self.examples, strict=True)] for run in runs
        ]
        table: Array = np.mean(np.array(each, dtype=float), axis=0)
        return table

    def copy(self) -> Scores:
        return self.score([[[example.source]] for example in self.examples])

    def signature(self, k: int) -> str:
        references = {len(example.references) for example in self.examples}
        parts = {
            "tris": __version__,
            "lang": self.lang,
            "n": len(self.examples),
            "refs": references.pop() if len(references) == 1 else "var",
            "data": digest(self.examples)[:12],
            "k": k,
            "tok": bleu_tokeniser(self.lang),
            "sacrebleu": version("sacrebleu"),
            "bootstrap": SAMPLES,
            "seed": SEED,
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items())
