"""Properties of every hypothesis, not only the best, on sentences built at random."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wellformedness import surface_faults

from tris import Simplifier

SUBJECTS = {
    "Maria": 0,
    "the old farmer": 0,
    "a nurse": 0,
    "the children": 1,
    "they": 1,
    "Tom and Ida": 1,
}
ASIDES = [
    "",
    "",
    " (from Leeds)",
    ", who {was} tired,",
    ", who {has} a farm,",
    ", helped by a friend,",
]
PREDICATES = [
    "{has} painted the door", "{was} very late", "sold the horse", 'read "Winter Light"',
    "will visit Rome, the capital of Italy", "{was} thanked by the mayor", "did not pay the bill",
    "bought a boat, which leaked", "said that it rained", "left early, taking the keys",
]  # fmt: skip
AGREEMENT = [{"was": "was", "has": "has"}, {"was": "were", "has": "have"}]
FINITE = "has have was were is are sold read will did bought said left took leaked rained".split()


@st.composite
def sentences(draw):
    def clause():
        subject = draw(st.sampled_from(list(SUBJECTS)))
        aside = draw(st.sampled_from(ASIDES)) * (subject != "they")
        predicates = draw(
            st.lists(st.sampled_from(PREDICATES), min_size=1, max_size=2, unique=True)
        )
        return f"{subject}{aside} {' and '.join(predicates)}".format(**AGREEMENT[SUBJECTS[subject]])

    text = draw(st.sampled_from(["", "", "In 1990, ", "However, "])) + clause()
    if joint := draw(st.sampled_from(["", ", and ", ", but ", "; ", " because ", ", although "])):
        text += joint + clause()
    return text[0].upper() + text[1:] + "."


@pytest.fixture(scope="module", params=["minimal", "natural"])
def model(request):
    return Simplifier.load(request.param, "en")


@given(sources=st.lists(sentences(), min_size=4, max_size=4))
def test_every_sentence_made_is_well_formed(model, sources):
    for result in model.simplify_many(sources, k=8):
        assert not result.failed
        for sentence in (s for h in result.hypotheses if len(h.texts) > 1 for s in h.sentences):
            text = sentence.text
            assert list(surface_faults(text, result.source)) == [], text
            assert sentence.subject and set(text.strip(".").replace(",", "").split()) & set(
                FINITE
            ), text
            for subject, number in SUBJECTS.items():
                wrong = [f"{subject} {verb} ".lower() for verb in AGREEMENT[1 - number].values()]
                assert not text.lower().startswith(tuple(wrong)), text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("It is is late.", "doubled auxiliary"),
        ("It ran, .", "stray comma"),
        ("It ran and.", "stray conjunction"),
        ('It said "no.', "unbalanced quotes or brackets"),
    ],
)
def test_the_checks_can_fail(text, fault):
    assert fault in surface_faults(text, "It ran and it hid.")
