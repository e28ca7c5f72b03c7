"""A system's outputs for a set, whether it is one of our models or a file."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tris.evaluation.metrics import KBest
from tris.evaluation.outputs import read_outputs
from tris.formats.examples import Example
from tris.formats.passages import Passage
from tris.model import is_shipped
from tris.simplifier import Simplifier, batches
from tris.syntax.tree import Tree

log = logging.getLogger(__name__)
BANDS = ("0–1", "2–3", "4 or more")


class Outputs(NamedTuple):
    k_best: Sequence[KBest]
    failed: bool = False


def from_model(simplifier: Simplifier, examples: Sequence[Example], k: int) -> Outputs:
    results = list(simplifier.simplify_many((example.source for example in examples), k))
    for result in results:
        if result.failed:
            log.warning("tris: source %s is unchanged: %s.", result.id, result.skipped)
    k_best = [[hypothesis.texts for hypothesis in result.hypotheses] for result in results]
    return Outputs(k_best, any(result.failed for result in results))


def from_file(path: str | Path, examples: Sequence[Example], k: int) -> Outputs:
    return Outputs([hypotheses[:k] for hypotheses in read_outputs(path, len(examples))])


def from_either(
    name: str, examples: Sequence[Example], k: int, lang: str | None, parser: str
) -> Outputs:
    """A shipped name or a .json or .toml file is a model; any other file is output."""
    if is_shipped(name) or Path(name).suffix.lower() in (".json", ".toml"):
        return from_model(Simplifier.load(name, lang, parser, cache=True), examples, k)
    return from_file(name, examples, k)


def complexities(examples: Sequence[Example], parser: str = "compact") -> list[str]:
    """Each source's band by its number of verb chunks (in English, of predicates)."""
    simplifier = Simplifier.load("rules", parser=parser, cache=True)
    bands = []
    for batch in batches(Passage(example.source) for example in examples):
        for found in simplifier.parse(batch):
            trees = [sentence for _, sentence in found if isinstance(sentence, Tree)]
            count = sum(len(simplifier.decoders[t.lang].language.clause_heads(t)) for t in trees)
            bands.append(BANDS[min(count // 2, 2)])
    return bands
