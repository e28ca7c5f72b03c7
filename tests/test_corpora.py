"""Long runs: resuming, broken rows, and clusters."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from test_english_trees import SANG
from trees import conllu

from tris import Simplifier, simplifier
from tris.cli.resumable import resumable
from tris.errors import InputError
from tris.formats.passages import from_treebank
from tris.workers import Workers


@pytest.fixture
def treebank(tmp_path):
    """Trees, so that no worker need load a parser."""
    path = tmp_path / "in.conllu"
    path.write_text("".join(conllu(SANG.replace("Ana", f"Ana{n}")) for n in range(2600)))
    return path


def test_a_killed_run_resumes_without_loss_or_repeats(tris, treebank, tmp_path):
    out, state = tmp_path / "out", tmp_path / "out.partial.json"
    command = ["simplify", treebank, "--format", "jsonl", "-o", out]
    with subprocess.Popen([sys.executable, "-m", "tris", *command]) as process:
        while process.poll() is None and not (
            state.exists() and json.loads(state.read_text())["batches"]
        ):
            time.sleep(0.01)
        process.kill()
    assert not out.exists()
    with (tmp_path / "out.partial").open("a") as partial:
        partial.write('{"id": "half a li')
    assert "Resuming after record" in tris(*command)[2]
    assert out.read_text() == tris(*command[:-2])[1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.conllu", "out"]


@pytest.mark.parametrize("change", ["input", "model"])
def test_another_input_or_model_starts_again(tris, treebank, tmp_path, monkeypatch, change):
    command, work = ["simplify", treebank, "-o", tmp_path / "out"], Simplifier.simplify_batch

    def interrupted(self, batch, **options):
        if batch[0].id != "1":
            raise KeyboardInterrupt
        return work(self, batch, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Simplifier, "simplify_batch", interrupted)
        assert tris(*command)[0] == 130
    if change == "input":
        treebank.write_text(treebank.read_text().replace("Ana0\t", "Eva\t"))
    assert (
        "starting again"
        in tris(*command, "--model", "rules" if change == "model" else "minimal")[2]
    )
    lines = (tmp_path / "out").read_text().splitlines()
    assert (len(lines), lines[0][:3]) == (2600, "Eva" if change == "input" else "Ana")


def test_two_runs_cannot_share_an_output_and_a_users_file_is_spared(tmp_path):
    with (
        resumable(tmp_path / "out", "a"),
        pytest.raises(InputError, match="another run"),
        resumable(tmp_path / "out", "a"),
    ):
        pass
    (tmp_path / "mine.partial").write_text("precious")
    with pytest.raises(InputError, match="in the way"), resumable(tmp_path / "mine", "a"):
        pass
    assert (tmp_path / "mine.partial").read_text() == "precious"


@pytest.mark.parametrize(
    ("name", "good", "bad", "head"),
    [
        ("in.jsonl", b'{"source": "It ran."}\n', b"{oops\n", b""),
        ("in.jsonl", b'{"source": "It ran."}\n', b'{"source": "\xff"}\n', b""),
        ("in.txt", b"It ran.\n", b"caf\xe9\n", b""),
        ("in.csv", b"a,It ran.\n", b"b,It, ran.\n", b"n,text\n"),
        ("in.conllu", conllu(SANG).encode(), b"1 A a\n\n", b""),
    ],
)
def test_keep_going_turns_a_broken_row_into_an_error_record(tris, tmp_path, name, good, bad, head):
    (tmp_path / name).write_bytes(head + good + bad + good)
    command = ["simplify", tmp_path / name, "--format", "jsonl", *["--lines"] * (name == "in.txt")]
    assert tris(*command)[0] == 2
    status, out, _ = tris(*command, "--keep-going")
    errors = [json.loads(line).get("error") for line in out.splitlines()]
    assert (status, errors[0], errors[2]) == (1, None, None)
    assert f"{name}, line" in errors[1]


def test_a_dask_worker_that_is_killed_midway_changes_nothing(tris, treebank, tmp_path):
    from distributed import Client, LocalCluster

    model = Simplifier.load("minimal", "en")
    batches = list(simplifier.batches(from_treebank(treebank, "conllu", "en"))) * 2
    expected = list(model.simplify_batches(batches))
    options = {"threads_per_worker": 1, "dashboard_address": None, "local_directory": tmp_path}
    with (
        LocalCluster(n_workers=2, host="127.0.0.1", **options) as cluster,
        Client(cluster) as client,
    ):
        victim = next(iter(client.run(os.getpid).values()))
        running = model.simplify_batches(
            batches, workers=Workers(scheduler=cluster.scheduler_address)
        )
        found = [next(running)]
        os.kill(victim, signal.SIGKILL)
        found += running
        assert [r for batch in found for _, r in batch] == [
            r for batch in expected for _, r in batch
        ]
        command = ("simplify", treebank)
        assert tris(*command, "--scheduler", cluster.scheduler_address)[1] == tris(*command)[1]


def test_help_imports_nothing_heavy():
    code = "import sys, tris.cli; print({'numpy', 'pydantic', 'torch', 'fastapi'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
