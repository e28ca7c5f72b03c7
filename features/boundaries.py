"""Whether a split falls where the CRF tagger, which sees no tree, puts a clause's edges."""

from collections.abc import Sequence

from tris.features.source import Source
from tris.hypothesis import Candidate

REASONS = {
    "start": "Its own words begin where the tagger starts a clause, give or take a connective.",
    "end": "Its own words end where the tagger ends a clause.",
    "whole": "Both edges are those of one clause.",
    "neither": "A cut that the tagger sees no sign of may come from a wrong tree.",
    "clauses_inside": "Clauses that it still holds beyond its own.",
}


def _clauses(source: Source) -> Sequence[tuple[int, int]]:
    tagger = source.advisers.clause_tagger
    assert tagger is not None
    return tagger(source.tree)


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    clauses = source.once(_clauses)
    own = sorted(index for index in candidate.own if source.tree.tokens[index].is_word)
    inside = sum(first in candidate.own and last in candidate.own for first, last in clauses)
    values: dict[str, float] = {"clauses_inside": max(0, inside - 1)}
    if own and candidate is not source.unchanged:
        edges = [(first in own[:2], last == own[-1]) for first, last in clauses]
        values |= {
            "start": any(start for start, _ in edges),
            "end": any(end for _, end in edges),
            "whole": any(map(all, edges)),
            "neither": not any(map(any, edges)),
        }
    return values
