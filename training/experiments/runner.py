"""Turn an experiment into runs, do those not yet done, and write the results."""

import hashlib
import json
import logging
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tris.config import Config, DataFile, find_config, read_toml
from tris.errors import InputError
from tris.evaluation import systems as outputs
from tris.evaluation.findings import Findings, SystemFindings
from tris.evaluation.report import write_report
from tris.evaluation.result_tables import write_tables
from tris.evaluation.significance import Scorer
from tris.files import make_folder, read_text, write_text
from tris.formats.examples import Example, digest
from tris.formats.passages import Passage, from_treebank
from tris.model import Model, is_shipped
from tris.training import splits
from tris.training.data import read_data
from tris.training.experiments.plan import FULL, Experiment, System, systems_of
from tris.training.experiments.runs import Run, code_hash, execute
from tris.workers import Workers

log = logging.getLogger(__name__)
# A seed's runs, each with the places in the test set that it covers.
Repeat = list[tuple[Run, list[int]]]


def run_experiment(
    config: str | Path, folder: str | Path, parser: str = "compact", workers: Workers | None = None
) -> Findings:
    """Finished runs are kept in `folder`/runs, so a killed experiment resumes where it was."""
    path = find_config(config, "experiments")
    experiment = Experiment.checked(read_toml(path), path)
    systems = systems_of(experiment, path)
    planner = _Planner(experiment, path, parser)
    scorer = Scorer(planner.test, names=experiment.metrics)
    planned = {system.name: list(planner.repeats(system, scorer.lang)) for system in systems}
    given = {
        s.name: outputs.from_file(s.output, planner.test, experiment.k) for s in systems if s.output
    }
    store = make_folder(Path(folder, "runs"))
    runs = {
        run.key: (name, run) for name, repeats in planned.items() for r in repeats for run, _ in r
    }
    waiting = [key for key in runs if not (store / f"{key}.json").exists()]
    log.info("%d runs, of which %d are done already.", len(runs), len(runs) - len(waiting))
    finished = (workers or Workers()).map(execute, (runs[key][1] for key in waiting))
    for number, (key, result) in enumerate(zip(waiting, finished, strict=True), 1):
        write_text(store / f"{key}.json", json.dumps(result, ensure_ascii=False))
        log.info("Run %d of %d done: %s.", number, len(waiting), runs[key][0])
    found = [
        SystemFindings(system.name, system.family, [given[system.name].k_best])
        if system.output
        else _gathered(system, planned[system.name], store, len(planner.test))
        for system in systems
    ]
    names = [system.name for system in systems]
    hashes = {
        "config": hashlib.sha256(
            repr((experiment, [s.config for s in systems])).encode()
        ).hexdigest()[:12],
        "code": code_hash(),
        **planner.hashes,
    }
    findings = Findings(
        experiment.title,
        scorer,
        found,
        experiment.baseline or (FULL if FULL in names and len(names) > 1 else "copy"),
        experiment.k,
        hashes,
        outputs.complexities(planner.test, parser) if experiment.by_complexity else None,
    )
    _write_models(found, Path(folder))
    write_tables(findings, Path(folder))
    write_report(findings, Path(folder, "report.html"))
    return findings


