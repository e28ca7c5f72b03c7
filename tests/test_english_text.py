"""Raw text through the shipped parser and model. The references are model-labelled."""

import json
from pathlib import Path

import pytest

from tris.training import read_examples

EXAMPLES = read_examples(Path(__file__).with_name("english.tsv"))


@pytest.fixture(scope="module")
def outputs(simplifier):
    return {r.source: r.best.texts for r in simplifier.simplify_many(e.source for e in EXAMPLES)}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.source[:50])
def test_output_is_a_reference(outputs, example):
    assert tuple(outputs[example.source]) in example.references


def test_behaviour_cases(shared, simplifier):
    cases = [json.loads(line) for line in (shared / "cases/english.jsonl").open(encoding="utf-8")]
    results = simplifier.simplify_many(case["source"] for case in cases)
    missed = [c for c, r in zip(cases, results, strict=True) if r.best.texts not in c["references"]]
    assert [case["source"] for case in missed if case["kind"].startswith("guard")] == []
    assert len(missed) <= 0.15 * len(cases)
