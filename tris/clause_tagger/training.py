"""Train a clause tagger."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from tris.clause_tagger import brackets
from tris.clause_tagger.observations import with_starts, word_features
from tris.clause_tagger.tagger import ClauseTagger, crfsuite, span_features
from tris.clause_tagger.treebank import Labelled
from tris.errors import InputError

VARIANTS: Final = ("stepwise", "merged")
_SETTINGS = {"c1": 0.5, "c2": 1.0, "max_iterations": 60, "feature.possible_transitions": True}


def train_tagger(data: Sequence[Labelled], variant: str = "merged") -> ClauseTagger:
    """`stepwise` finds starts and then ends; `merged` finds both with one tag."""
    if not any(clauses for _, clauses in data):
        raise InputError("There is no clause to learn from.")
    spans = [[(a, b) for a, b, _ in clauses] for _, clauses in data]
    rows = [
        (s, *brackets.counts(own, len(s.forms))) for (s, _), own in zip(data, spans, strict=True)
    ]
    if variant == "merged":
        models = {"merged": _fit((word_features(s), map("{}{}".format, a, b)) for s, a, b in rows)}
    else:
        models = {
            "starts": _fit((word_features(s), a) for s, a, _ in rows),
            "ends": _fit((with_starts(word_features(s), s, a), b) for s, a, b in rows),
        }
    models["types"] = _fit(
        (list(span_features(sentence, own)), [kind for _, _, kind in clauses])
        for (sentence, clauses), own in zip(data, spans, strict=True)
        if own
    )
    return ClauseTagger(models)


def _fit(sequences: Iterable[tuple[list[list[str]], Iterable[object]]]) -> bytes:
    trainer = crfsuite().Trainer("lbfgs", _SETTINGS, verbose=False)
    for rows, tags in sequences:
        trainer.append(rows, list(map(str, tags)))
    with tempfile.TemporaryDirectory() as scratch:
        trainer.train(str(file := Path(scratch, "model")))
        return file.read_bytes()
