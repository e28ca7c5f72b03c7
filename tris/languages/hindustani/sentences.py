"""The sentences between any two breaks, as a lattice, and the rule system's path through it."""

from collections.abc import Iterator, Sequence
from itertools import product

from tris.hypothesis import Candidate, Decision, Lattice, Link, Role, Step, Word
from tris.languages.hindustani import nouns
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.reading import Break, Reading, Side, step
from tris.languages.layout import STOPS, trimmed
from tris.languages.rendering import object_head, render
from tris.syntax.tree import Token

MAX_SKIPPED = 3  # breaks that a sentence may pass over, unless it runs to the end
_PLAIN = (Side(),)


def lattice(breaks: Sequence[Break], unchanged: Candidate, reading: Reading) -> Lattice:
    """Slot 0 is the start, and slot n what follows the nth break."""
    candidates = [unchanged]
    slots: list[list[Step]] = [[Step(0, ())], *([] for _ in breaks)]
    for slot, start in enumerate([None, *breaks]):
        ends = [*list(enumerate(breaks, 1))[slot : slot + MAX_SKIPPED + 1], (0, None)]
        for following, end in ends:
            passed = breaks[slot : following - 1 if following else None]
            if (start or end) and _may_span(start, passed, end):
                for candidate in _sentences(start, end, reading):
                    slots[slot].append(Step(len(candidates), (following,) if following else ()))
                    candidates.append(candidate)
    return Lattice(tuple(candidates), tuple(map(tuple, slots)), len(breaks) + 1)


def rule_output(breaks: Sequence[Break], unchanged: Candidate, reading: Reading) -> list[Candidate]:
    """Break wherever the rules would, taking each side's first wording."""
    taken: list[Break] = []
    for found in breaks:
        start = taken[-1] if taken else None
        passed = [
            b for b in breaks if (start.position if start else 0) < b.position < found.position
        ]
        if found.by_rule and _may_span(start, passed, found):
            taken.append(found)
    if not taken:
        return [unchanged]
    pairs = zip([None, *taken], [*taken, None], strict=True)
    return [next(_sentences(start, end, reading)) for start, end in pairs]


def _may_span(start: Break | None, passed: Sequence[Break], end: Break | None) -> bool:
    """A verb made finite needs a sentence of its own, with the subject in the case it wants."""
    if end is None or not end.is_inside_clause:
        return True
    if start and start.moved:
        return False
    early = start is not None and any(w.token and w.token.index < start.position for w in end.moved)
    return not early and all(
        other.opens is end.opens and other.is_inside_clause for other in passed
    )


def _sentences(start: Break | None, end: Break | None, reading: Reading) -> Iterator[Candidate]:
    seen = set()
    for opening, closing in product(
        start.rights if start else _PLAIN, end.lefts if end else _PLAIN
    ):
        candidate = _sentence(start, opening, end, closing, reading)
        if candidate.text not in seen:
            seen.add(candidate.text)
            yield candidate


def _sentence(
    start: Break | None, opening: Side, end: Break | None, closing: Side, reading: Reading
) -> Candidate:
    tree = reading.tree
    span = range(start.position if start else 0, end.position if end else len(tree.tokens))
    inside = end is not None and end.is_inside_clause
    chunk = end.ends if end and inside else start.opens.chunk if start else reading.clauses[0].chunk
    edits = {**opening.edits, **closing.edits}
    needs = closing if inside else opening
    decisions = (*opening.decisions, *closing.decisions)
    if needs.subject:
        phrase = needs.subject
        repaired = nouns.in_case(phrase, needs.ergative, reading.tables)
        if "no-case-repair" in reading.options:
            repaired = nouns.as_written(phrase)
        elif repaired != nouns.as_written(phrase):
            decisions += (step("case-repair"),)
        if phrase.head.index in span:
            edits |= {token.index: () for token in phrase.tokens} | {phrase.body[0].index: repaired}
        else:
            first = max(span.start, end.opens.start) if end and inside else span.start
            at = _place_of_subject(first, chunk, reading)
            edits[at.index] = (*repaired, *edits.get(at.index, (Word.of(at),)))
    own_subject = next((c.subject for c in reading.clauses if c.chunk is chunk), None)
    subject = needs.subject or own_subject
    body = [w for token in tree[span] for w in edits.get(token.index, (Word.of(token),))]
    body = [_with_role(word, chunk, set(subject.tokens) if subject else set()) for word in body]
    opened = (*opening.before, *(start.moved if start else ()))
    words = finish((*opened, *trimmed(body)), reading.tables.stop)
    if start:
        decisions = (Decision(start.rule, start.cues), *decisions)
    return Candidate(
        render(words),
        words,
        start.rule if start else "main",
        subject.head if subject else None,
        chunk.head,
        object_head(chunk.head, words),
        frozenset(span),
        (span.start,),
        Link(start.ends.verbs[0], start.relation) if start else None,
        decisions,
    )


def _place_of_subject(first: int, chunk: Chunk, reading: Reading) -> Token:
    """The first word of the clause, after कि, a conjunction, or words like इसके बाद."""
    tables, tree = reading.tables, reading.tree
    while first < chunk.start:
        token = tree.tokens[first]
        joins = token.form in tables.conjunctions or token.form == tables.complementiser
        sizes = [len(o) for o in tables.openers if tuple(reading.forms(first, first + len(o))) == o]
        if not (joins or sizes or token.form in ",،;"):
            break
        following = first + max(sizes, default=1)
        if sizes and tree.tokens[min(following, chunk.start)].upos in ("ADP", "PART"):
            break  # इस तरह के
        first = following
    return tree.tokens[min(first, chunk.start)]


def _with_role(word: Word, chunk: Chunk, subject: set[Token]) -> Word:
    if word.role is Role.OBJECT and word.token in chunk.verbs:
        return word._replace(role=Role.VERB)
    return word._replace(role=Role.SUBJECT) if word.token in subject else word


def finish(words: Sequence[Word], stop: str) -> tuple[Word, ...]:
    """End with the source's own kind of stop, even a "|" typed for a danda."""
    token = next((word.token for word in words if word.token), None)
    last = token.tree.tokens[-1] if token else None
    if last and last.form in STOPS and last.form not in "?!؟":
        stop = last.text
    return (*words, Word(stop))
