"""Decode, pool the k-best lists, run MIRA, and repeat until dev stops improving."""

import logging
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypeVar

import numpy as np
from tqdm import tqdm

from tris import __version__
from tris.config import Config, Data
from tris.errors import InputError
from tris.evaluation.metrics import mean_aligned_rouge2
from tris.features import FeatureTable
from tris.formats.examples import Example, digest
from tris.formats.passages import Passage
from tris.model import FORMAT_VERSION, DataDigest, Model
from tris.simplifier import Simplifier, batches
from tris.syntax.tree import Tree
from tris.training import splits
from tris.training.items import FeatureIndex, Item
from tris.training.learner import Learner, fit_temperature
from tris.training.losses import loss_function

log = logging.getLogger(__name__)
T = TypeVar("T")
FAR = 0.4  # a best loss above this means that no hypothesis comes near the references


class Round(NamedTuple):
    """Losses are the config's, from 0 to 1; the other figures are aligned ROUGE-2 on dev."""

    number: int
    train_loss: float
    dev_loss: float
    dev_score: float
    dev_oracle: float
    dev_split_rate: float


def train(
    config: str | Path | Config,
    examples: Iterable[Example],
    dev: Iterable[Example] | None = None,
    *,
    init: str | Path | Model | None = None,
    parser: str = "compact",
    progress: bool = False,
    on_round: Callable[[Round], None] | None = None,
) -> Model:
    """Learn weights. Without `dev`, a seeded tenth of the examples is held out."""
    config = Config.load(config)
    if config.generator == "rules":
        raise InputError("The rules generator has no weights to train.")
    trainer = _Trainer(config, parser, progress)
    learner = Learner(config, trainer.index, Model.load(init, config.lang) if init else None)
    examples, held_out = _parted(list(examples), dev, config.training.seed)
    items = trainer.prepare(examples, "train")
    dev_items = trainer.prepare(held_out, "dev") if held_out else items
    trainer.seed(items)
    learner.standardise(items)
    if learner.weights.any():
        trainer.decode(0, learner, items, dev_items)  # learn first from where the start goes wrong
    copy = 100 * fmean(mean_aligned_rouge2([i.example.source], i.example) for i in dev_items)
    log.info("Copying the source scores %.1f on dev (aligned ROUGE-2).", copy)

    best: tuple[Round, Model] | None = None
    for number in range(1, config.training.rounds + 1):
        learner.learn(items)
        figures, temperature = trainer.decode(number, learner, items, dev_items)
        log.info(
            "Round %d: loss %.4f, dev loss %.4f, dev score %.1f, oracle %.1f, split rate %.1f.",
            *figures,
        )
        if on_round:
            on_round(figures)
        if best is None or figures.dev_loss <= best[0].dev_loss:
            weights, scales = learner.named()
            stalled = best is not None and figures == best[0]._replace(number=number)
            best = figures, trainer.model(weights, scales, temperature, examples, held_out)
            if stalled:
                break
        elif number - best[0].number >= config.training.patience:
            break
    assert best is not None
    log.info("Keeping round %d.", best[0].number)
    return best[1]


def _parted(
    examples: list[Example], dev: Iterable[Example] | None, seed: int
) -> tuple[list[Example], list[Example]]:
    if not examples:
        raise InputError("There are no training examples.")
    if dev is None:
        examples, held_out = splits.hold_out(examples, seed)
        if held_out:
            log.info("No dev set: holding out %d examples, grouped by source.", len(held_out))
    else:
        held_out = list(dev)
    if not held_out:
        log.warning("Too few examples to hold any out: dev figures are on the training set.")
    elif shared := splits.overlap(examples, held_out):
        log.warning("Train and dev overlap: %d of %d dev sources.", shared, len(held_out))
    else:
        log.info("Train and dev do not overlap.")
    return examples, held_out


class _Trainer:
    def __init__(self, config: Config, parser: str, progress: bool) -> None:
        self.config, self.progress = config, progress
        self.loss = loss_function(config.training)
        self.simplifier = Simplifier([Model.untrained(config)], parser, cache=True)
        self.decoder = self.simplifier.decoders[config.lang]
        self.beam = config.search.beam
        self.index = FeatureIndex()

    def _bar(self, things: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
        return tqdm(things, label, total, leave=False, disable=not self.progress, mininterval=0.5)

    def prepare(self, examples: Sequence[Example], name: str) -> list[Item]:
        passages = batches(Passage(example.source) for example in examples)
        parses = (found for batch in passages for found in self.simplifier.parse(batch))
        items = [
            Item(example, self._table(example, found[0].sentence), self.loss, self.index)
            for example, found in self._bar(
                zip(examples, parses, strict=True), f"Parsing {name}", len(examples)
            )
            if len(found) == 1 and isinstance(found[0].sentence, Tree)
        ]
        why = f"not one sentence in {self.config.lang!r}, or too long"
        if not items:
            raise InputError(f"No {name} example can be used: each source is {why}.")
        if left_out := len(examples) - len(items):
            log.warning("Left out %d %s examples whose source is %s.", left_out, name, why)
        return items

    def _table(self, example: Example, tree: Tree) -> FeatureTable:
        if example.candidates:
            return self.simplifier.table_of_given(self.decoder, example.source, example.candidates)
        return self.decoder.table(self.decoder.analyse(tree))

    def seed(self, items: Sequence[Item]) -> None:
        """Start each pool with the hypotheses nearest the references."""
        far = references = 0
        for item in self._bar(items, "Finding the oracle"):
            paths = item.towards_references(self.beam)
            item.add(paths[: self.config.training.k])
            if self.config.training.decoys:
                item.add_decoys(paths[0])
            for reference in item.example.references:
                references += 1
                far += all(self.loss(item.texts(path), [reference]) > FAR for path in paths)
        log.info(
            "No hypothesis comes near %d of %d references (loss over %s).", far, references, FAR
        )

    def decode(
        self, number: int, learner: Learner, items: Sequence[Item], dev: Sequence[Item]
    ) -> tuple[Round, float]:
        """Add the new k-best lists to the pools, and measure the weights."""
        weights, losses = learner.raw_weights, []
        for item in self._bar(items, f"Round {number}"):
            paths = [path for path, _ in item.decode(weights, self.beam)]
            item.add(paths[: self.config.training.k])
            losses.append(item.loss_of(paths[0]))
        lists, scores, oracles, split = [], [], [], []
        for item in dev:
            found = item.decode(weights, self.beam)
            lists.append(np.array([(score, item.loss_of(path)) for path, score in found]).T)
            each = [mean_aligned_rouge2(item.texts(path), item.example) for path, _ in found]
            scores.append(each[0])
            oracles.append(max(each))
            split.append(len(found[0][0]) > 1)
        dev_loss = fmean(columns[1][0] for columns in lists)
        percents = (100 * fmean(values) for values in (scores, oracles, split))
        temperature = fit_temperature([(columns[0], columns[1]) for columns in lists])
        return Round(number, fmean(losses), dev_loss, *percents), temperature

    def model(
        self,
        weights: dict[str, float],
        scales: dict[str, float],
        temperature: float,
        examples: Sequence[Example],
        dev: Sequence[Example],
    ) -> Model:
        parser = self.simplifier.parser_for(self.config.lang).fingerprint
        return Model(
            format_version=FORMAT_VERSION,
            config=self.config.model_copy(update={"data": Data()}),
            weights=weights,
            scales=scales,
            temperature=temperature,
            versions={"tris": __version__, "parser": parser},
            data={
                name: DataDigest(examples=len(part), sha256=digest(part))
                for name, part in (("train", examples), ("dev", dev))
            },
        )