class _Planner:
    def __init__(self, experiment: Experiment, path: Path, parser: str) -> None:
        self.experiment, self.path, self.parser = experiment, path, parser
        self.hashes: dict[str, str] = {}
        self._read: dict[object, list[Example]] = {}
        self.test = self._data([experiment.test], path)

    def _data(
        self, entries: Sequence[DataFile], config: Path, limit: int | None = None
    ) -> list[Example]:
        for entry in entries:
            if (entry, config.parent) not in self._read:
                examples = self._read[entry, config.parent] = read_data([entry], config)
                name = entry if isinstance(entry, str) else entry[0]
                self.hashes[Path(name).name if Path(name).is_absolute() else name] = digest(
                    examples
                )[:12]
        return [
            example for entry in entries for example in self._read[entry, config.parent][:limit]
        ]

    def repeats(self, system: System, lang: str) -> Iterator[Repeat]:
        experiment, everything = self.experiment, list(range(len(self.test)))
        if system.output:
            return
        if system.config is None or system.config.generator == "rules":
            language = lang if is_shipped(system.model or "") or lang == "ur" else None
            model = (
                Model.load(system.model, language)
                if system.model
                else Model.untrained(system.config or Config())
            )
            yield [(self._run(system, model, everything), everything)]
            return
        train, dev = self._training_data(system)
        for seed in experiment.seeds or (system.config.training.seed,):
            settings = system.config.training.model_copy(update={"seed": seed})
            model = Model.untrained(system.config.model_copy(update={"training": settings}))
            fold_of = splits.folds(self.test, experiment.folds or 1, seed)
            repeat = []
            for fold in sorted(set(fold_of)):
                places = [place for place in everything if fold_of[place] == fold]
                others = [self.test[place] for place in everything if fold_of[place] != fold]
                examples = self._sized([*train, *others], system, seed)
                if shared := splits.overlap(examples, [self.test[place] for place in places]):
                    log.warning("%s: %d test sources are also trained on.", system.name, shared)
                repeat.append(
                    (replace(self._run(system, model, places), train=examples, dev=dev), places)
                )
            yield repeat

    def _training_data(self, system: System) -> tuple[list[Example], list[Example] | None]:
        """The experiment's own data if it names any or has folds; else that of the system's config."""
        experiment = self.experiment
        assert system.config is not None and system.config_path is not None
        train: Sequence[DataFile] = (
            [experiment.train] if isinstance(experiment.train, str) else experiment.train
        )
        if train or experiment.folds:
            own_dev = self._data([experiment.dev], self.path) if experiment.dev else None
            return self._data(train, self.path), own_dev
        data = system.config.data
        dev, place = (
            (experiment.dev, self.path) if experiment.dev else (data.dev, system.config_path)
        )
        return self._data(data.train, system.config_path, data.limit), self._data(
            [dev], place
        ) if dev else None

    def _sized(self, examples: list[Example], system: System, seed: int) -> list[Example]:
        """A learning curve's sets are nested: each holds the smaller ones."""
        if len(examples) < (system.size or 1):
            raise InputError(f"{self.path}: {system.name}: there are {len(examples)} to train on.")
        if system.size is None:
            return examples
        return random.Random(seed).sample(examples, len(examples))[: system.size]

    def _run(self, system: System, model: Model, places: list[int]) -> Run:
        passages = [Passage(example.source) for example in self.test]
        if system.trees:
            passages = list(from_treebank(system.trees, system.trees.suffix[1:].lower(), None))
            if len(passages) != len(self.test):
                raise InputError(
                    f"{system.trees} has {len(passages)} trees for {len(self.test)} sources."
                )
        test, chosen = [self.test[n] for n in places], [passages[n] for n in places]
        return Run(model, test, chosen, self.experiment.k, self.parser, system.min_probability)


def _gathered(system: System, repeats: list[Repeat], store: Path, size: int) -> SystemFindings:
    """Join each seed's folds back into the test set's order."""
    stored = [[json.loads(read_text(store / f"{run.key}.json")) for run, _ in r] for r in repeats]

    def joined(field: str, repeat: int) -> list[Any]:
        rows = zip(repeats[repeat], stored[repeat], strict=True)
        placed = {
            n: v for (_, places), run in rows for n, v in zip(places, run[field], strict=True)
        }
        return [placed[n] for n in range(size)]

    for source in (source for repeat in stored for run in repeat for source in run["failed"]):
        log.warning("%s: TriS failed on %r, which is left unchanged.", system.name, source)
    first = stored[0][0]
    k_best = [joined("outputs", repeat) for repeat in range(len(repeats))]
    model = first["model"] if len(repeats[0]) == 1 else None
    return SystemFindings(
        system.name, system.family, k_best, joined("causes", 0), first["rounds"], system.size, model
    )


def _write_models(found: list[SystemFindings], folder: Path) -> None:
    for system in found:
        if system.model:
            name = "".join(c if c.isalnum() or c in "=." else "-" for c in system.name)
            Model.model_validate(system.model).save(make_folder(folder / "models") / f"{name}.json")
