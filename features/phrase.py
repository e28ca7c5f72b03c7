"""How far a hypothesis agrees with the output of the config's phrase-based model."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel

from tris.features.source import Source
from tris.hypothesis import Candidate

REASONS = {
    "same_sentence": "The phrase model makes this very sentence.",
    "similarity": "How like the nearest of its sentences this one is.",
    "same_count": "It makes as many sentences.",
    "more_sentences": "The hypothesis splits further than it does.",
    "fewer_sentences": "The hypothesis splits less than it does.",
}


def _letters(text: str) -> str:
    return "".join(text.lower().split())


def _output(source: Source) -> list[str]:
    system = source.advisers.phrase_model
    assert system is not None
    return list(map(_letters, system(source.tree)))


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    ours = _letters(candidate.text)
    likeness = max(Indel.normalized_similarity(ours, theirs) for theirs in source.once(_output))
    return {"same_sentence": likeness == 1, "similarity": likeness}


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    surplus = len(candidates) - len(source.once(_output))
    return {
        "same_count": surplus == 0,
        "more_sentences": max(0, surplus),
        "fewer_sentences": max(0, -surplus),
    }
