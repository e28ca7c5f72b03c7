"""From a tree to its ranked simplifications, under one model."""

import math
from collections.abc import Sequence

from tris import features, languages
from tris.advisers import advisers_for
from tris.features import FeatureTable, Source
from tris.hypothesis import Analysis, Candidate, Hypothesis, Lattice, Role
from tris.languages.rendering import part_text, source_spans
from tris.languages.svo import svo_lattice
from tris.model import Model
from tris.results import Feature, Refusal, Result, Sentence, SentenceLink, Simplification
from tris.search import search
from tris.syntax.tree import Tree


class Decoder:
    def __init__(self, model: Model) -> None:
        self.model, self.config = model, model.config
        self.language = languages.language(model.config.lang)
        self.groups = [features.group(name) for name in dict.fromkeys(model.config.features)]
        self.advisers = advisers_for(model.config)

    def analyse(self, tree: Tree) -> Analysis:
        return self.language.analyse(tree, self.config.switches)

    def lattice(self, analysis: Analysis) -> Lattice:
        if self.config.generator == "svo":
            return svo_lattice(analysis, self.language, self.config.search.max_candidates)
        if self.config.generator == "rules":
            return Lattice.of_choices([analysis.rule_output])
        return analysis.clauses

    def table(self, analysis: Analysis, lattice: Lattice | None = None) -> FeatureTable:
        source = Source(analysis, self.language, self.advisers)
        return FeatureTable(source, lattice or self.lattice(analysis), self.groups)

    def decode(
        self, tree: Tree, k: int = 1, explain: bool = False, min_probability: float = 0.0
    ) -> Result:
        analysis = self.analyse(tree)
        table = self.table(analysis)
        scorer = table.scorer(self.model.raw_weights)
        found = search(table.lattice, scorer, max(k, self.config.search.beam))
        guards = tuple(Refusal(g, rule, (t.start, t.end)) for g, rule, t in analysis.vetoes)
        if self._probabilities(found)[0] < min_probability:
            whole = [h for h in found if table.lattice.sentences(h.path) == [analysis.unchanged]]
            if not whole:
                return Result.passed_through(tree.source, "no split is probable enough", tree.lang)
            found = whole + [hypothesis for hypothesis in found if hypothesis is not whole[0]]
        return Result(
            tree.source, self.described(table, found, k, explain), tree.lang, guards=guards
        )

    def _probabilities(self, found: Sequence[Hypothesis]) -> list[float]:
        best = max(hypothesis.score for hypothesis in found)
        odds = [math.exp((h.score - best) / self.model.temperature) for h in found]
        total = sum(odds)
        return [odd / total for odd in odds]

    def described(
        self, table: FeatureTable, found: Sequence[Hypothesis], k: int, explain: bool
    ) -> tuple[Simplification, ...]:
        """The first k of a ranked list, with probabilities normalised over all of it."""
        weights, described = self.model.raw_weights, []
        ranked = zip(found[:k], self._probabilities(found), strict=False)
        for rank, (hypothesis, probability) in enumerate(ranked, 1):
            candidates = table.lattice.sentences(hypothesis.path)
            values = table.of_hypothesis(hypothesis.path) if explain else {}
            explanation = {name: Feature(v, weights.get(name, 0.0)) for name, v in values.items()}
            described.append(
                Simplification(
                    rank,
                    hypothesis.score,
                    probability,
                    " ".join(candidate.text for candidate in candidates),
                    tuple(_sentence(candidate, candidates) for candidate in candidates),
                    explanation if explain else None,
                )
            )
        return tuple(described)


def _sentence(candidate: Candidate, siblings: Sequence[Candidate]) -> Sentence:
    link = None
    if candidate.link:
        target, relation = candidate.link
        holders = [
            i for i, s in enumerate(siblings) if target.index in s.own and s is not candidate
        ]
        link = SentenceLink(holders[0], relation) if holders else None
    return Sentence(
        candidate.text,
        part_text(candidate, Role.SUBJECT),
        part_text(candidate, Role.VERB),
        part_text(candidate, Role.OBJECT),
        tuple(source_spans(candidate)),
        candidate.rule,
        link,
    )
