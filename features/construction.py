"""The generator's own choices, each joined with the facts that bear on it."""

from collections import Counter

from tris.features.source import Source
from tris.hypothesis import Candidate

SPARSE = True
REASONS = {
    "DECISION": "How good a construction or an option is on the whole.",
    "DECISION|CUE": "How good it is given a marker word, a comma, a determiner or the like.",
}


def of_sentence(source: Source, candidate: Candidate) -> Counter[str]:
    values: Counter[str] = Counter()
    for name, cues in candidate.decisions:
        values[name] += 1
        values.update(f"{name}|{cue}" for cue in cues)
    return values
