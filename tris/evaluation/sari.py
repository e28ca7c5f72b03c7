"""SARI (Xu et al. 2016), as EASSE defines it: corpus-level, lower-cased, F1 for all three edits."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

ORDERS = 4


def _ngrams(tokens: Sequence[str], n: int, times: int = 1) -> Counter[tuple[str, ...]]:
    found = Counter(tuple(tokens[i : i + n]) for i in range(len(tokens) - n + 1))
    return Counter({ngram: count * times for ngram, count in found.items()})


def statistics(
    source: Sequence[str], output: Sequence[str], references: Sequence[Sequence[str]]
) -> list[float]:
    """For each order and edit: the right n-grams, the system's, and the references'."""
    counts: list[float] = []
    for n in range(1, ORDERS + 1):
        before, after = (_ngrams(tokens, n, len(references)) for tokens in (source, output))
        wanted = sum((_ngrams(reference, n) for reference in references), Counter())
        edits = (
            (Counter(after.keys() - before.keys()), Counter(wanted.keys() - before.keys())),
            (before & after, before & wanted),
            (before - after, before - wanted),
        )
        for made, due in edits:
            counts += [(made & due).total(), made.total(), due.total()]
    return counts


def score(counts: Sequence[float]) -> float:
    triples = zip(counts[::3], counts[1::3], counts[2::3], strict=True)
    return 100 * fmean(2 * right / (made + due) if right else 0.0 for right, made, due in triples)
