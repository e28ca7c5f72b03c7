"""Overlap between one output and its references, from 0 to 1. An output is a list of sentences."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from statistics import fmean
from typing import Any

import regex
from scipy.optimize import linear_sum_assignment

Text = Sequence[str]
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_WORD_OR_STOP = regex.compile(r"[\p{L}\p{M}\p{N}]+|[.!?।۔؟]")


def words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower())


@lru_cache(1 << 12)
def _bigrams(sentence: str) -> frozenset[tuple[str, str, int]]:
    """Repeats are numbered, so that set intersection clips them as ROUGE does."""
    counts = Counter(pairwise(["<s>", *words(sentence), "</s>"]))
    return frozenset((*pair, n) for pair, count in counts.items() for n in range(count))


def bigram_f(a: str, b: str) -> float:
    ours, theirs = _bigrams(a), _bigrams(b)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def aligned_rouge2(output: Text, reference: Text) -> float:
    """Bigram F over the best one-to-one pairing of sentences: a missed split costs a sentence."""
    if not output:
        return 0.0
    f = [[bigram_f(ours, theirs) for theirs in reference] for ours in output]
    pairs = zip(*linear_sum_assignment(f, maximize=True), strict=True)
    return 2 * float(sum(f[i][j] for i, j in pairs)) / (len(output) + len(reference))


class _Tokenizer:
    """rouge-score's own drops stops, and every script but Latin."""

    def tokenize(self, text: str) -> list[str]:
        return _words_and_stops(text)


@lru_cache(1 << 8)
def _words_and_stops(text: str) -> list[str]:
    return _WORD_OR_STOP.findall(unicodedata.normalize("NFC", text).lower())


@cache
def _scorer(kinds: tuple[str, ...]) -> Any:
    from rouge_score.rouge_scorer import RougeScorer

    return RougeScorer(list(kinds), tokenizer=_Tokenizer())


def rouge(output: Text, reference: Text, *kinds: str) -> list[float]:
    """F of each kind ("rouge2", "rougeL") over the joined text."""
    scores = _scorer(kinds).score(" ".join(reference), " ".join(output))
    return [scores[kind].fmeasure for kind in kinds]


def ngram_f(output: Text, reference: Text) -> float:
    """The mean F of 1- to 4-grams over the joined text."""
    return fmean(rouge(output, reference, "rouge1", "rouge2", "rouge3", "rouge4"))
