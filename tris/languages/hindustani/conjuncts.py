"""Breaks between finite clauses, and the shared-argument adder."""

from collections.abc import Iterator

from tris.hypothesis import Decision, Role, Word
from tris.languages.hindustani import guards, verbs
from tris.languages.hindustani.everyday import EVERYDAY
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.objects import agrees_with_it, shared_object
from tris.languages.hindustani.reading import Break, Clause, Edits, Reading, Side, step
from tris.languages.rendering import words_of
from tris.syntax.tree import Token


def conjunct(left: Clause, right: Clause, shared: Phrase | None, reading: Reading) -> Break | None:
    """राम ने खाना खाया और पानी पिया → राम ने खाना खाया। राम ने पानी पिया।"""
    tables = reading.tables
    word = reading.layout.word_from(right.start)
    if word is None or word.index >= right.chunk.start:
        return _bare_break(left, right, word, reading)
    relation = _relation(word, reading)
    if relation is None:
        return _bare_break(left, right, word, reading)
    dropped = relation == "addition" or (word.form == tables.but and "drop-but" in reading.options)
    edits: Edits = {}
    before: tuple[Word, ...] = ()
    if word.form in tables.conjunctions:
        edits = {word.index: ()}
        before = () if dropped else (Word.of(word, Role.LINK),)
    if (thing := shared_object(left.chunk, right, reading)) and agrees_with_it(right, reading):
        at = reading.layout.word_from(word.index + 1) or word
        edits = {**edits, at.index: (*thing, Word.of(at))}
    sides = tuple(
        Side(edits, before, subject, right.ergative, decisions)
        for subject, decisions in _subjects(right, shared, reading)
    )
    cues = (
        f"relation={relation}",
        f"after={reading.layout.separator_before(word.index)}",
        f"own_subject={right.subject is not None}",
        f"same_aspect={left.tam.aspect == right.tam.aspect}",
        f"aspect={right.tam.aspect}",
        f"reported={tables.complementiser in reading.forms(0, word.index)}",
    )
    objections = frozenset(_objections(left, right, word, relation, reading))
    closing = (_closing(left, right, relation, reading),)
    return Break(
        word.index, "conjunct", relation, left.chunk, right, closing, sides, (), cues, objections
    )


def _relation(word: Token, reading: Reading) -> str | None:
    tables = reading.tables
    if word.form in tables.conjunctions:
        return tables.conjunctions[word.form]
    pair = word.form + reading.tree.form_at(word.index + 1)  # इस लिए and کیوں کہ, written apart
    if tables.conjunctions.get(pair) in ("result", "cause"):
        return tables.conjunctions[pair]
    return "sequence" if reading.layout.separator_before(word.index) == ";" else None


def _bare_break(left: Clause, right: Clause, word: Token | None, reading: Reading) -> Break | None:
    """Only the thesis's first system breaks at कि, and between verbs parted by a comma."""
    if word is None or word.form in reading.tables.relatives:
        return None
    if word.form == reading.tables.complementiser and "break-at-ki" in reading.options:
        return Break(
            word.index, "complement", "report", left.chunk, right, rights=(Side({word.index: ()}),)
        )
    if reading.layout.separator_before(word.index) and "break-at-comma" in reading.options:
        return Break(word.index, "comma", "sequence", left.chunk, right)
    return None


def _subjects(
    clause: Clause, shared: Phrase | None, reading: Reading
) -> list[tuple[Phrase | None, tuple[Decision, ...]]]:
    """Whether the clause takes the subject of the one before; the likelier answer first."""
    if (
        shared is None
        or "no-shared-arguments" in reading.options
        or not may_inherit(clause, shared, reading)
    ):
        return [(None, ())]
    fits = inherits(clause, shared, reading)
    cues = (f"fits={fits}", f"ergative={clause.ergative}", f"own={clause.subject is not None}")
    choices = [
        (shared, (Decision("subject=shared", cues), step("shared-argument"))),
        (None, (Decision("subject=none", cues),)),
    ]
    if fits:
        return choices[:1]
    return choices[::-1] if _agrees(clause, shared, reading) else choices[1:]


def _has_rival(clause: Clause, reading: Reading) -> bool:
    """A bare noun before a verb that takes no object is its subject, whatever the parser says."""
    places = EVERYDAY[reading.tables.code].things if clause.tam.aspect != "state" else frozenset()
    inner = [chunk.stop for chunk in reading.chunks if chunk.stop <= clause.chunk.start]
    for token in reading.tree.tokens[max([clause.start, *inner]) : clause.chunk.start]:
        following = token.next
        ends_phrase = following is not None and following.upos not in ("ADP", "NOUN", "PROPN")
        if token.upos in ("NOUN", "PROPN") and ends_phrase and not token.dependent("case"):
            is_adverbial = token.is_a("obl", "advmod") and token.parent is clause.chunk.head
            if not (is_adverbial or token.form in places or token.dependent("conj")):
                return not clause.is_active
    return False


