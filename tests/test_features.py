import numpy as np
import pytest

from tris import Config, Model, Simplifier, features
from tris.config import shipped_folder
from tris.formats.passages import Passage
from tris.training import read_examples
from tris.training.items import FeatureIndex, Item
from tris.training.losses import loss_function

PAPER_GROUPS = ("dependency", "count", "syntactic", "readability", "coverage")
NAMES = [f"{g}.{name}" for g in PAPER_GROUPS for name in features.group(g).fixed_names]


def test_the_papers_groups_have_over_a_hundred_features_with_reasons():
    assert len(set(NAMES)) > 100
    for name in Model.load("minimal").weights:
        group, _, own = name.partition(".")
        assert features.group(group).reason(own), name


def test_no_feature_is_constant_or_a_duplicate_on_the_training_data(shared):
    """Only differences within one source's list can affect a ranking, so those are compared."""
    examples = read_examples(shared / "data/minimal_en/train.jsonl")[:300]
    examples += read_examples(shipped_folder() / "sample.jsonl")
    config = Config.load("minimal")
    simplifier, index = Simplifier([Model.untrained(config)], cache=True), FeatureIndex()
    blocks = []
    for example, found in zip(
        examples, simplifier.parse([Passage(e.source) for e in examples]), strict=True
    ):
        decoder = simplifier.decoders["en"]
        table = decoder.table(decoder.analyse(found[0].sentence))
        item = Item(example, table, loss_function(config.training), index)
        paths = item.towards_references(16)
        item.add(paths)
        item.add_decoys(paths[0])
        rows = [dict(zip(*vector, strict=True)) for vector, _ in item.rows()]
        block = np.array([[row.get(index[name], 0) for name in NAMES] for row in rows])
        blocks.append(block - block[0])
    matrix = np.vstack(blocks).astype(float)
    assert [name for name, column in zip(NAMES, matrix.T, strict=True) if not column.any()] == []
    twins = np.argwhere(np.triu(abs(np.corrcoef(matrix.T)), 1) > 0.9999)
    assert [(NAMES[a], NAMES[b]) for a, b in twins] == []


def test_values_for_a_known_split(simplifier):
    (result,) = simplifier.simplify("Ana sang but Bo left.", explain=True)
    values = {name: feature.value for name, feature in result.best.features.items()}
    assert values["count.sentences"] == values["dependency.own_subject"] == 2
    assert values["count.words"] == 5
    assert values["count.link_words"] == values["coverage.covered_words"] == 1
    assert values["readability.fog"] == pytest.approx(0.4 * 2.5)
    assert "coverage.dropped_content_words" not in values
