"""How sure the parser was of the arcs that a split relies on. Given trees count as certain."""

from tris.features.source import Source
from tris.hypothesis import Candidate
from tris.syntax.tree import Token

_CLAUSAL = ("nsubj", "conj", "cc", "mark", "advcl", "acl", "appos", "ccomp", "parataxis", "root")

REASONS = {
    "cut_arc": "A cut is only as good as the arc that says where the part hangs.",
    "cut_arc_unlikely": "An arc at under even odds is probably wrong.",
    "subject_arc": "A doubtful subject makes a doubtful statement.",
    "weakest_clausal_arc": "One doubtful clause link is enough to garble a sentence.",
    "weakest_own_arc": "A doubtful phrase may belong to another clause.",
}


def _doubt(token: Token) -> float:
    return 1 - token.row.confidence


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    verb, subject = candidate.verb, candidate.subject
    if candidate is source.unchanged or verb is None:
        return {}
    own = [token for token in candidate.tokens if token.index in candidate.own and token.is_word]
    return {
        "cut_arc": _doubt(verb),
        "cut_arc_unlikely": _doubt(verb) > 0.5,
        "subject_arc": _doubt(subject) if subject else 0,
        "weakest_clausal_arc": max((_doubt(t) for t in own if t.udeprel in _CLAUSAL), default=0),
        "weakest_own_arc": max((_doubt(t) for t in own if t.parent is verb), default=0),
    }
