"""Sentences with their clauses, read off the trees of a CoNLL-U file in any language."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tris import languages
from tris.clause_spans import AnyLanguage, token_spans
from tris.clause_tagger.observations import Sentence
from tris.clause_tagger.tagger import Clause
from tris.errors import InputError
from tris.files import name_of, read_lines
from tris.formats.passages import OTHER_LANGUAGE
from tris.languages.detection import detect
from tris.syntax.conllu_reader import parse_conllu
from tris.syntax.parser import Tokenised, shared_parser
from tris.syntax.tree import Tree

_BATCH = 500


class Labelled(NamedTuple):
    sentence: Sentence
    clauses: Sequence[Clause]


def read_labelled(path: str | Path, predict_tags: bool = False) -> list[Labelled]:
    """With `predict_tags`, the compact tagger's tags stand in for the treebank's."""
    lines = list(read_lines(path))
    rows = (line.split("\t") for line in lines[:2000])
    lang = detect(" ".join(row[1] for row in rows if len(row) > 1))
    parsed = parse_conllu(lines, lambda _: lang or OTHER_LANGUAGE, name_of(path))
    trees = [tree for _, tree in parsed if isinstance(tree, Tree)]
    if not trees:
        raise InputError(f"{name_of(path)}: no trees in it.")
    if predict_tags and lang is None:
        raise InputError(f"{name_of(path)}: TriS can predict tags only for its own languages.")
    grammar = languages.language(lang) if lang else AnyLanguage()
    seen = _retagged(trees) if predict_tags else trees
    return [
        Labelled(Sentence.of(shown), token_spans(tree, grammar))
        for tree, shown in zip(trees, seen, strict=True)
    ]


def _retagged(trees: list[Tree]) -> list[Tree]:
    parser = shared_parser(trees[0].lang, "compact")
    sentences = [
        Tokenised(tree.source, tuple((t.start, max(t.end, t.start + 1)) for t in tree.tokens))
        for tree in trees
    ]
    batches = (sentences[at : at + _BATCH] for at in range(0, len(sentences), _BATCH))
    return [tree for batch in batches for tree in parser.annotate(batch)]
