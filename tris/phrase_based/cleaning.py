"""Drop the pairs that would mislead the aligner."""

from collections import Counter
from collections.abc import Iterable

MAX_WORDS = 100
MAX_RATIO = 2
TOO_LONG, LOPSIDED, DUPLICATE = (
    f"over {MAX_WORDS} words",
    f"length ratio over {MAX_RATIO}",
    "duplicates",
)


def clean(pairs: Iterable[tuple[str, str]]) -> tuple[list[tuple[str, str]], Counter[str]]:
    """The pairs that stay, and how many went for each reason."""
    kept: dict[tuple[str, str], None] = {}
    dropped = Counter(dict.fromkeys((TOO_LONG, LOPSIDED, DUPLICATE), 0))
    for source, target in pairs:
        pair = " ".join(source.split()), " ".join(target.split())
        shorter, longer = sorted(len(side.split()) for side in pair)
        if longer > MAX_WORDS:
            dropped[TOO_LONG] += 1
        elif longer > MAX_RATIO * shorter or not shorter:
            dropped[LOPSIDED] += 1
        elif pair in kept:
            dropped[DUPLICATE] += 1
        else:
            kept[pair] = None
    return list(kept), dropped
