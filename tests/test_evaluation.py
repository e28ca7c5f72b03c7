import json
import subprocess
import sys

import pytest

from tris.evaluation.rouge import aligned_rouge2


def test_aligned_rouge_pairs_sentences_one_to_one():
    assert aligned_rouge2(["Bo left.", "ana SANG"], ["Ana sang.", "Bo left."]) == 1
    assert aligned_rouge2(["Ana sang."], ["Ana sang.", "Bo left."]) == pytest.approx(2 / 3)


def test_evaluate_agrees_with_the_reference_scorer(tris, shared, tmp_path):
    data, output = shared / "data/minimal_en/dev.jsonl", tmp_path / "out.jsonl"
    tris("simplify", data, "--format", "jsonl", "-o", output)
    scorer = [sys.executable, shared / "score.py", data]
    expected = json.loads(subprocess.check_output([*scorer, output]))
    copy = json.loads(subprocess.check_output(scorer))["copy"]
    for how in (["--model", "minimal"], ["--system", output]):
        found = json.loads(tris("evaluate", data, *how, "--format", "json")[1])
        assert {name: found["system"][name] for name in expected} == expected
        assert {name: found["copy"][name] for name in copy} == copy


def test_files_of_unequal_length_give_both_counts(tris, tmp_path):
    (tmp_path / "set.tsv").write_text("It ran.\tIt ran.\nIt hid.\tIt hid.\n")
    (tmp_path / "out").write_text("It ran.\n")
    status, _, err = tris("evaluate", tmp_path / "set.tsv", "--system", tmp_path / "out")
    assert status == 2
    assert "has 1 lines, but the set has 2" in err
