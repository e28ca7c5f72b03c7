"""Turn each system of an experiment into runs: one for each seed and fold."""

import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tris.config import Config, DataFile
from tris.errors import InputError
from tris.evaluation.significance import main_language
from tris.formats.examples import Example, digest, reversed_examples
from tris.formats.lexicon import Lexicon
from tris.formats.passages import Passage, from_treebank
from tris.model import Model, is_shipped
from tris.phrase_based import PhraseConfig
from tris.training import splits
from tris.training.data import read_data
from tris.training.experiments.plan import LEARNT_STEPS, Experiment, System
from tris.training.experiments.rewriting import PhraseJob, RewriteRun, learnt_lexicon
from tris.training.experiments.runs import Run

log = logging.getLogger(__name__)
# A seed's runs, each with the places in the test set that it covers.
Repeat = list[tuple[Run | RewriteRun, list[int]]]


class Planner:
    def __init__(self, experiment: Experiment, path: Path, parser: str) -> None:
        self.experiment, self.path, self.parser = experiment, path, parser
        self.hashes: dict[str, str] = {}
        self._read: dict[object, list[Example]] = {}
        self.test = self._data([experiment.test], path)
        self.lang = main_language(reversed_examples(self.test[:200]))

    def _data(
        self, entries: Sequence[DataFile], config: Path, limit: int | None = None
    ) -> list[Example]:
        for entry in entries:
            if (entry, config.parent) not in self._read:
                examples = read_data([entry], config)
                name = Path(entry if isinstance(entry, str) else entry[0])
                self.hashes[name.name if name.is_absolute() else str(name)] = digest(examples)[:12]
                reverse = self.experiment.reverse
                self._read[entry, config.parent] = (
                    reversed_examples(examples) if reverse else examples
                )
        return [e for entry in entries for e in self._read[entry, config.parent][:limit]]

    def repeats(self, system: System) -> Iterator[Repeat]:
        experiment, everything = self.experiment, list(range(len(self.test)))
        learns = system.config is not None and system.config.generator != "rules"
        if system.output:
            return
        if not (learns or set(system.steps) & set(LEARNT_STEPS)):
            yield [(self._run(system, everything, [], None, 0), everything)]
            return
        train, dev = self._training_data(system)
        for seed in experiment.seeds or ((system.config or Config()).training.seed,):
            fold_of = splits.folds(self.test, experiment.folds or 1, seed)
            repeat = []
            for fold in sorted(set(fold_of)):
                places = [place for place in everything if fold_of[place] == fold]
                others = [self.test[place] for place in everything if fold_of[place] != fold]
                examples = self._sized([*train, *others], system, seed)
                if shared := splits.overlap(examples, [self.test[place] for place in places]):
                    log.warning("%s: %d test sources are also trained on.", system.name, shared)
                repeat.append((self._run(system, places, examples, dev, seed), places))
            yield repeat

    def _training_data(self, system: System) -> tuple[list[Example], list[Example] | None]:
        """The experiment's own data if it names any or has folds; else that of its config."""
        experiment = self.experiment
        train = [experiment.train] if isinstance(experiment.train, str) else experiment.train
        dev = self._data([experiment.dev], self.path) if experiment.dev else None
        if train or experiment.folds or not (system.config and system.config_path):
            return self._data(train, self.path), dev
        data = system.config.data
        if dev is None and data.dev:
            dev = self._data([data.dev], system.config_path)
        return self._data(data.train, system.config_path, data.limit), dev

    def _sized(self, examples: list[Example], system: System, seed: int) -> list[Example]:
        """A learning curve's sets are nested: each holds the smaller ones."""
        if len(examples) < (system.size or 1):
            raise InputError(f"{self.path}: {system.name}: there are {len(examples)} to train on.")
        if system.size is None:
            return examples
        return random.Random(seed).sample(examples, len(examples))[: system.size]

    def _run(
        self,
        system: System,
        places: list[int],
        train: list[Example],
        dev: list[Example] | None,
        seed: int,
    ) -> Run | RewriteRun:
        test = [self.test[place] for place in places]
        phrase = (system.phrase or PhraseConfig()).model_copy(update={"seed": seed})
        if system.steps:
            steps = [self._step(step, PhraseJob(phrase, train, dev)) for step in system.steps]
            return RewriteRun(steps, test, self.parser)
        passages = self._passages(system)
        run = Run(
            self._model(system, seed),
            test,
            [passages[place] for place in places],
            self.experiment.k,
            self.parser,
            system.min_probability,
            train,
            dev,
        )
        if system.phrase is None:
            return run
        # An adviser that had learnt the training data by heart would earn too much trust.
        if phrase.imitate is None:
            raise InputError(f"{self.path}: {system.name}: phrase features need phrase.imitate.")
        return replace(run, adviser=PhraseJob(phrase, [], train))

    def _step(self, name: str, job: PhraseJob) -> Model | PhraseJob | Lexicon:
        if name in LEARNT_STEPS:
            return job if name == "phrase" else learnt_lexicon(job.train)
        return Lexicon.load(name) if name.lower().endswith(".tsv") else self._ready(name)

    def _ready(self, name: str) -> Model:
        return Model.load(name, self.lang if is_shipped(name) or self.lang == "ur" else None)

    def _model(self, system: System, seed: int) -> Model:
        if system.config is None:
            return self._ready(system.model or "")
        settings = system.config.training.model_copy(update={"seed": seed})
        return Model.untrained(system.config.model_copy(update={"training": settings}))

    def _passages(self, system: System) -> list[Passage]:
        if system.trees is None:
            return [Passage(example.source) for example in self.test]
        passages = list(from_treebank(system.trees, system.trees.suffix[1:].lower(), None))
        if len(passages) != len(self.test):
            raise InputError(
                f"{system.trees} has {len(passages)} trees for {len(self.test)} sources."
            )
        return passages
