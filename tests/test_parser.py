import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tris import InputError
from tris.config import shipped_folder
from tris.syntax import stanza_models
from tris.syntax.parser import Parser, shared_parser
from tris.syntax.tree import Tree
from tris.training import read_examples

COMPACT = stanza_models.SHIPPED / "en" / "parser"


def rows(parser, texts):
    return [
        [(at, [r[:8] for r in tree.rows]) for at, tree in found] for found in parser.parse(texts)
    ]


def test_the_compact_models_fit_in_35_mb():
    assert 1e7 < sum(file.stat().st_size for file in COMPACT.iterdir()) <= 35e6


def test_the_fast_path_equals_stanzas_pipeline_on_the_same_models_in_a_folder(tmp_path):
    texts = [example.source for example in read_examples(shipped_folder() / "sample.jsonl")]
    texts += ["Mail bo@example.org  or see https://example.org/a-b.  Why?! Blorfed zibs don't."]
    folder = shutil.copytree(COMPACT, tmp_path / "mine")
    assert rows(shared_parser("en", "compact"), texts) == rows(Parser("en", str(folder)), texts)


@given(st.lists(st.sampled_from([*"ab Z9.,’“”()\n\t\u200d\xa0é😀", " the ", ". It "])).map("".join))
def test_tokens_are_slices_that_cover_the_text(text):
    (found,) = shared_parser("en", "compact").parse([text])
    assert all(isinstance(tree, Tree) and text[at:].startswith(tree.source) for at, tree in found)
    spelt = "".join(token.text for _, tree in found for token in tree.tokens)
    assert "".join(spelt.replace("\u200d", "").split()) == "".join(
        text.replace("\u200d", "").split()
    )


def test_full_models_out_of_reach_give_one_message(monkeypatch):
    import stanza

    def unreachable(**_):
        raise ConnectionError("no route")

    monkeypatch.setattr(stanza, "Pipeline", unreachable)
    with pytest.raises(InputError, match="could not be downloaded"):
        Parser("en", "full").parse(["It ran."])


def test_a_folder_without_models_or_with_damaged_ones(tmp_path):
    with pytest.raises(InputError, match="no parser here"):
        Parser("en", str(tmp_path))
    for name in stanza_models.PROCESSORS:
        (tmp_path / f"{name}.pt").write_text("junk")
    with pytest.raises(InputError, match="cannot load"):
        Parser("en", str(tmp_path)).parse(["It ran."])
