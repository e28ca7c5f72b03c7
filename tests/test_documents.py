"""Markdown, tables and other files: only prose changes."""

import csv
import gzip
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tris.formats.columns import from_column, written_cell
from tris.formats.markdown import from_markdown
from tris.formats.running_text import paragraphs

SPLIT, DONE = "Ana sang but Bo left.", "Ana sang. But Bo left."
KEPT_AS_IT_IS = f"""---
title: {SPLIT}
---

# {SPLIT}

{SPLIT}
======

```
{SPLIT}
```

    {SPLIT}

| a | b |
| - | - |
| {SPLIT} | x |

<div>
{SPLIT}
</div>

*{SPLIT}*

Ana <b>sang but</b> Bo left.

Ana sang\\
but Bo left.

[Ana sang but Bo](x) left.

[docs]: https://example.org "{SPLIT}"
"""
MARKDOWN = {
    f"- [x] {SPLIT}\n  1. {SPLIT}": f"- [x] {DONE}\n  1. {DONE}",
    "> Ana sang\n> but Bo left.\n> It rained.": f"> {DONE}\n> It rained.",
    "**Ana** sang a _song_ and left.": "**Ana** sang a _song_. **Ana** left.",
    "It rained and [the *old* ferry](a_b.md 'T') stopped.": "It rained. [The *old* ferry](a_b.md 'T') stopped.",
    "`a.b()` reads the file and returns `[x, y]`.": "`a.b()` reads the file. `a.b()` returns `[x, y]`.",
    "Ana went [here](a) and Bo went [here](b).": "Ana went [here](a). Bo went [here](b).",
    "Ana read [it][docs] and Bo saw <https://a.org>.\n\n[docs]: x": "Ana read [it][docs]. Bo saw <https://a.org>.\n\n[docs]: x",
    "Ana paid R&amp;D staff and Bo drew ![a, b](c.png).": "Ana paid R&amp;D staff. Bo drew ![a, b](c.png).",
}


@pytest.mark.parametrize(("before", "after"), [(KEPT_AS_IT_IS, KEPT_AS_IT_IS), *MARKDOWN.items()])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_markdown(tris, tmp_path, before, after, newline):
    text = before.replace("\n", newline)
    (tmp_path / "in.MD").write_bytes(text.encode())
    assert tris("simplify", tmp_path / "in.MD") == (0, after.replace("\n", newline), "")
    for line in tris("simplify", tmp_path / "in.MD", "--format", "jsonl")[1].splitlines():
        record = json.loads(line)
        assert text[record["start"] :].startswith(record["source"])


PIECES = [*"*_`[]()<>!\\#|&$ \t", "**", "\n", "\n\n", "\r\n", "> ", "- ", "1. ", "](u)", "&amp;"]
DOCUMENTS = st.lists(st.sampled_from([*PIECES, SPLIT, "Ana", " left."]), max_size=25).map("".join)


@given(DOCUMENTS, st.sampled_from([from_markdown, paragraphs]))
def test_passages_and_their_gaps_are_the_document(text, read):
    passages = list(read(io.StringIO(text, newline="")))
    assert "".join(p.text + p.gap for p in passages) == text
    assert all(text[p.start :].startswith(p.text) for p in passages)


@given(text=DOCUMENTS)
def test_markdown_results_are_slices_of_the_document(simplifier, text):
    passages = from_markdown(io.StringIO(text, newline=""))
    for _, results in simplifier.simplify_passages(passages):
        for result in results:
            assert text[result.start :].startswith(result.source)
            assert len(result.best.sentences) > 1 or result.best.text == result.source


def test_hard_wrapped_lines_are_rejoined_only_where_they_are_split(tris):
    text = (
        "The ferry was\nlate. Ana sang but\nBo left.\n\nDr. Lee met J. Doe in the U.S. last week.\n"
    )
    assert tris("simplify", "--text", text)[1] == text.replace("sang but\n", "sang. But ")


def test_diff_shows_only_changes_with_their_lines(tris):
    out = tris("simplify", "--diff", "--text", f"It rained.\n\nWe waited.\n{SPLIT}")[1]
    assert out == f"@@ line 4 @@\n- {SPLIT}\n+ Ana sang.\n+ But Bo left.\n"


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [("a.docx", b"PK\3\4", "pandoc"), ("a", b"%PDF-1.7", "pdftotext"), ("a.PDF", b"", "pdftotext")],
)
def test_other_documents_get_advice(tris, tmp_path, name, content, advice):
    (tmp_path / name).write_bytes(content)
    status, _, err = tris("simplify", tmp_path / name)
    assert status == 2
    assert advice in err


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_column_changes_and_the_rest_stays(tris, tmp_path, separator, encoding):
    rows = ["My export", "", "ID^ Body ^n", f'7^{SPLIT}^"=1,5"', "^^", '8^"It rained."^007', "9"]
    text = "".join(row.replace("^", separator) + "\r\n" for row in rows)
    (tmp_path / "in.csv").write_bytes(text.encode(encoding))
    command = ("simplify", tmp_path / "in.csv", "--column", "body")
    assert tris(*command) == (0, text.replace(SPLIT, DONE), "")
    first, *rest = map(json.loads, tris(*command, "--format", "jsonl")[1].splitlines())
    assert (first["id"], first["columns"], len(rest)) == ("7", {"ID": "7", "n": "=1,5"}, 2)


def test_typed_tsv_with_quotes_by_number_and_compressed(tris, tmp_path):
    text = f'"No," she said.\tx\n"Open\ty\n{SPLIT}\tz\n'
    (tmp_path / "in.tsv.gz").write_bytes(gzip.compress(text.encode()))
    assert tris("simplify", tmp_path / "in.tsv.gz", "--column", "1")[1] == text.replace(SPLIT, DONE)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n", "which column"),
        ("text,Text\nA,B\n", "two columns"),
        ("id,text\n1,Ana sang, but Bo left.\n", "line 2: more cells"),
        ('id,text\n1,"Ana sang\n', "line 2: a quoted cell is broken"),
    ],
)
def test_an_unclear_table_is_refused(tris, tmp_path, content, message):
    (tmp_path / "in.csv").write_text(content)
    status, _, err = tris("simplify", tmp_path / "in.csv")
    assert status == 2
    assert message in err


CELLS = st.text('ab ,;"\n\t', max_size=6).map(lambda text: f"x{text}")


@given(st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=5), CELLS, st.sampled_from(",;"))
def test_a_rewritten_cell_reads_back(tmp_path_factory, rows, new, separator):
    path = tmp_path_factory.mktemp("table") / "in.csv"
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("a", "text", "b"), *rows])
    out = "".join(
        (written_cell(p.cell, p.text, new) if p.cell else "") + p.gap
        for p in from_column(path, None)
    )
    found = list(csv.reader(io.StringIO(out, newline=""), delimiter=separator))
    assert found[1:] == [[a, new, b] for a, _, b in rows]
