"""A rule system in the manner of Heilman and Smith (2010).

It weighs nothing. Every apposition, non-restrictive relative, participial phrase and factual
subordinate clause is extracted, every coordination of clauses or verbs is split, and the main
clause is stripped of them all. The same guards hold as for the trained models.
"""

from collections.abc import Sequence

from tris.hypothesis import Candidate, Lattice
from tris.languages.parts import follow_rules


def rule_output(lattice: Lattice) -> Sequence[Candidate]:
    return follow_rules(lattice, lambda candidate: not _is_restrictive(candidate))


def _is_restrictive(candidate: Candidate) -> bool:
    cues = candidate.decisions[0].cues if candidate.rule == "relative-clause" else ()
    return any(cue.endswith("comma=False") for cue in cues)
