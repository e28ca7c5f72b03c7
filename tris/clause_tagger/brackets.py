"""Clauses as counts of opening and closing brackets on each word, and back."""

from collections.abc import Iterable, Sequence

from tris.clause_tagger.observations import Sentence

Span = tuple[int, int]
MOST = 3  # brackets on one word that a tag tells apart


def counts(spans: Iterable[Span], size: int) -> tuple[list[int], list[int]]:
    starts, ends = [0] * size, [0] * size
    for first, last in spans:
        starts[first], ends[last] = min(starts[first] + 1, MOST), min(ends[last] + 1, MOST)
    return starts, ends


def balanced(starts: Sequence[int], ends: Sequence[int], sentence: Sentence) -> list[Span]:
    """Spans that nest or lie apart, outer ones first.

    An end with no start opens after the clause before it. A start that is never closed ends
    before the next clause if it has a verb by then, and otherwise with the sentence.
    """
    words = [at for at in range(len(starts)) if sentence.is_word(at)]
    spans: list[Span] = []
    opened: list[int] = []
    for at in words:
        opened += [at] * starts[at]
        for _ in range(ends[at]):
            if opened:
                spans.append((opened.pop(), at))
            elif not spans or spans[-1][1] < at:
                free = [w for w in words if (spans[-1][1] if spans else -1) < w <= at]
                spans.append((next((w for w in free if not _joins(sentence, w)), at), at))
    for first in reversed(opened):
        later = min((a for a, _ in spans if a > first), default=len(starts))
        own = [w for w in words if first <= w < later and (w == first or not _joins(sentence, w))]
        has_verb = any(sentence.upos[w] in ("VERB", "AUX") for w in own)
        is_clear = all(b <= own[-1] for a, b in spans if a == first)
        spans.append((first, own[-1] if has_verb and is_clear else words[-1]))
    return sorted(set(spans), key=lambda span: (span[0], -span[1]))


def _joins(sentence: Sentence, at: int) -> bool:
    return sentence.upos[at] in ("CCONJ", "SCONJ")
