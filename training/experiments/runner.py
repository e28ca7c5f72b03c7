"""Turn an experiment into runs, do those not yet done, and write the results."""

import hashlib
import json
import logging
from pathlib import Path
from typing import Any

from tris.config import find_config, read_toml
from tris.evaluation import systems as outputs
from tris.evaluation.findings import Bands, Findings, SystemFindings
from tris.evaluation.report import write_report
from tris.evaluation.result_tables import markdown, write_tables
from tris.evaluation.significance import Scorer
from tris.files import make_folder, read_text, write_text
from tris.formats.examples import Example
from tris.model import Model
from tris.training.experiments.plan import FULL, Experiment, System, systems_of
from tris.training.experiments.planner import Planner, Repeat
from tris.training.experiments.runs import code_hash, execute, key_of
from tris.training.experiments.taggers import TaggerExperiment, run_taggers
from tris.workers import Workers

log = logging.getLogger(__name__)


def run_experiment(
    config: str | Path, folder: str | Path, parser: str = "compact", workers: Workers | None = None
) -> str:
    """Gives the tables as Markdown. Finished runs are kept in `folder`/runs, so that it resumes."""
    path = find_config(config, "experiments")
    values, workers = read_toml(path), workers or Workers()
    if "treebanks" in values:
        return run_taggers(TaggerExperiment.checked(values, path), path, Path(folder), workers)
    experiment = Experiment.checked(values, path)
    systems = systems_of(experiment, path)
    planner = Planner(experiment, path, parser)
    scorer = Scorer(planner.test, names=experiment.metrics)
    planned = {system.name: list(planner.repeats(system)) for system in systems}
    given = {
        s.name: outputs.from_file(s.output, planner.test, experiment.k) for s in systems if s.output
    }
    store = make_folder(Path(folder, "runs"))
    runs = {
        key_of(run): (name, run)
        for name, repeats in planned.items()
        for r in repeats
        for run, _ in r
    }
    waiting = [key for key in runs if not (store / f"{key}.json").exists()]
    log.info("%d runs, of which %d are done already.", len(runs), len(runs) - len(waiting))
    finished = workers.map(execute, (runs[key][1] for key in waiting))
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
        _bands(experiment, planner.test, parser),
    )
    _write_models(found, Path(folder))
    write_tables(findings, Path(folder))
    write_report(findings, Path(folder, "report.html"))
    log.info("The report is %s.", Path(folder, "report.html"))
    return markdown(findings)


def _bands(experiment: Experiment, test: list[Example], parser: str) -> Bands:
    if experiment.by == "verb-chunks":
        return Bands("By number of verb chunks.", outputs.complexities(test, parser))
    if experiment.by == "split":
        found = outputs.from_either("minimal", test, 1, None, parser).k_best
        labels = ["split" if len(k_best[0]) > 1 else "whole" for k_best in found]
        return Bands("By whether the minimal model splits the source.", labels)
    return Bands()


def _gathered(system: System, repeats: list[Repeat], store: Path, size: int) -> SystemFindings:
    """Join each seed's folds back into the test set's order."""
    stored = [
        [json.loads(read_text(store / f"{key_of(run)}.json")) for run, _ in r] for r in repeats
    ]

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
