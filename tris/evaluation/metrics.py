"""Each metric gives a few statistics for a sentence, and one figure from their sums."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple

import regex

from tris import languages
from tris.evaluation import sari
from tris.evaluation.rouge import Text, aligned_rouge2, ngram_f, rouge, words
from tris.formats.examples import Example
from tris.readability import Counts

KBest = Sequence[Text]
Statistics = Callable[[KBest, Example], Sequence[float]]
_WRITTEN_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*")


class Metric(NamedTuple):
    """`figure` is NaN where no sentence counts towards it."""

    statistics: Statistics
    figure: Callable[[Sequence[float]], float]
    digits: int = 2


def mean_aligned_rouge2(output: Text, example: Example) -> float:
    return fmean(aligned_rouge2(output, reference) for reference in example.references)


def is_exact(output: Text, example: Example) -> bool:
    """Equal to a reference. Unlike ROUGE, this sees order, case and stray commas."""

    def tidy(text: Text) -> list[str]:
        return [" ".join(unicodedata.normalize("NFC", part).split()) for part in text]

    return tidy(output) in [tidy(reference) for reference in example.references]


def is_unchanged(output: Text, example: Example) -> bool:
    return [words(sentence) for sentence in output] == [words(example.source)]


def is_complex(example: Example) -> bool:
    return any(len(reference) > 1 for reference in example.references)


def _percent(sums: Sequence[float]) -> float:
    return 100 * sums[0] / sums[1] if sums[1] else math.nan


def _mean(
    value: Callable[[Text, Example], float],
    counts: Callable[[Example], bool] = lambda _: True,
    digits: int = 1,
) -> Metric:
    return Metric(lambda k, e: (value(k[0], e), 1) if counts(e) else (0, 0), _percent, digits)


def _split_precision(k_best: KBest, example: Example) -> tuple[float, float]:
    """Of the outputs that are split, those that equal a reference."""
    return (is_exact(k_best[0], example), 1) if len(k_best[0]) > 1 else (0, 0)


def _joined(similarity: Callable[[Text, Text], float]) -> Metric:
    return _mean(lambda out, e: fmean(similarity(out, ref) for ref in e.references), digits=2)


def _rouge(kind: str) -> Metric:
    return _joined(lambda output, reference: rouge(output, reference, kind)[0])


def _sacrebleu(metric: Any) -> Metric:
    """Uses the two methods on which sacreBLEU builds its own bootstrap."""

    def statistics(k_best: KBest, example: Example) -> Sequence[float]:
        references = [[" ".join(reference)] for reference in example.references]
        return list(metric._extract_corpus_statistics([" ".join(k_best[0])], references)[0])

    return Metric(statistics, lambda sums: metric._compute_score_from_stats(list(sums)).score)


def _sari(tokenise: Callable[[str], str]) -> Metric:
    def statistics(k_best: KBest, example: Example) -> Sequence[float]:
        texts = [example.source, " ".join(k_best[0]), *map(" ".join, example.references)]
        source, output, *references = (tokenise(text.lower()).split() for text in texts)
        return sari.statistics(source, output, references)

    return Metric(statistics, sari.score)


def text_counts(text: Text, lang: str) -> Counts:
    syllables = languages.language(lang).syllables
    each = [Counts.of_sentence(_WRITTEN_WORD.findall(s.lower()), syllables) for s in text]
    return Counts.total(each)


def bleu_tokeniser(lang: str) -> str:
    return "13a" if lang == "en" else "intl"


def metrics(lang: str) -> dict[str, Metric]:
    from sacrebleu.metrics import BLEU, CHRF

    bleu = BLEU(tokenize=bleu_tokeniser(lang), force=True)

    def counts(k_best: KBest, _: Example) -> Counts:
        return text_counts(k_best[0], lang)

    def readability(name: str) -> Metric:
        return Metric(counts, lambda sums: attrgetter(name)(Counts._make(sums)))

    return {
        "aligned_rouge2": _mean(mean_aligned_rouge2),
        "complex": _mean(mean_aligned_rouge2, is_complex),
        "kept": _mean(is_unchanged, lambda example: not is_complex(example)),
        "exact": _mean(is_exact),
        "split_rate": _mean(lambda output, _: len(output) > 1),
        "split_precision": Metric(_split_precision, _percent, 1),
        "oracle": Metric(lambda k, e: (max(mean_aligned_rouge2(h, e) for h in k), 1), _percent, 1),
        **{kind.lower(): _rouge(kind) for kind in ("rouge1", "rouge2", "rougeL")},
        "ngram_f": _joined(ngram_f),
        "bleu": _sacrebleu(bleu),
        "chrf": _sacrebleu(CHRF()),
        "sari": _sari(bleu.tokenizer),
        **{name: readability(name) for name in ("flesch", "kincaid", "fog", "words_a_sentence")},
    }
