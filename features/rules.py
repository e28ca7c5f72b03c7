"""How far a hypothesis agrees with the language's rule system."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import Indel

from tris.features.source import Source
from tris.hypothesis import Candidate

REASONS = {
    "same_sentence": "The rules make this very sentence.",
    "same_predicate": "The rules make a sentence of this predicate.",
    "same_subject": "The rules give the predicate this subject too.",
    "similarity": "How like the nearest of the rules' sentences this one is.",
    "same_output": "The whole hypothesis is the rules' output.",
    "more_sentences": "It splits further than the rules do.",
    "fewer_sentences": "It splits less than the rules do.",
    "follows:STEP": "It makes a sentence that this step of the rules made.",
    "ignores:STEP": "It leaves in place what this step of the rules took out.",
}


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    theirs = source.rule_output
    twins = [sentence for sentence in theirs if sentence.verb is candidate.verb]
    values: dict[str, float] = {
        "same_sentence": any(sentence.text == candidate.text for sentence in theirs),
        "same_predicate": bool(twins),
        "same_subject": any(sentence.subject is candidate.subject for sentence in twins),
        "similarity": max(Indel.normalized_similarity(s.terms, candidate.terms) for s in theirs),
    }
    for sentence in twins:
        if sentence.text == candidate.text:
            values |= {f"follows:{step}": 1 for step in sentence.steps}
    return values


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    theirs = source.rule_output
    verbs = {candidate.verb for candidate in candidates}
    ignored = Counter(f"ignores:{s}" for c in theirs if c.verb not in verbs for s in c.steps)
    return {
        "same_output": [c.text for c in candidates] == [c.text for c in theirs],
        "more_sentences": max(0, len(candidates) - len(theirs)),
        "fewer_sentences": max(0, len(theirs) - len(candidates)),
        **ignored,
    }
