"""The sentence being simplified, with what features ask of it again and again."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tris.hypothesis import Analysis, Candidate, Language, RuleSystem
from tris.syntax.tree import Token, Tree

T = TypeVar("T")


class Advisers(NamedTuple):
    """Other systems, whose view of a sentence is a source of features."""

    phrase_model: RuleSystem | None = None
    clause_tagger: Callable[[Tree], Sequence[tuple[int, int]]] | None = None


class Source:
    def __init__(
        self, analysis: Analysis, language: Language, advisers: Advisers | None = None
    ) -> None:
        self.analysis, self.language, self.advisers = analysis, language, advisers or Advisers()
        self.tree = analysis.tree
        self.unchanged = analysis.unchanged
        self.rule_output = analysis.rule_output
        self._remembered: dict[tuple[object, ...], Any] = {}

    def once(self, compute: Callable[..., T], *candidate: Candidate) -> T:
        """`compute(source)` or `compute(source, candidate)`, worked out only the first time."""
        key = (compute, *candidate)
        if key not in self._remembered:
            self._remembered[key] = compute(self, *candidate)
        found: T = self._remembered[key]
        return found

    @cached_property
    def distances(self) -> NDArray[np.float32]:
        """The number of arcs between any two tokens."""
        size = len(self.tree.tokens)
        lineage = np.eye(size, dtype=np.float32)
        for token in self.tree.root.top_down[1:]:
            lineage[token.index] += lineage[token.row.head]
        depth = lineage.sum(axis=1)
        distances: NDArray[np.float32] = depth[:, None] + depth - 2 * lineage @ lineage.T
        return distances

    @cached_property
    def predicates(self) -> frozenset[Token]:
        """The heads of clauses, finite or not."""
        return frozenset(
            token
            for token in self.tree.tokens
            if token.dependent("cop") or (token.upos == "VERB" and not token.is_a("amod", "case"))
        )

    def clause_of(self, token: Token) -> Token:
        return next((t for t in (token, *token.ancestors) if t in self.predicates), self.tree.root)
