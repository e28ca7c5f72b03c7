import json
import subprocess
import sys
from pathlib import Path

import pytest
from test_english_trees import SANG
from trees import conllu

from tris import Model
from tris.decoder import Decoder

JOHN = "John comes from England, works for IMF, and is an active hiker."
THREE = "John comes from England. John works for IMF. John is an active hiker."
SPLIT = "Ana sang but Bo left."


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_papers_example(tris):
    assert tris("simplify", "--text", JOHN) == (0, THREE + "\n", "")


def test_a_record(tris):
    (record,) = records(tris("simplify", "--text", SPLIT, "--format", "jsonl")[1])
    (best,) = record.pop("hypotheses")
    assert record == {"id": "1", "lang": "en", "source": SPLIT, "start": 0, "skipped": None}
    assert list(best) == ["rank", "score", "probability", "text", "sentences"]
    assert best["sentences"] == [
        {"text": "Ana sang.", "subject": "Ana", "verb": "sang", "object": None,
         "spans": [[0, 8]], "rule": "main", "link": None},
        {"text": "But Bo left.", "subject": "Bo", "verb": "left", "object": None,
         "spans": [[9, 20]], "rule": "coordinated-clause", "link": {"to": 0, "relation": "contrast"}},
    ]  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_running_text_keeps_all_that_is_not_split(tris, tmp_path, encoding, newline):
    text = f"Storm hits and roads close\n\n  Zoë waited.  {SPLIT}\n\n- {SPLIT}\n".replace(
        "\n", newline
    )
    (tmp_path / "in").write_bytes(text.encode(encoding))
    assert tris("simplify", tmp_path / "in")[1] == text.replace("sang but", "sang. But")
    found = records(tris("simplify", tmp_path / "in", "--format", "jsonl")[1])
    assert [r["id"] for r in found] == ["1", "2", "3", "4"]
    assert all(text[r["start"] :].startswith(r["source"]) for r in found)


def test_lines_give_a_record_each_and_odd_ones_come_through(tris, tmp_path):
    odd = [
        "",
        "   ",
        "Terms of use",
        "https://example.org/a,b",
        "😀 😀",
        "你好，世界。",
        "and so on,",
    ]
    odd += ["Marie, une chimiste, est partie et elle ne revient pas."]
    (tmp_path / "in").write_text("\n".join([*odd, f"It rained. {SPLIT}"]), "utf-8")
    status, out, _ = tris("simplify", tmp_path / "in", "--lines", "--format", "jsonl")
    *passed, last = (record["hypotheses"][0] for record in records(out))
    assert status == 0
    assert [best["text"] for best in passed] == odd
    assert last["text"] == "It rained. Ana sang. But Bo left."
    assert (last["sentences"][2]["spans"], last["sentences"][2]["link"]["to"]) == ([[20, 31]], 1)


def test_an_empty_file(tris, tmp_path):
    (tmp_path / "in").touch()
    assert tris("simplify", tmp_path / "in") == (0, "", "")


def test_jsonl_keeps_ids(tris, tmp_path):
    (tmp_path / "in.JSONL").write_text(json.dumps({"id": 0, "source": SPLIT}) + "\n")
    assert records(tris("simplify", tmp_path / "in.JSONL", "--format", "jsonl")[1])[0]["id"] == 0


@pytest.mark.parametrize(
    ("text", "limit"), [("It ran and " * 110, "300 tokens"), ("a" * 5001, "5000 char")]
)
def test_an_overlong_sentence_comes_through_with_its_reason(tris, text, limit):
    text = f"It rained. So {text}hid."
    status, out, err = tris("simplify", "--text", f"{text} {SPLIT}", "--format", "jsonl")
    _, long, after = records(out)
    assert (status, long["hypotheses"][0]["text"]) == (0, text.removeprefix("It rained. "))
    assert limit in long["skipped"]
    assert limit in err
    assert len(after["hypotheses"][0]["sentences"]) == 2


def test_our_own_failure_spoils_one_sentence_and_the_status(tris, monkeypatch):
    decode = Decoder.decode
    monkeypatch.setattr(
        Decoder, "decode", lambda s, t, *a: 1 / 0 if "Ana" in t.source else decode(s, t, *a)
    )
    status, out, err = tris("simplify", "--text", f"{SPLIT} {JOHN}")
    assert (status, out) == (1, f"{SPLIT} {THREE}\n")
    assert "ZeroDivisionError" in err


def test_conllu_loads_neither_torch_nor_stanza(tmp_path):
    (tmp_path / "in.conllu").write_text(conllu(SANG))
    code = "import sys, tris.cli as c; c.main(sys.argv[1:]); print({'torch', 'stanza'} & {*sys.modules})"
    command = [sys.executable, "-c", code, "simplify", tmp_path / "in.conllu"]
    assert subprocess.check_output(command, text=True) == "Ana sang. But Bo left.\nset()\n"


def test_explain(tris):
    out = tris("simplify", "--text", f"{SPLIT} You may stay or leave.", "--explain")[1]
    assert "Why 1 beat 2" in out
    assert 'The alternative guard kept the coordinated-verb at "leave"' in out
    (record,) = records(tris("simplify", "--text", SPLIT, "--explain", "--format", "jsonl")[1])
    best = record["hypotheses"][0]
    assert sum(f["value"] * f["weight"] for f in best["features"].values()) == pytest.approx(
        best["score"]
    )


def test_features_lists_name_group_and_weight(tris):
    rows = [line.split("\t") for line in tris("features")[1].splitlines()]
    weights = {name: float(weight) for name, _, weight in rows if float(weight)}
    assert weights == Model.load("minimal").weights
    assert ["count.sentences", "count"] in [row[:2] for row in rows]


def test_jobs_change_nothing(tris, tmp_path):
    (tmp_path / "in").write_text(f"{SPLIT}\n{JOHN}\n" * 300)
    arguments = ("simplify", tmp_path / "in", "--lines", "--format", "jsonl")
    status, out, err = tris(*arguments, "--jobs", "2")
    assert (status, out) == tris(*arguments)[:2]
    assert "600 records" in err


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("simplify missing.txt", "", "missing.txt: cannot read"),
        ("simplify f --input-format jsonl", '{"source": "A."}\n{oops\n', "f, line 2: broken JSON"),
        ("simplify f --input-format conllu", "1 A a\n", "f, line 1: CoNLL-U has 10 columns"),
        ("simplify f --input-format conllu", "1\tA\t_\t_\t_\t_\t1\tdep\t_\t_\n", "one tree"),
        ("simplify --text A --model f", '{"format_version": 1, "con', "f, line 1: damaged model"),
        ("simplify --text A --model f", '{"format_version": 1, "config": {}}', "weights"),
        ("simplify --text A --model f", '{"format_version": 9}', "Upgrade"),
        ("simplify --text A --model maximal", "", "no such file or model"),
        ("train f", "[search]\nbeem = 3\n", "f: unknown key 'search.beem'"),
        ("train f", 'features = ["colour"]\n', "No feature group 'colour'"),
        ("train f", "lang =\n", "line 1"),
    ],
)
def test_bad_input_gives_one_message_and_spares_the_output(
    tris, tmp_path, monkeypatch, arguments, content, message
):
    monkeypatch.chdir(tmp_path)
    Path("f").write_text(content)
    Path("out").write_text("precious")
    status, out, err = tris(*arguments.split(), "-o", "out")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err
    assert Path("out").read_text() == "precious"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["f", "out"]
