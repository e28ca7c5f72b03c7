"""Find every place where a sentence could break, and let the guards refuse some."""

from collections.abc import Iterator

from tris.hypothesis import Veto
from tris.languages.hindustani import conjuncts, gerunds, guards, participles, relatives
from tris.languages.hindustani.chunks import Kind
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.reading import Break, Clause, Reading


def find_breaks(reading: Reading, guards_off: frozenset[str]) -> tuple[list[Break], list[Veto]]:
    breaks: list[Break] = []
    vetoes: list[Veto] = []
    shared: Phrase | None = None
    shield: set[str] = set()
    awaits_correlative = False
    previous: Clause | None = None

    def admit(found: Break | None, shielded: set[str]) -> bool:
        if found is None:
            return False
        objections = {
            *found.objections,
            *guards.at(found.position, reading),
            *shielded,
        } - guards_off
        vetoes.extend(Veto(guard, found.rule, found.ends.verbs[0]) for guard in sorted(objections))
        if not objections:
            breaks.append(found)
        return not objections

    for clause in reading.clauses:
        shared = _speaker(clause, reading) or shared
        is_relative = relatives.relative_word(clause, reading) is not None
        joint = _between(previous, clause, shared, reading) if previous else None
        continues = joint is not None and joint.rule == "conjunct"
        leaves_relative = continues and clause.subject is not None and not awaits_correlative
        if leaves_relative or (joint and joint.rule == "embedded-relative"):
            shield = set()
        admitted = admit(joint, shield)
        trails = joint is not None and joint.rule == "relative"
        if is_relative and not (admitted and trails):
            shield, awaits_correlative = {"restriction"}, not trails  # जो … और …, वह …
        if clause.subject or not (
            continues and shared and conjuncts.inherits(clause, shared, reading)
        ):
            shared = clause.subject
        for found in _within(clause, shared, reading):
            admit(found, shield)
        previous = clause
    return sorted(breaks, key=lambda found: found.position), vetoes


def _speaker(clause: Clause, reading: Reading) -> Phrase | None:
    """उसने कहा कि … और दावा किया कि …: a second report is the first speaker's."""
    if clause.subject is not None:
        return None
    tables, reports = reading.tables, []
    for other in reading.clauses:
        word = reading.layout.word_from(other.chunk.stop)
        if word and word.form == tables.complementiser and other.ergative:
            reports.append(other)
    return reports[0].subject if clause in reports[1:] else None


def _between(left: Clause, right: Clause, shared: Phrase | None, reading: Reading) -> Break | None:
    if not reading.options & {"no-relatives", "verb-frames"}:
        found = relatives.trailing_relative(left, right, reading)
        if found := found or relatives.embedded_relative(left, right, reading):
            return found
    return conjuncts.conjunct(left, right, shared, reading)


def _within(clause: Clause, subject: Phrase | None, reading: Reading) -> Iterator[Break | None]:
    for chunk in reading.chunks:
        if clause.start <= chunk.start < clause.chunk.start:
            if chunk.conjunctive and "no-participles" not in reading.options:
                yield participles.participle(chunk, clause, subject, reading)
            elif chunk.kind is Kind.GERUND and "no-gerunds" not in reading.options:
                yield gerunds.gerund(chunk, clause, subject, reading)
