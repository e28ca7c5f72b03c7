"""Turn treebanks into the files that Stanza's trainers read."""

import gzip
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import conllu

from tris.syntax.spelling import fold

SENTENCE_ENDS = frozenset(".?!।۔؟]")
CLOSERS = frozenset(",.;:?!)]%।،۔؟؛")
OPENERS = frozenset("([")
JOINERS = frozenset("-/")
QUOTES = frozenset("\"'")
LOOSE_SPACING = 0.1  # share of sentences left with a space before punctuation, as some type it


def read_treebank(path: Path, lang: str) -> list[conllu.TokenList]:
    """Folded words without multi-word ranges: the tokeniser itself cuts "do|n't"."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [_plain_words(sentence, lang) for sentence in conllu.parse_incr(lines)]


def _plain_words(sentence: conllu.TokenList, lang: str) -> conllu.TokenList:
    tight: set[int] = set()
    for token in sentence:
        span = token["id"] if isinstance(token["id"], tuple) else (token["id"], "-", token["id"])
        if span[1] == "-":
            touches_next = (token["misc"] or {}).get("SpaceAfter") == "No"
            tight.update(range(span[0], span[2] + touches_next))
    words = [token for token in sentence if isinstance(token["id"], int)]
    for word in words:
        for field in ("form", "lemma"):
            word[field] = fold(word[field], lang).replace(" ", "") or word[field]
        word["misc"] = {"SpaceAfter": "No"} if word["id"] in tight else None
        word["deps"] = None
    return conllu.TokenList(words)


def tighten_punctuation(sentences: Iterable[conllu.TokenList], rng: random.Random) -> None:
    """Give ordinary spacing to a treebank that puts a space between all tokens."""
    for sentence in sentences:
        if rng.random() < LOOSE_SPACING:
            continue
        in_quotes = False
        for before, word in zip([None, *sentence], sentence, strict=False):
            form = word["form"]
            quote = form[0] in QUOTES and not form.strip("\"'")
            closes = form in CLOSERS or form in JOINERS or (quote and in_quotes)
            if closes and before is not None:
                before["misc"] = {"SpaceAfter": "No"}
            if form in OPENERS or form in JOINERS or (quote and not in_quotes):
                word["misc"] = {"SpaceAfter": "No"}
            in_quotes ^= quote


def steady_lemmas(train: list[conllu.TokenList], others: list[conllu.TokenList]) -> None:
    """Give each form its commonest lemma, as the lemmatiser will. Where a treebank's lemmas hint
    at the relation, a parser would otherwise learn from a cue that it never gets."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for word in chain.from_iterable(train):
        seen[word["form"]][word["lemma"]] += 1
    for word in chain.from_iterable([*train, *others]):
        if word["form"] in seen:
            word["lemma"] = seen[word["form"]].most_common(1)[0][0]


def write_conllu(sentences: Iterable[conllu.TokenList], path: Path) -> None:
    path.write_text("".join(sentence.serialize() for sentence in sentences), "utf-8")


def write_tokeniser_data(sentences: list[conllu.TokenList], stem: Path, rng: random.Random) -> None:
    """Running text, and a label a character: 1 ends a token, 2 a sentence."""
    paragraphs = [_labelled(paragraph) for paragraph in _paragraphs(sentences, rng)]
    for suffix, column in zip((".txt", ".labels"), zip(*paragraphs, strict=True), strict=True):
        stem.with_suffix(suffix).write_text("\n\n".join(column) + "\n\n", "utf-8")


def _paragraphs(
    sentences: list[conllu.TokenList], rng: random.Random
) -> Iterator[list[conllu.TokenList]]:
    """A sentence with no stop ends its paragraph, so the model learns to cut only at stops."""
    paragraph = []
    for sentence in sentences:
        paragraph.append(sentence)
        ending = "".join(word["form"] for word in sentence[-3:]).rstrip("\"')")
        if ending[-1:] not in SENTENCE_ENDS or rng.random() < 0.15:
            yield paragraph
            paragraph = []
    if paragraph:
        yield paragraph


def _labelled(paragraph: list[conllu.TokenList]) -> tuple[str, str]:
    text = labels = ""
    for sentence in paragraph:
        for word in sentence:
            last = word is sentence[-1]
            space = last or not word["misc"]
            text += word["form"] + " " * space
            labels += "0" * (len(word["form"]) - 1) + ("2" if last else "1") + "0" * space
    return text[:-1], labels[:-1]