def _has_patient(clause: Clause, reading: Reading) -> bool:
    """उसे पकड़ा गया: a passive may keep its object's case."""
    words = reading.tree.tokens[clause.start : clause.chunk.start]
    return any(
        word.form == reading.tables.accusative or word.is_a("obj", "iobj", "nsubj")
        for word in words
    )


def may_inherit(clause: Clause, shared: Phrase, reading: Reading) -> bool:
    if _has_rival(clause, reading) or (clause.tam.passive and _has_patient(clause, reading)):
        return False
    if reading.tables.complementiser in reading.forms(0, shared.head.index):
        is_plural = verbs.shown_agreement(clause.chunk, reading.tables)[1]
        if is_plural and not (clause.ergative or shared.agreement.plural):
            return False  # it may be the speaker's, who is spoken of with respect
    own = clause.subject
    has_own = own is not None and (own.case != "direct" or own.head.upos in ("PRON", "PROPN"))
    return not has_own and shared.case in ("direct", "ergative")


def inherits(clause: Clause, shared: Phrase, reading: Reading) -> bool:
    if clause.subject or not may_inherit(clause, shared, reading):
        return False
    impersonal = clause.tam.passive and shared.case == "ergative"
    impersonal |= verbs.is_obligation(clause.chunk, reading.tables)
    subjects = [s for s in clause.chunk.head.dependents("nsubj") if s.index >= clause.start]
    oblique_subject = bool(subjects) and not clause.is_active
    return not impersonal and not oblique_subject and _agrees(clause, shared, reading)


def _agrees(clause: Clause, subject: Phrase, reading: Reading) -> bool:
    """A verb without ने agrees with its subject. A name's or pronoun's gender is not known."""
    if clause.ergative:
        return True
    feminine, plural = verbs.shown_agreement(clause.chunk, reading.tables)
    guessed = subject.case == "ergative" and subject.head.upos in ("PROPN", "PRON")
    gender = guessed or feminine in (None, subject.agreement.feminine)
    number = plural in (None, subject.agreement.plural) or (plural and subject.case == "ergative")
    return bool(gender and number)


def _closing(left: Clause, right: Clause, relation: str, reading: Reading) -> Side:
    """Drop a हालांकि or चूंकि that this conjunction answers; add an auxiliary that is shared."""
    tables = reading.tables
    answered = {"contrast": tables.concessions, "result": tables.reasons}.get(relation, frozenset())
    opening = reading.tree.tokens[left.start : left.chunk.start]
    edits: dict[int, tuple[Word, ...]] = {t.index: () for t in opening if t.form in answered}
    shares = (
        left.tam == ("habitual", "", False) and right.tam.aspect == "habitual" and right.tam.tense
    )
    if shares and not guards.is_negated(left.chunk, reading):
        last = left.chunk.verbs[-1]
        edits[last.index] = words_of((last, right.chunk.verbs[-1]), Role.VERB)
    return Side(edits)


def _objections(
    left: Clause, right: Clause, word: Token, relation: str, reading: Reading
) -> Iterator[str]:
    tables = reading.tables
    opening = set(reading.forms(left.start, left.chunk.stop))
    if right.subject is None:
        yield from guards.on_shared_subject(left, reading)
    if opening & tables.only and opening & tables.negations:
        yield "negation"  # न केवल … बल्कि
    if relation == "cause" and any(tables.conjunctions.get(form) == "result" for form in opening):
        yield "restriction"  # इसलिए … क्योंकि is one statement
    speaks = verbs.stem_of(left.chunk.verbs[0], tables) in tables.plain_reports | tables.doubts
    if relation == "sequence" and (speaks or opening & tables.doubts):
        yield "attribution"
    if relation == "addition":
        is_bare_verb = word.index + 1 == right.chunk.start
        if is_bare_verb and guards.is_negated(left.chunk, reading):
            yield "negation"  # नहीं बनाया और खाया
        if (
            opening & tables.without
            and left.chunk.forms[-1].endswith(
                (tables.perfective[1], tables.perfective_after_vowel[1])
            )
            and not left.tam.tense
        ):
            yield "negation"  # बिना खाए और पिए: the verb only looks finite
        if (
            opening & (tables.concessions | tables.reasons)
            and reading.layout.word_from(left.start) != word
        ):
            yield "restriction"
        if left.tam.aspect == "subjunctive" and right.tam.aspect != "subjunctive":
            yield "condition"  # मेहनत करो और पास हो जाओगे
