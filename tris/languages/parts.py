"""The parts of a sentence that could stand alone, and the lattice of ways to cut them out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, combinations, islice, product

from tris.hypothesis import Candidate, Decision, Lattice, Link, Step, Word
from tris.syntax.tree import Token

MAX_CUT_SETS = 16
MAX_WORDINGS = 12


class Bond(Enum):
    """What must be true of the part around it for a part to be cut out."""

    FREE = "free"  # hangs on a noun: leaves from anywhere
    CHAIN = "chain"  # a conjunct: leaves the conjuncts before it
    CLAUSE = "clause"  # bears on one clause: leaves only when that clause is the sentence


@dataclass(frozen=True)
class Wording:
    """One way to make a part a sentence. `edits` gives what stands in a token's place."""

    subject: Token | None = None
    before: tuple[Word, ...] = ()
    edits: Mapping[int, tuple[Word, ...]] = field(default_factory=dict)
    after: tuple[Word, ...] = ()
    decisions: tuple[Decision, ...] = ()


@dataclass(frozen=True, eq=False)
class Part:
    """A predicate with its words. The first of `wordings` is the one that a rule would take."""

    rule: str
    head: Token
    span: range
    wordings: tuple[Wording, ...]
    order: tuple[int, ...]
    bond: Bond = Bond.CLAUSE
    link: Link | None = None
    cues: tuple[str, ...] = ()
    # What the sentence that it leaves must change: a word to open with, and edits.
    host_link: tuple[Word, ...] = ()
    host_edits: Mapping[int, tuple[Word, ...]] = field(default_factory=dict)


Cuts = tuple[Part, ...]
Realiser = Callable[[Part, Wording, Cuts], Candidate | None]


class Outline:
    """Parts nested by their spans under the main clause."""

    def __init__(self, main: Part, others: Iterable[Part]) -> None:
        self.parts = [main]
        self.inside: dict[Part, list[Part]] = {main: []}
        open_parts = [main]
        for part in sorted(others, key=lambda part: (part.span.start, -part.span.stop)):
            while len(open_parts) > 1 and open_parts[-1].span.stop <= part.span.start:
                open_parts.pop()
            host = open_parts[-1]
            if part.span.stop <= host.span.stop and host.head.index not in part.span:
                self.inside[host].append(part)
                self.inside[part] = []
                self.parts.append(part)
                open_parts.append(part)

    def lattice(self, realise: Realiser, unchanged: Candidate) -> Lattice:
        """Each part has a slot, which is opened by any sentence that leaves the part out."""
        candidates = [unchanged]
        steps: dict[Part, list[Step]] = {}
        slot_of = {part: slot for slot, part in enumerate(self.parts)}
        for part in reversed(self.parts):
            steps[part] = [] if slot_of[part] else [Step(0, ())]
            for cuts in self._cut_sets(part):
                if (not cuts and not slot_of[part]) or not all(steps[cut] for cut in cuts):
                    continue
                for wording in part.wordings[:MAX_WORDINGS]:
                    if candidate := realise(part, wording, cuts):
                        steps[part].append(Step(len(candidates), tuple(slot_of[c] for c in cuts)))
                        candidates.append(candidate)
        slots = tuple(tuple(steps[part]) for part in self.parts)
        return Lattice(tuple(candidates), slots, len(self.parts))

    def _cut_sets(self, part: Part) -> list[Cuts]:
        """Nothing and everything first, then other choices up to a cap."""
        choices = self._choices_within(part, frozenset(Bond), depth=3)
        return list(dict.fromkeys([(), *choices]))

    def _choices_within(self, part: Part, bonds: frozenset[Bond], depth: int) -> list[Cuts]:
        each: list[list[Cuts]] = []
        for inner in self.inside[part]:
            chained = inner.bond is Bond.CHAIN and Bond.CHAIN in bonds
            deeper = frozenset({Bond.FREE, Bond.CHAIN} if chained else {Bond.FREE})
            kept: list[Cuts] = self._choices_within(inner, deeper, depth - 1) if depth else [()]
            each.append([(inner,), *kept] if inner.bond in bonds else kept)
        return list(dict.fromkeys([*islice(_fewest_departures(each), MAX_CUT_SETS), ()]))


def _fewest_departures(each: list[list[Cuts]]) -> Iterator[Cuts]:
    """One choice from each list: all the first ones, then all but one, all but two…"""
    each = [choices for choices in each if choices != [()]]
    for count in range(len(each) + 1):
        for departing in combinations(range(len(each)), count):
            lists = [c[1:] if i in departing else c[:1] for i, c in enumerate(each)]
            yield from (tuple(chain(*pick)) for pick in product(*lists))


def follow_rules(lattice: Lattice, wanted: Callable[[Candidate], bool]) -> Sequence[Candidate]:
    """The hypothesis that cuts out every wanted part and no other, each in its first wording."""
    best: dict[int, list[Candidate] | None] = {}
    for slot in reversed(range(len(lattice.slots))):
        best[slot] = None
        for number, opens in lattice.slots[slot]:
            candidate, rest = lattice.candidates[number], [best[opened] for opened in opens]
            if (slot == 0 or wanted(candidate)) and None not in rest:
                found = [candidate, *(sentence for part in rest for sentence in part or ())]
                if len(found) > len(best[slot] or ()):
                    best[slot] = found
    return sorted(best[0] or (), key=lambda candidate: candidate.order)
