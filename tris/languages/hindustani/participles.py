"""Breaks after a conjunctive participle."""

from dataclasses import replace

from tris.hypothesis import Decision, Word
from tris.languages.hindustani import guards, verbs
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.everyday import EVERYDAY
from tris.languages.hindustani.nonfinite import (
    arguments_before,
    depends_on,
    holds_relative,
    is_marker,
    is_transitive,
    made_finite,
)
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.objects import agrees_with_it, shared_object
from tris.languages.hindustani.reading import Break, Clause, Reading, Side, step
from tris.languages.hindustani.verbs import Tam
from tris.languages.rendering import words_of
from tris.syntax.spelling import fold


def participle(
    chunk: Chunk, main: Clause, subject: Phrase | None, reading: Reading
) -> Break | None:
    """राम खाना खाकर सोया → राम ने खाना खाया। राम सोया।"""
    tables = reading.tables
    stem = fold(verbs.nonfinite_stem(chunk, tables)[1], tables.code)
    after = reading.layout.word_from(chunk.stop)
    if _is_fixed(stem, chunk, reading) or not verbs.is_known(stem, tables):
        return None
    if after is None or is_marker(after, reading):
        return None
    says_how = not chunk.head.dependent("obj", "compound") and not chunk.head.dependent("obl")
    if says_how and reading.tree.form_at(main.chunk.stop) == tables.complementiser:
        return None  # हंसकर कहा कि: a manner of speaking
    if not depends_on(chunk, main, reading) or main.tam.aspect == "state":
        return None
    if not main.tam.passive and (subject is None or subject.case not in ("direct", "ergative")):
        return None
    if main.tam.passive:
        if main.chunk.start == chunk.stop or not is_transitive(chunk, reading):
            return None
        subject = None
    if subject and _is_doubtful_doer(subject, chunk, reading):
        return None
    moved = arguments_before(chunk, main, subject, reading)
    if holds_relative(moved, reading):
        return None
    tam = main.tam if main.tam.aspect not in ("modal", "subjunctive") else Tam("perfective")
    left = made_finite(chunk, main, tam, subject, reading)
    left = replace(left, edits={**left.edits, **{token.index: () for token in moved}})
    is_before = subject is not None and subject.head.index < chunk.stop
    is_before &= "no-shared-arguments" not in reading.options
    right = Side(subject=subject if is_before else None, ergative=main.ergative)
    if is_before:
        right = replace(right, decisions=(step("shared-argument"),))
    objections = set(guards.on_shared_subject(replace(main, subject=subject), reading))
    if guards.is_negated(main.chunk, reading):
        objections.add("negation")
    if main.tam.aspect in ("modal", "subjunctive"):
        objections.add("wish")
    own = [child for child in chunk.head.children if child.index < chunk.start and child.is_word]
    cues = (
        f"aspect={main.tam.aspect}",
        f"passive={main.tam.passive}",
        f"object={any(child.is_a('obj', 'compound') for child in own)}",
        f"dependents={min(len(own), 2)}",
        f"rest={min(main.chunk.start - chunk.stop, 3)}",
        f"moved={bool(moved)}",
    )
    rights = tuple(_with_shared_object(right, chunk, main, reading))
    return Break(
        after.index,
        "participle",
        "sequence",
        chunk,
        main,
        (left,),
        rights,
        words_of(moved),
        cues,
        frozenset(objections),
        by_rule=bool(own) or main.chunk.start > chunk.stop,
    )


def _is_fixed(stem: str, chunk: Chunk, reading: Reading) -> bool:
    """मिलकर, को लेकर and ज़ोर देकर tell of no event."""
    tables, before = reading.tables, chunk.verbs[0].previous
    if before and stem in tables.fixed_after_postposition:
        return before.upos in ("ADP", "PRON") or before.form in tables.relatives
    noun = before.form if before else ""
    stem = noun if stem == tables.do and noun in tables.fixed_participles else stem
    return stem in tables.fixed_participles or (noun, stem) in tables.fixed_after_noun


def _is_doubtful_doer(subject: Phrase, chunk: Chunk, reading: Reading) -> bool:
    """A later subject may be misparsed, or hold the participle: दल छोड़कर कांग्रेस में शामिल नेता."""
    tables = reading.tables
    if subject.head.index < chunk.start:
        return False
    has_phrase = any(t.upos == "ADP" and t.form not in tables.genitives for t in subject.body)
    return has_phrase or subject.head.form in EVERYDAY[tables.code].things


def _with_shared_object(side: Side, chunk: Chunk, main: Clause, reading: Reading) -> list[Side]:
    """कविता लिखकर भेजी → कविता भेजी."""
    words, opening = shared_object(chunk, main, reading), reading.layout.word_from(chunk.stop)
    if not (words and opening):
        return [side]
    edits = {opening.index: (*words, Word.of(opening))}
    shared = replace(side, edits=edits, decisions=(*side.decisions, Decision("object=shared")))
    return [shared] if agrees_with_it(main, reading) else [side, shared]
