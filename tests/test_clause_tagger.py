import json
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tris import Config, Simplifier
from tris.clause_tagger import Sentence, brackets
from tris.training import Example, train

SAID = "[main Ana said that [complement it rained]]."


def swedish(subject, verb, other):
    """Anna sa att Bo sov, or, with another verb, Anna sov och Bo sov."""
    link = ("att", "SCONJ", "mark", "ccomp") if verb == "sa" else ("och", "CCONJ", "cc", "conj")
    rows = [
        (subject, "PROPN", 2, "nsubj"),
        (verb, "VERB", 0, "root"),
        (*link[:2], 5, link[2]),
        (other, "PROPN", 5, "nsubj"),
        ("sov", "VERB", 2, link[3]),
        (".", "PUNCT", 2, "punct"),
    ]
    lines = (
        f"{n}\t{w}\t{w}\t{tag}\t_\t_\t{head}\t{rel}\t_\t_\n"
        for n, (w, tag, head, rel) in enumerate(rows, 1)
    )
    return "".join(lines) + "\n"


@pytest.fixture
def treebanks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, verbs = ["Anna", "Bo", "Eva", "Nils"], ["sa", "sov", "åt"]
    Path("train.conllu").write_text(
        "".join(swedish(*w) for w in product(names, verbs, names)), "utf-8"
    )
    Path("test.conllu").write_text(
        swedish("Åsa", "sa", "Per") + swedish("Per", "log", "Åsa"), "utf-8"
    )


@pytest.mark.parametrize("variant", ["stepwise", "merged"])
def test_a_tagger_for_another_language(tris, treebanks, variant):
    assert tris("tagger", "train", "train.conllu", "--variant", variant, "-o", "sv.crf")[0] == 0
    assert tris("clauses", "test.conllu", "--tagger", "sv.crf")[1].splitlines() == [
        "[main Åsa sa att [complement Per sov]] .",
        "[main Per log] och [coordinate Åsa sov] .",
    ]
    assert (
        json.loads(tris("tagger", "score", "sv.crf", "test.conllu", "--format", "json")[1])[
            "typed_f"
        ]
        == 100
    )
    Path("sv.crf").write_bytes(Path("sv.crf").read_bytes()[:-200])
    assert "damaged" in tris("clauses", "test.conllu", "--tagger", "sv.crf")[2]


def test_the_tagger_experiment(tris, treebanks):
    Path("e.toml").write_text(
        '[[treebanks]]\nname = "sv"\ntrain = ["train.conllu"]\ntest = "test.conllu"\npredict_tags = false\n'
    )
    assert tris("experiment", "e.toml", "-o", "out")[0] == 0
    systems = json.loads(Path("out/results.json").read_text())["systems"].values()
    assert [system["figures"]["clauses_f"] for system in systems] == [33.3, 100, 100]


@pytest.mark.parametrize("method", ["tree", "crf"])
@pytest.mark.parametrize(
    "marked",
    [
        SAID,
        "[main राम ने कहा कि [complement बारिश हो रही है]]।",
        "[main بارش ہوئی] اور [coordinate سڑک بند ہو گئی]۔",
    ],
)
def test_clauses_in_three_languages(tris, marked, method):
    text = marked
    for mark in ("[main ", "[complement ", "[coordinate ", "]"):
        text = text.replace(mark, "")
    assert tris("clauses", "--text", text, "--method", method)[1] == marked + "\n"


def test_a_clauses_record(tris):
    record = json.loads(
        tris("clauses", "--text", "Ana said that it rained.", "--format", "jsonl")[1]
    )
    assert record["clauses"] == [
        {"span": [0, 23], "type": "main"},
        {"span": [14, 23], "type": "complement"},
    ]


WORDS = st.tuples(
    st.sampled_from(["VERB", "NOUN", "CCONJ", "PUNCT"]), st.integers(0, 2), st.integers(0, 2)
)


@given(st.lists(WORDS, min_size=1, max_size=12))
def test_any_tags_give_clauses_that_nest(words):
    tags, starts, ends = zip(*words, strict=True)
    sentence = Sentence(["," if tag == "PUNCT" else "a" for tag in tags], tags, tags)
    spans = brackets.balanced(starts, ends, sentence)
    assert all(a <= b and sentence.is_word(a) and sentence.is_word(b) for a, b in spans)
    assert not any(a < c <= b < d for (a, b), (c, d) in combinations(spans, 2))


def test_boundaries_as_features():
    example = Example("Ana sang but Bo left.", (("Ana sang.", "But Bo left."),))
    model = train(Config(features=("boundaries",)), [example])
    assert Simplifier([model]).simplify("It rained but we stayed.")[0].best.texts == [
        "It rained.",
        "But we stayed.",
    ]
