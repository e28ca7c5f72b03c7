"""Stack k holds hypotheses of k sentences, ranked by their score and the best still to come."""

import heapq
import math
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from tris.hypothesis import Hypothesis, Lattice, Scorer, Step


class _Partial(NamedTuple):
    outlook: float
    score: float
    path: tuple[int, ...]
    pending: tuple[int, ...]


_by_outlook = itemgetter(0)


def search(lattice: Lattice, scorer: Scorer, beam: int) -> list[Hypothesis]:
    """Finished hypotheses with distinct texts, best first.

    At most `beam` come from the search proper. The best of each other length are added, so that
    scores of the whole, which the search cannot see, always have a choice of lengths.
    """
    scores = scorer.sentence_scores()
    future, ranked = _rank_steps(lattice, scores)
    twins: dict[object, int] = {}
    texts = [
        twins.setdefault((c.words, c.rule, c.subject, c.verb, c.order), number)
        for number, c in enumerate(lattice.candidates)
    ]
    stack = [_Partial(future[0], 0.0, (), (0,))]
    finished: list[_Partial] = []
    best_of_length: list[_Partial] = []
    for _ in range(lattice.max_sentences):
        extended = _recombined(_extensions(stack, ranked, scores, future, beam), texts)
        done = heapq.nlargest(beam, (p for p in extended if not p.pending), key=_by_outlook)
        finished += done
        best_of_length += done[:1]
        stack = heapq.nlargest(beam, (p for p in extended if p.pending), key=_by_outlook)
        if not stack:
            break
    survivors = dict.fromkeys([*heapq.nlargest(beam, finished, key=_by_outlook), *best_of_length])
    return _rescored(lattice, scorer, list(survivors))


def _rank_steps(
    lattice: Lattice, scores: Sequence[float]
) -> tuple[list[float], list[list[tuple[float, Step]]]]:
    """The best score that can come from each slot, and its steps by the best they lead to."""
    future = [0.0] * len(lattice.slots)
    ranked: list[list[tuple[float, Step]]] = [[] for _ in lattice.slots]
    for slot in reversed(range(len(lattice.slots))):
        outlooks = [
            (scores[step.candidate] + sum(future[opened] for opened in step.opens), step)
            for step in lattice.slots[slot]
        ]
        ranked[slot] = sorted(outlooks, key=_by_outlook, reverse=True)
        future[slot] = ranked[slot][0][0] if outlooks else -math.inf
    return future, ranked


def _extensions(
    stack: list[_Partial],
    ranked: list[list[tuple[float, Step]]],
    scores: Sequence[float],
    future: list[float],
    beam: int,
) -> Iterator[_Partial]:
    """Each hypothesis's best `beam` steps that go on, and its best `beam` that end."""
    for outlook, score, path, (slot, *rest) in stack:
        taken = {True: 0, False: 0}
        for gain, (candidate, opens) in ranked[slot]:
            taken[bool(opens)] += 1
            if taken[bool(opens)] <= beam:
                yield _Partial(
                    outlook - future[slot] + gain,
                    score + scores[candidate],
                    (*path, candidate),
                    (*opens, *rest),
                )


def _recombined(partials: Iterator[_Partial], texts: list[int]) -> list[_Partial]:
    """Of hypotheses with the same sentences and the same slots left, only the best can win."""
    best: dict[tuple[tuple[int, ...], ...], _Partial] = {}
    for partial in partials:
        key = (tuple([texts[number] for number in partial.path]), partial.pending)
        if key not in best or partial.score > best[key].score:
            best[key] = partial
    return list(best.values())


def _rescored(lattice: Lattice, scorer: Scorer, finished: list[_Partial]) -> list[Hypothesis]:
    hypotheses = []
    for partial in finished:
        path = tuple(sorted(partial.path, key=lambda number: lattice.candidates[number].order))
        hypotheses.append(Hypothesis(path, partial.score + scorer.whole_score(path)))
    distinct: dict[str, Hypothesis] = {}
    for hypothesis in sorted(hypotheses, key=lambda h: (-h.score, len(h.path), h.path)):
        text = " ".join(sentence.text for sentence in lattice.sentences(hypothesis.path))
        distinct.setdefault(text, hypothesis)
    return list(distinct.values())
