"""One run: train a system if it needs it, decode the test sources, and explain each miss."""

import hashlib
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import tris
from tris import features, training
from tris.config import Config, Training
from tris.evaluation.metrics import mean_aligned_rouge2
from tris.formats.examples import Example, digest
from tris.formats.passages import Passage
from tris.model import Model
from tris.results import Result
from tris.simplifier import Simplifier, batches
from tris.syntax.stanza_models import fingerprint
from tris.syntax.tree import Tree
from tris.training.experiments.rewriting import PhraseJob, RewriteRun
from tris.training.items import FeatureIndex, Item
from tris.training.loop import Round, train
from tris.training.losses import loss_function

CORRECT, ABSENT, LOST, MISRANKED = (
    "correct",
    "not among the candidates",
    "lost in search",
    "misranked",
)
_TIE = 1e-6


@dataclass(frozen=True)
class Run:
    """All that a worker needs, so that it may be on another machine."""

    model: Model
    test: Sequence[Example]
    passages: Sequence[Passage]
    k: int
    parser: str
    min_probability: float = 0.0
    train: Sequence[Example] = ()
    dev: Sequence[Example] | None = None
    adviser: PhraseJob | None = None

    def identity(self) -> object:
        trees = [p.parsed.rows for p in self.passages if isinstance(p.parsed, Tree)]
        data = [digest(part or ()) for part in (self.train, self.dev, self.test)]
        adviser = self.adviser and self.adviser.key
        return self.model.to_json(), data, trees, self.k, self.min_probability, adviser


def key_of(run: Run | RewriteRun) -> str:
    """Changes with anything that could change the result, the code included."""
    steps = [run.model] if isinstance(run, Run) else run.steps
    parsers = [
        _parser_fingerprint(run.parser, s.config.lang) for s in steps if isinstance(s, Model)
    ]
    return hashlib.sha256(repr((run.identity(), parsers, code_hash())).encode()).hexdigest()[:20]


_parser_fingerprint = cache(fingerprint)


@cache
def code_hash() -> str:
    digest_ = hashlib.sha256()
    for folder in dict.fromkeys(Path(str(m.__file__)).parent for m in (tris, features, training)):
        for file in sorted(folder.rglob("*.py")):
            digest_.update(file.read_bytes())
    return digest_.hexdigest()[:12]


def execute(run: Run | RewriteRun) -> dict[str, Any]:
    if isinstance(run, RewriteRun):
        return run.execute()
    rounds: list[Round] = []
    model = run.model
    if run.adviser:
        folder = str(run.adviser.trained())
        model = Model.untrained(model.config.model_copy(update={"phrase_model": folder}))
    if run.train:
        log = logging.getLogger("tris.training.loop")
        level = log.level
        log.setLevel(logging.WARNING)
        try:
            model = train(
                model.config, run.train, run.dev, parser=run.parser, on_round=rounds.append
            )
        finally:
            log.setLevel(level)
    simplifier = Simplifier([model], run.parser, cache=True, min_probability=run.min_probability)
    beam = min(max(run.k, model.config.search.beam), 1000)
    results = [found[0] for _, found in simplifier.simplify_passages(run.passages, beam)]
    parses = [found for batch in batches(run.passages) for found in simplifier.parse(batch)]
    trees = [found[0].sentence if len(found) == 1 else None for found in parses]
    return {
        "outputs": [[h.texts for h in result.hypotheses[: run.k]] for result in results],
        "causes": [_cause(*row, simplifier) for row in zip(run.test, results, trees, strict=True)],
        "failed": [result.source for result in results if result.failed],
        "rounds": [figures._asdict() for figures in rounds],
        "model": json.loads(model.to_json()) if run.train else None,
    }


def _cause(example: Example, result: Result, tree: object, simplifier: Simplifier) -> str:
    """Where a better hypothesis was last seen: in the k-best list, in the lattice, or nowhere."""
    chosen, *others = (mean_aligned_rouge2(h.texts, example) for h in result.hypotheses)
    alone = (replace(example, references=(reference,)) for reference in example.references)
    if any(mean_aligned_rouge2(result.best.texts, one) > 1 - _TIE for one in alone):
        return CORRECT
    if max(others, default=0) > chosen + _TIE:
        return MISRANKED
    if isinstance(tree, Tree) and not result.skipped:
        decoder = simplifier.decoders[tree.lang]
        analysis = decoder.analyse(tree)
        source = features.Source(analysis, decoder.language)
        bare = features.FeatureTable(source, decoder.lattice(analysis), ())
        item = Item(example, bare, loss_function(Training()), FeatureIndex())
        if 1 - item.loss_of(item.towards_references(Config().search.beam)[0]) > chosen + _TIE:
            return LOST
    return ABSENT
