"""Part examples into training and held-out sets, never parting two with the same source."""

import random
from collections.abc import Sequence

from tris.evaluation.rouge import words
from tris.formats.examples import Example


def source_key(example: Example) -> str:
    return " ".join(words(example.source))


def folds(examples: Sequence[Example], count: int, seed: int) -> list[int]:
    """Each example's fold."""
    keys = sorted(set(map(source_key, examples)))
    random.Random(seed).shuffle(keys)
    fold_of = {key: number % count for number, key in enumerate(keys)}
    return [fold_of[source_key(example)] for example in examples]


def hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Nine tenths and one tenth. With under ten sources, nothing is held out."""
    fold = folds(examples, 10, seed)
    return (
        [example for example, n in zip(examples, fold, strict=True) if n != 9],
        [example for example, n in zip(examples, fold, strict=True) if n == 9],
    )


def overlap(train: Sequence[Example], dev: Sequence[Example]) -> int:
    """How many dev examples have a source that is also trained on."""
    seen = set(map(source_key, train))
    return sum(source_key(example) in seen for example in dev)
