"""Score a parser on a treebank, from gold tokens and from raw text."""

import io
import random
from collections.abc import Iterable
from pathlib import Path

import conllu
from udtools import udeval

from tris.syntax.conllu_reader import locate
from tris.syntax.parser import Parser, Tokenised
from tris.syntax.tree import Tree
from tris.training.parsers import treebanks
from tris.training.parsers.recipe import RECIPES, SEED

SENTENCES_A_PARAGRAPH = 5


def measure(lang: str, treebank: Path, folder: Path | None) -> dict[str, dict[str, float]]:
    """F scores of the CoNLL 2018 scorer. Raw text is the sentences run together, five at a time."""
    parser = Parser(lang, str(folder or "compact"))
    gold = treebanks.read_treebank(treebank, lang)
    if not RECIPES[lang].has_ordinary_spacing:
        treebanks.tighten_punctuation(gold, random.Random(SEED))
    tokenised = [_tokenised(sentence) for sentence in gold]
    paragraphs = [
        " ".join(sentence.source for sentence in tokenised[i : i + SENTENCES_A_PARAGRAPH])
        for i in range(0, len(tokenised), SENTENCES_A_PARAGRAPH)
    ]
    raw = parser.annotate([s for found in parser.tokenise(paragraphs) for _, s in found])
    return {
        "gold_tokens": _score(gold, parser.annotate(tokenised), "UPOS", "Lemmas", "UAS", "LAS"),
        "raw_text": _score(gold, raw, "Tokens", "Sentences", "UPOS", "LAS"),
    }


def _tokenised(sentence: conllu.TokenList) -> Tokenised:
    text = "".join(word["form"] + " " * (not word["misc"]) for word in sentence).rstrip()
    return Tokenised(text, tuple(locate((word["form"] for word in sentence), text) or ()))


def _score(gold: list[conllu.TokenList], trees: Iterable[Tree], *names: str) -> dict[str, float]:
    expected = "".join(sentence.serialize() for sentence in gold)
    found = "".join(
        "".join(
            f"{t.index + 1}\t{t.text}\t{t.row.lemma or '_'}\t{t.upos}\t_\t_\t"
            f"{t.row.head + 1}\t{t.deprel}\t_\t_\n"
            for t in tree.tokens
        )
        + "\n"
        for tree in trees
    )
    loaded = [udeval.load_conllu(io.StringIO(text), "", {}) for text in (expected, found)]
    scores = udeval.evaluate(*loaded)
    return {name: round(100 * scores[name].f1, 1) for name in names}
