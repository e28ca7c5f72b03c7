import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from trees import every_path, in_order

from tris import Simplifier, features
from tris.decoder import Decoder
from tris.features import Source
from tris.hypothesis import Candidate, Lattice, Step, Word
from tris.search import search

SOURCES = [
    "Mona Dahl, a pilot who trained in Perth, bought a farm, sold the plane and moved north.",
    "The dam, which was built in 1931, collapsed because the rain was heavy, flooding the valley.",
]


def exhaustive(lattice, scorer):
    each, best = scorer.sentence_scores(), {}
    for path in every_path(lattice):
        if len(path) <= lattice.max_sentences:
            path = in_order(lattice, path)
            text = " ".join(c.text for c in lattice.sentences(path))
            score = sum(each[number] for number in path) + scorer.whole_score(path)
            best[text] = max(score, best.get(text, -math.inf))
    return sorted(best.values(), reverse=True)


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("name", ["minimal", "tris-2011"])
def test_a_wide_beam_equals_exhaustive_search(name, source):
    simplifier = Simplifier.load(name, "en")
    model = simplifier.decoders["en"].model
    few = model.config.search.model_copy(update={"max_candidates": 12})
    decoder = Decoder(
        model.model_copy(update={"config": model.config.model_copy(update={"search": few})})
    )
    table = decoder.table(decoder.analyse(simplifier.parser_for("en").parse_whole([source])[0]))
    scorer = table.scorer(model.raw_weights)
    expected = exhaustive(table.lattice, scorer)
    assert len(expected) > 5
    assert [h.score for h in search(table.lattice, scorer, 100_000)] == pytest.approx(expected)


class Additive:
    def __init__(self, scores):
        self.scores = scores

    def sentence_scores(self):
        return self.scores

    def whole_score(self, path):
        return 0.0


@st.composite
def lattices(draw):
    size = draw(st.integers(1, 5))
    slots, candidates = [], []
    for slot in range(size):
        later = (
            st.sets(st.integers(slot + 1, size - 1), max_size=2) if slot + 1 < size else st.just(())
        )
        slots.append([])
        for opens in draw(st.lists(later, min_size=1, max_size=3)):
            slots[-1].append(Step(len(candidates), tuple(opens)))
            text = f"s{len(candidates)}"
            order = (len(candidates),)
            candidates.append(
                Candidate(text, (Word(text),), "", None, None, None, frozenset(), order)
            )
    scores = draw(st.lists(st.floats(-5, 5), min_size=len(candidates), max_size=len(candidates)))
    return Lattice(tuple(candidates), tuple(map(tuple, slots)), 2**size), Additive(scores)


@given(lattices())
def test_the_future_cost_makes_even_a_beam_of_one_exact(case):
    lattice, scorer = case
    best = max(sum(scorer.scores[n] for n in path) for path in every_path(lattice))
    assert search(lattice, scorer, 1)[0].score == pytest.approx(best)


@pytest.mark.parametrize("source", SOURCES)
def test_a_score_is_the_weights_times_features_computed_afresh(simplifier, source):
    decoder = simplifier.decoders["en"]
    model = decoder.model
    analysis = decoder.analyse(simplifier.parser_for("en").parse_whole([source])[0])
    table = decoder.table(analysis)
    for hypothesis in search(table.lattice, table.scorer(model.raw_weights), 20):
        fresh, sentences = (
            Source(analysis, decoder.language),
            table.lattice.sentences(hypothesis.path),
        )
        total = 0.0
        for group in map(features.group, model.config.features):
            found = [group.of_sentence(fresh, s) for s in sentences if group.of_sentence]
            found += [group.of_whole(fresh, sentences)] if group.of_whole else []
            for name, value in (item for values in found for item in values.items()):
                name = f"{group.name}.{name}"
                total += model.weights.get(name, 0) * value / model.scales.get(name, 1)
        assert hypothesis.score == pytest.approx(total)


def test_the_k_best_are_distinct_and_ranked_and_their_probabilities_sum_to_one(simplifier):
    (result,) = simplifier.simplify("Ana sang, Bo danced and Cy left.", k=100)
    scores = [h.score for h in result.hypotheses]
    assert len({h.text for h in result.hypotheses}) == len(scores) > 2
    assert scores == sorted(scores, reverse=True)
    assert sum(h.probability for h in result.hypotheses) == pytest.approx(1)
    assert result.source in [h.text for h in result.hypotheses]
