from itertools import count, islice

import pytest

from tris import InputError

SOURCE = "Ana sang but Bo left."


def test_simplify_gives_a_result_a_sentence(simplifier):
    first, second = simplifier.simplify(f"It rained. {SOURCE}", k=5)
    assert (first.best.text, second.start) == ("It rained.", 11)
    assert [h.text for h in second.hypotheses] == ["Ana sang. But Bo left.", SOURCE]


def test_simplify_many_is_lazy(simplifier):
    endless = (f"Ana sang {n} songs but Bo left." for n in count(2))
    first, second = islice(simplifier.simplify_many(endless), 2)
    assert (first.id, second.best.text) == ("1", "Ana sang 3 songs. But Bo left.")


def test_rank_puts_a_faithful_split_above_lossy_and_garbled_ones(simplifier):
    faithful = ["Ana sang.", "Bo left."]
    others = [["Ana left."], ["Ana sang."], ["Bo sang.", "Ana left."]]
    ranked = simplifier.rank(SOURCE, [*others, faithful])
    assert (ranked[0].texts, len(ranked)) == (faithful, 4)


def test_rank_scores_the_generators_own_output_as_it_does(simplifier):
    (result,) = simplifier.simplify(SOURCE)
    assert simplifier.rank(SOURCE, [result.best.texts])[0].score == pytest.approx(result.best.score)


def test_rank_refuses_a_bare_string(simplifier):
    with pytest.raises(InputError, match="list of one or more sentences"):
        simplifier.rank(SOURCE, ["Ana sang."])
