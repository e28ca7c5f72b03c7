"""The experiment that compares clause taggers, on one treebank or several."""

import hashlib
import json
from pathlib import Path
from typing import Literal, NamedTuple

from tris.clause_tagger import VARIANTS, ClauseTagger, Labelled, read_labelled, train_tagger
from tris.clause_tagger.tagger import Clause
from tris.config import Section, data_path
from tris.evaluation.clauses import score_clauses
from tris.evaluation.result_tables import Table, latex_of, markdown_of
from tris.files import make_folder, read_text, write_text
from tris.formats.tables import write_sheet
from tris.training.experiments.runs import code_hash
from tris.workers import Workers

BASELINE = "one clause a sentence"
_SHOWN = ("starts_f", "ends_f", "clauses_f", "typed_f")


class Treebank(Section):
    name: str
    train: tuple[str, ...]
    test: str
    predict_tags: bool = True


class TaggerExperiment(Section):
    title: str = "Clause taggers"
    treebanks: tuple[Treebank, ...]
    variants: tuple[Literal["stepwise", "merged"], ...] = VARIANTS


class _Job(NamedTuple):
    train: tuple[Path, ...]
    variant: str
    file: Path


def _train(job: _Job) -> dict[str, bytes]:
    data = [row for path in job.train for row in read_labelled(path)]
    return dict(train_tagger(data, job.variant).models)


def _hash(*paths: Path) -> str:
    return hashlib.sha256("".join(map(read_text, paths)).encode()).hexdigest()[:12]


def run_taggers(experiment: TaggerExperiment, path: Path, folder: Path, workers: Workers) -> str:
    """Trained taggers are kept in `folder`/runs, so a killed experiment resumes."""
    store, jobs, hashes = make_folder(folder / "runs"), {}, {"code": code_hash()}
    for treebank in experiment.treebanks:
        train = tuple(data_path(name, path) for name in treebank.train)
        hashes[f"{treebank.name} train"] = data = _hash(*train)
        hashes[f"{treebank.name} test"] = _hash(data_path(treebank.test, path))
        for variant in experiment.variants:
            jobs[treebank, variant] = _Job(
                train, variant, store / f"{variant}-{data}-{code_hash()}.crf"
            )
    waiting = [job for job in jobs.values() if not job.file.exists()]
    for job, models in zip(waiting, workers.map(_train, waiting), strict=True):
        ClauseTagger(models).save(job.file)
    rows, results = [], {}
    for treebank in experiment.treebanks:
        gold = read_labelled(data_path(treebank.test, path), treebank.predict_tags)
        scores = {BASELINE: score_clauses(list(map(_whole, gold)), gold)}
        for variant in experiment.variants:
            tagger = ClauseTagger.load(jobs[treebank, variant].file)
            scores[variant] = score_clauses([tagger.tag(row.sentence) for row in gold], gold)
        for before, (name, found) in zip([None, *scores.values()], scores.items(), strict=False):
            figures, intervals = found.rounded(), found.intervals()
            p = found.p_values(before)["clauses_f"] if before else None
            results[f"{treebank.name}: {name}"] = {
                "figures": figures,
                "intervals": intervals,
                "p": p,
            }
            interval = "{}–{}".format(*intervals["clauses_f"])
            shown = [f"{figures[measure]:.1f}" for measure in _SHOWN]
            rows.append([treebank.name, name, *shown, interval, "" if p is None else f"{p:.3f}"])
    caption = f"{experiment.title}. 95% and p are for clauses_f; p is against the row above."
    table = Table(caption, ["treebank", "tagger", *_SHOWN, "95%", "p"], rows)
    notes = [f"config: {_hash(path)}", *(f"{name}: {value}" for name, value in hashes.items())]
    write_text(folder / "results.json", json.dumps({"hashes": notes, "systems": results}, indent=1))
    write_sheet(folder / "results.csv", [table.header, *rows])
    write_text(folder / "results.tex", latex_of([table], notes))
    write_text(folder / "results.md", text := markdown_of([table], notes))
    return text


def _whole(row: Labelled) -> list[Clause]:
    words = [at for at in range(len(row.sentence.forms)) if row.sentence.is_word(at)]
    return [(words[0], words[-1], "main")] if words else []
