"""Training data, however it was typed or saved."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tris import InputError
from tris.training import read_examples

ROWS = [
    ["Zoë sang, and Bo left.", "Zoë sang. Bo left."],
    ['"Stop," he said; we did.', '"Stop," he said. We did.'],
    ["Dr. Rao came.", "Dr. Rao came."],
]
EXPECTED = [
    (ROWS[0][0], (("Zoë sang.", "Bo left."),)),
    (ROWS[1][0], (('"Stop," he said.', "We did."),)),
    (ROWS[2][0], (("Dr. Rao came.",),)),
]


def content(*paths):
    return [(example.source, example.references) for example in read_examples(*paths)]


@given(
    separator=st.sampled_from("\t,;|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    top=st.sampled_from(
        [
            [],
            [["source", "reference"]],
            [["My data"], [], [" SOURCE", "Simple 1"]],
            [["My data", ""]],
        ]
    ),
    gap=st.sampled_from([[], [[]], [["", ""]]]),
    name=st.sampled_from(["a.csv", "a.TSV", "a.txt"]),
)
def test_every_way_of_saving_a_table(
    tmp_path_factory, separator, encoding, newline, top, gap, name
):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(
        top + ROWS[:1] + gap + ROWS[1:] + gap
    )
    path = tmp_path_factory.mktemp("table") / name
    path.write_bytes(text.getvalue().encode(encoding))
    assert content(path) == EXPECTED


def test_typed_tsv_jsonl_and_parallel_files(tmp_path):
    files = {
        "a.tsv": ["\t".join(row) for row in ROWS],
        "b.tsv": ["notes\tID\tsimple\tcomplex"] + [f"a note\t7\t{b}\t{a}" for a, b in ROWS],
        "a.jsonl": [json.dumps({"Source": a, "references": [b]}) for a, b in ROWS],
        "sources": [a for a, _ in ROWS],
        "references": [b for _, b in ROWS],
    }
    for name, lines in files.items():
        (tmp_path / name).write_text("\n".join(lines) + "\n\n", "utf-8")
    for names in (["a.tsv"], ["b.tsv"], ["a.jsonl"], ["sources", "references"]):
        assert content(*(tmp_path / name for name in names)) == EXPECTED


def test_a_column_for_each_reference(tmp_path):
    (tmp_path / "a.tsv").write_text(
        "It ran and hid.\tIt ran. It hid.\t\tIt ran and hid.\n", "utf-8"
    )
    assert content(tmp_path / "a.tsv")[0][1] == (("It ran.", "It hid."), ("It ran and hid.",))


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.tsv", b"", "no examples"),
        ("a.tsv", b"It ran and hid.\n", "only one column"),
        ("a.tsv", b"It ran.\tIt ran.\nIt hid.\n", "line 2: no reference"),
        ("a.csv", b"source,simple\nIt ran, and hid.,It ran. It hid.\n", "line 2: the cells"),
        ("a.csv", b"It ran away, and hid.,It ran. It hid.\n", "line 1: the cells"),
        ("a.tsv", b"It ran.\tIt ran.\nCaf\xe9.\tCaf\xe9.\n", "line 2: not UTF-8"),
        ("a.jsonl", b'{"source": "A.", "references": ["A."]}\n{"source"\n', "line 2: broken JSON"),
        ("a.jsonl", b'{"source": "A.", "references": [3]}\n', 'line 1: "references"'),
    ],
)
def test_bad_data_names_its_place(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_examples(tmp_path / name)


def test_parallel_files_of_unequal_length(tmp_path):
    (tmp_path / "a").write_text("A.\nB.\n")
    (tmp_path / "b").write_text("A.\n")
    with pytest.raises(InputError, match=r"has 2 lines, but .* has 1"):
        read_examples(tmp_path / "a", tmp_path / "b")
