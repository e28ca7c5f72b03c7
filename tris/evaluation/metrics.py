"""Corpus figures, in percent."""

import unicodedata
from collections.abc import Sequence
from statistics import fmean

from tris.evaluation.rouge import Text, aligned_rouge2, words
from tris.formats.examples import Example


def mean_aligned_rouge2(output: Text, example: Example) -> float:
    return fmean(aligned_rouge2(output, reference) for reference in example.references)


def is_exact(output: Text, example: Example) -> bool:
    """Equal to a reference. Unlike ROUGE, this sees order, case and stray commas."""

    def tidy(text: Text) -> list[str]:
        return [" ".join(unicodedata.normalize("NFC", part).split()) for part in text]

    return tidy(output) in [tidy(reference) for reference in example.references]


def is_unchanged(output: Text, example: Example) -> bool:
    return [words(sentence) for sentence in output] == [words(example.source)]


def is_complex(example: Example) -> bool:
    return any(len(reference) > 1 for reference in example.references)


def figures(examples: Sequence[Example], outputs: Sequence[Text]) -> dict[str, float]:
    """`complex` scores the sources that a reference splits; `kept`, the others left alone."""
    rows = list(zip(outputs, examples, strict=True))
    columns: dict[str, Sequence[float]] = {
        "aligned_rouge2": [mean_aligned_rouge2(*row) for row in rows],
        "complex": [mean_aligned_rouge2(*row) for row in rows if is_complex(row[1])],
        "kept": [is_unchanged(*row) for row in rows if not is_complex(row[1])],
        "exact": [is_exact(*row) for row in rows],
        "split_rate": [len(output) > 1 for output in outputs],
    }
    return {name: round(100 * fmean(values), 1) for name, values in columns.items() if values}
