"""Experiments, k-best lists, ratings, corpus statistics, and the docs' own examples."""

import csv
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tris import Model, features
from tris.config import read_toml, shipped_folder
from tris.evaluation.corpus import operations
from tris.evaluation.ratings import cohens_kappa
from tris.training.experiments.plan import Experiment, systems_of
from tris.training.experiments.taggers import TaggerExperiment

DOCS = Path(__file__).parents[1] / "docs"
SPLIT = "Ana sang but Bo left."


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(DOCS / "tutorial", tmp_path / "work"))
    return Path()


def test_the_tutorial(tris, folder):
    commands = [line for block in blocks("tutorial.md", "sh") for line in block.splitlines()]
    assert len(commands) >= 4
    for command in commands:
        assert tris(*shlex.split(command)[1:])[0] == 0, command
    assert blocks("tutorial.md", "toml") == [Path("study.toml").read_text()]
    results = json.loads(Path("study/results.json").read_text())
    scores = {name: s["figures"]["aligned_rouge2"] for name, s in results["systems"].items()}
    assert scores["full model"] > scores["copy"] + 10
    assert results["systems"]["copy"]["p_values"]["aligned_rouge2"] < 0.01
    for name in ("results.md", "results.tex", "results.csv", "report.html"):
        assert results["hashes"]["pairs.tsv"] in Path("study", name).read_text()
    next(Path("study/runs").iterdir()).unlink()
    assert "10 runs, of which 9 are done" in tris("experiment", "study.toml", "-o", "study")[2]
    assert json.loads(Path("study/results.json").read_text()) == results


def test_grids_curves_seeds_and_guards(tris, folder):
    Path("e.toml").write_text(
        'train = "pairs.tsv"\ntest = "pairs.tsv"\nseeds = [1, 2]\nlearning_curve = [12]\n'
        'metrics = ["aligned_rouge2"]\n[grid]\nbeam = [1]\n[ablation]\nguards = ["negation"]\n'
    )
    status, _, err = tris("experiment", "e.toml", "-o", "out")
    systems = json.loads(Path("out/results.json").read_text())["systems"]
    assert list(systems) == ["copy", "full model", "beam=1", "no negation guard", "12 examples"]
    assert (status, "also trained on" in err, systems["beam=1"]["seed_sd"] >= 0) == (0, True, True)
    assert Model.load("out/models/no-negation-guard.json").config.guards_off == ("negation",)


def test_the_report_in_a_browser(tris, folder, page):
    odd = "It <b>ran</b> </script> home."
    Path("set.tsv").write_text(
        f"{SPLIT}\tAna sang. But Bo left.\n{odd}\tOther words.\nIt ran and hid.\tIt ran and hid.\n"
    )
    Path("e.toml").write_text('test = "set.tsv"\n[[systems]]\nname = "rules"\nmodel = "minimal"\n')
    tris("experiment", "e.toml", "-o", "out")
    page.goto(Path("out/report.html").resolve().as_uri())
    worst, *_, best = (
        row.locator("td").all_inner_texts() for row in page.locator("#outputs tbody tr").all()
    )
    assert (worst[1:3], best[1]) == (["not among the candidates", odd], "correct")
    page.fill("#search", "HID")
    assert "misranked" in page.inner_text("#outputs tbody")
    assert page.inner_text("#count") == "1 of 3"


