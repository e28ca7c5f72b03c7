"""The hard constraints on breaking a Hindi or Urdu sentence.

Scopes open at a word and run to the right, so they are read off the line, not off the tree.
"""

from collections.abc import Iterator

from tris.languages.hindustani import verbs
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.reading import Clause, Reading
from tris.syntax.tree import Token

GUARDS = {
    "negation": "where a negation covers both verbs",
    "quantifier": "under a subject like कोई or केवल राम",
    "alternative": "at या and न … न",
    "question": "in a question",
    "quotation": "inside quotes or brackets",
    "restriction": "a relative clause that picks out a class, or anything inside it",
    "wish": "under ताकि, a modal, or a subjunctive",
    "condition": "inside अगर … तो or जब … तब, or where the event is not a real one",
    "attribution": "under a verb that casts doubt, or any कि that is no plain report",
}


def at(position: int, reading: Reading) -> Iterator[str]:
    """The scopes that are open where a new sentence would start."""
    tables, tokens = reading.tables, reading.tree.tokens
    before = [token for token in tokens[:position] if reading.layout.is_solid(token)]
    forms = {token.form for token in before}
    if any(opens < position <= closes for opens, closes, _ in reading.layout.pairs):
        if (
            any(reading.layout.solid[position : _closing(position, reading)])
            or position in reading.layout.bracketed
        ):
            yield "quotation"
    if _is_question(reading):
        yield "question"
    if forms & tables.conditions or _is_in_unmarked_condition(position, reading):
        yield "condition"
    if forms & tables.purposes:
        yield "wish"
    if forms & tables.hedges:
        yield "attribution"
    for token in before:
        if token.form == tables.complementiser and not _is_plain_report(token, reading):
            yield "attribution"
    joints = [reading.layout.word_from(clause.start) for clause in reading.clauses[1:]]
    after_verbs = [reading.layout.word_from(chunk.stop) for chunk in reading.chunks]
    if any(word and word.form in tables.alternatives for word in after_verbs):
        yield "alternative"
    if any(word and word.form == tables.weak_negation for word in joints) or _is_neither(reading):
        yield "alternative"


def _is_question(reading: Reading) -> bool:
    tables, tokens = reading.tables, reading.tree.tokens
    if any(token.form in "?؟" for token in tokens[-2:]) or tokens[0].form in tables.question_words:
        return True
    opening = reading.forms(0, reading.clauses[0].chunk.start)
    return not tables.asking.isdisjoint(opening) and tables.complementiser not in opening


def _closing(position: int, reading: Reading) -> int:
    return max(closes for opens, closes, _ in reading.layout.pairs if opens < position <= closes)


def _is_neither(reading: Reading) -> bool:
    return reading.forms(0, len(reading.tree.tokens)).count(reading.tables.weak_negation) > 1


def _is_in_unmarked_condition(position: int, reading: Reading) -> bool:
    """बारिश हुई तो मैच रुकेगा: तो after a finite verb closes a condition, with or without अगर."""
    tables = reading.tables
    for clause in reading.clauses[1:]:
        word = reading.layout.word_from(clause.start)
        if word and word.form in tables.then | tables.conditions:
            opened_later = set(reading.forms(position, word.index)) & tables.conditions
            if word.form in tables.then and not opened_later:
                return True
            ends_sentence = (
                not set(reading.forms(word.index, len(reading.tree.tokens))) & tables.then
            )
            if word.form in tables.conditions and ends_sentence:
                return True
    return False


def _is_plain_report(complementiser: Token, reading: Reading) -> bool:
    tables = reading.tables
    clause = next(
        (c for c in reversed(reading.clauses) if c.chunk.stop <= complementiser.index), None
    )
    if clause is None:
        return False
    first = max(clause.start, clause.chunk.start - 3)
    near = reading.tree.tokens[first : clause.chunk.stop]
    said = {verbs.stem_of(t, tables) if t.upos == "VERB" else t.form for t in near}
    whole = said | set(reading.forms(clause.start, clause.chunk.stop))
    if whole & tables.doubts or said & tables.negations or clause.tam.aspect in ("modal", "future"):
        return False
    is_belief = clause.tam.aspect == "habitual" and (clause.tam.passive or tables.believe in said)
    return bool(said & tables.plain_reports) and not is_belief  # कहा जाता है, मानते थे


def is_negated(chunk: Chunk, reading: Reading) -> bool:
    return bool(
        set(reading.forms(max(chunk.start - 2, 0), chunk.stop + 1)) & reading.tables.negations
    )


def on_shared_subject(clause: Clause, reading: Reading) -> Iterator[str]:
    if clause.subject:
        start = clause.subject.body[0].index
        words = set(reading.forms(max(start - 1, 0), clause.subject.tokens[-1].index + 1))
        if words & (reading.tables.few | reading.tables.only):
            yield "quantifier"
