import json
import logging
import os
import subprocess
import sys

import numpy as np
import pytest

from tris import Config, InputError, Model, Simplifier
from tris.config import Training, shipped_folder
from tris.syntax.parser import Parser
from tris.training import Example, mira, read_examples, splits, train
from tris.training.learner import fit_temperature
from tris.training.losses import loss_function

SAMPLE = read_examples(shipped_folder() / "sample.jsonl")


def test_a_mira_step_closes_the_margin_unless_c_caps_it():
    pool = mira.Pool(np.array([0, 1]), np.eye(2, dtype=np.float32), np.array([0.0, 0.5]))
    for c, expected in ((9.0, [0.25, -0.25]), (0.1, [0.1, -0.1])):
        weights = np.zeros(2)
        mira.update(weights, pool, c)
        assert weights == pytest.approx(expected)


def test_only_the_aligned_loss_minds_a_missed_split():
    copy, reference = (
        ["Ana sang a song and Bo left the hall."],
        ["Ana sang a song.", "Bo left the hall."],
    )
    losses = {
        name: loss_function(Training(loss=name)) for name in ("aligned-rouge", "rouge", "ngram-f")
    }
    assert all(loss(reference, [reference]) == 0 for loss in losses.values())
    assert losses["rouge"](copy, [reference]) == pytest.approx(2 / 9)
    assert losses["aligned-rouge"](copy, [reference]) == pytest.approx(1 - 2 * (8 / 15) / 3)


def test_the_temperature_matches_how_often_the_best_is_right():
    right, wrong = (
        (np.array([1.0, 0]), np.array([0, 1.0])),
        (np.array([1.0, 0]), np.array([1.0, 0])),
    )
    assert fit_temperature([right] * 9 + [wrong]) == pytest.approx(1 / np.log(9), abs=0.01)


@pytest.mark.parametrize("loss", ["aligned-rouge", "rouge", "ngram-f"])
def test_training_follows_the_users_convention(loss):
    config = Config(training=Training(loss=loss, rounds=2))
    never = [Example(e.source, ((e.source,),)) for e in SAMPLE]
    text = "The rain stopped and the children went outside."
    for examples, count in ((SAMPLE, 2), (never, 1)):
        (result,) = Simplifier.load(train(config, examples)).simplify(text)
        assert len(result.best.sentences) == count


def test_one_config_gives_one_model_byte_for_byte(tmp_path):
    for seed in "12":
        command = [sys.executable, "-m", "tris", "train", "-o", tmp_path / f"{seed}.json"]
        done = subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, text=True
        )
        assert done.returncode == 0
        for said in (
            "read as JSON Lines",
            "do not overlap",
            "No hypothesis comes near",
            "oracle",
            "%|",
        ):
            assert said in done.stderr
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()


def test_parses_are_cached_between_runs(monkeypatch):
    first = train("minimal", SAMPLE)
    monkeypatch.setattr(Parser, "annotate", lambda self, sentences: [1 / 0 for _ in sentences])
    assert train("minimal", SAMPLE).to_json() == first.to_json()


def test_overlap_and_unusable_examples_are_reported(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("tris"), "propagate", True)
    train("minimal", [*SAMPLE, Example("😀", (("😀",),))], SAMPLE[:3])
    assert "overlap: 3 of 3" in caplog.text
    assert "Left out 1 train" in caplog.text


def test_a_held_out_tenth_shares_no_source_with_the_rest():
    kept, held = splits.hold_out(SAMPLE + SAMPLE, seed=1)
    assert len(held) == 2 * (len(SAMPLE) // 10)
    assert splits.overlap(kept, held) == 0


def test_init_keeps_what_the_new_data_does_not_touch():
    start = Model.load("minimal")
    tuned = train("minimal", SAMPLE[:3], init=start)
    assert start.weights.keys() <= tuned.weights.keys()
    name = next(name for name in start.weights if "apposition" in name and "construction" in name)
    assert tuned.weights[name] == start.weights[name]


def test_a_model_file_round_trips_and_records_its_origin(tmp_path):
    model = train(Config(guards_off=("wish",)), SAMPLE)
    model.save(tmp_path / "m.json")
    assert Model.load(tmp_path / "m.json").to_json() == model.to_json()
    stored = json.loads((tmp_path / "m.json").read_text("utf-8"))
    assert stored["config"]["guards_off"] == ["wish"]
    assert len(stored["data"]["train"]["sha256"]) == 64
    assert "stanza" in stored["versions"]["parser"]


def test_nothing_to_train_on():
    with pytest.raises(InputError, match="no training examples"):
        train("minimal", [])