@pytest.mark.parametrize(
    "path", sorted(shipped_folder().glob("experiments/*.toml")), ids=lambda p: p.stem
)
def test_shipped_experiments_are_valid_and_documented(path, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIS_DATA", str(tmp_path))
    values = read_toml(path)
    if "treebanks" in values:
        assert TaggerExperiment.checked(values, path).treebanks
    else:
        assert systems_of(Experiment.checked(values, path), path)
    assert f"tris experiment {path.stem} " in (DOCS / "results.md").read_text("utf-8")


def test_the_plug_in_example(folder, monkeypatch):
    monkeypatch.setattr(features.registry, "_own", {})
    for block in blocks("python.md", "python"):
        exec(block, {})
    model = Model.load("mine.json")
    assert (model.config.training.loss, "commas.left" in model.weights) == ("sentence-count", True)


def test_n_best_lists_go_out_come_back_and_train(tris, folder):
    Path("in.txt").write_text(f"{SPLIT}\nIt rained | hard.\n")
    lines = tris("simplify", "in.txt", "--lines", "-k", "3", "--format", "nbest")[1].splitlines()
    fields = [line.split(" ||| ") for line in lines]
    assert [row[:2] for row in fields] == [
        ["0", "Ana sang. But Bo left."],
        ["0", SPLIT],
        ["1", "It rained &#124; hard."],
    ]
    assert "count.sentences= 2" in fields[0][2]
    Path("own.nbest").write_text("\n".join(["0 ||| Ana left.", *reversed(lines)]))
    out = tris("rank", "in.txt", "--candidates", "own.nbest", "--format", "nbest")[1]
    assert [line.split(" ||| ")[1::2] for line in out.splitlines()[:2]] == [
        row[1::2] for row in fields[:2]
    ]
    Path("refs.txt").write_text("Ana left.\nIt rained | hard.\n")
    tris(
        "train",
        "--train",
        "in.txt",
        "--references",
        "refs.txt",
        "--candidates",
        "own.nbest",
        "-o",
        "m.json",
    )
    out = tris(
        "rank", "in.txt", "--candidates", "own.nbest", "--model", "m.json", "--format", "nbest"
    )[1]
    assert out.startswith("0 ||| Ana left. |||")


def test_sari_is_easses(tris, shared):
    data = shared / "data/turkcorpus"
    command = ("evaluate", data / "test.jsonl", "--system", data / "access.txt", "--format", "json")
    found = json.loads(tris(*command)[1])
    assert (found["copy"]["sari"], found["system"]["sari"]) == (26.29, 41.38)


def test_ratings_from_sheet_to_means(tris, folder):
    Path("set.tsv").write_text(f"{SPLIT}\t{SPLIT}\nIt ran.\tIt ran.\n")
    Path("bad.txt").write_text("=1+1\n@bad\n")
    assert (
        tris("ratings", "sheet", "set.tsv", "minimal", "bad.txt", "--scale", "0-3", "-o", "r")[0]
        == 0
    )
    for sheet in Path("r").glob("*.csv"):
        text = sheet.read_text("utf-8-sig")
        assert "minimal" not in text and "'=1+1" in text and "3: flawless" in text
        rows = list(csv.reader(text.splitlines()))
        for row in rows[5:]:
            row[3:] = ["0" if row[2].startswith("'") else "3,0"] * 3
        with sheet.open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
    found = json.loads(
        tris("ratings", "score", "r/key.json", *Path("r").glob("*.csv"), "--format", "json")[1]
    )
    means = {(row["system"], row["complexity"]): row["adequacy"] for row in found["means"]}
    assert (means["minimal", "all"], means["bad.txt", "2–3"], found["kappa"]["fluency"]) == (
        3,
        0,
        1,
    )
    assert "exists" in tris("ratings", "sheet", "set.tsv", "minimal", "-o", "r")[2]


def test_kappa_on_a_table_worked_by_hand():
    assert cohens_kappa(
        [(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15
    ) == pytest.approx(0.4)


@pytest.mark.parametrize(
    ("reference", "operation"),
    [
        (["We purchased bread today."], "unchanged"),
        (["We bought bread today."], "rewording"),
        (["We purchased bread."], "deletion"),
        (["We purchased fresh bread today."], "insertion"),
        (["Today we purchased bread."], "reordering"),
        (["We purchased bread.", "Today."], "split"),
    ],
)
def test_operations(reference, operation):
    assert operations(["We purchased bread today."], reference) == {operation}


def test_corpus(tris, folder):
    Path("a.tsv").write_text("It ran. It hid.\tIt ran it hid.\nWe sat.\tWe sat.\n")
    found = json.loads(tris("corpus", "a.tsv", "pairs.tsv", "--format", "json")[1])
    assert (
        found["a.tsv"]["merge"],
        found["a.tsv"]["source_words"],
        found["pairs.tsv"]["merge"],
    ) == (50, 3, 0)
