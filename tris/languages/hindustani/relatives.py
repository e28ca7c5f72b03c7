"""Relative clauses that add a fact."""

from collections.abc import Iterator

from tris.hypothesis import Decision, Role, Word
from tris.languages.hindustani import nouns, verbs
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.reading import Break, Clause, Reading, Side
from tris.languages.rendering import added, words_of
from tris.syntax.tree import Token


def relative_word(clause: Clause, reading: Reading) -> Token | None:
    opening = reading.tree.tokens[clause.start : clause.chunk.start]
    return next((token for token in opening if token.form in reading.tables.relatives), None)


def _antecedent(clause: Clause, word: Token) -> Token | None:
    head = clause.chunk.head
    noun = head.parent if head.is_a("acl") else None
    return (
        noun
        if noun and noun.index < word.index and noun.upos in ("NOUN", "PROPN", "PRON")
        else None
    )


def trailing_relative(left: Clause, right: Clause, reading: Reading) -> Break | None:
    """एक कार रुकी, जिसमें दो लोग थे → एक कार रुकी। इसमें दो लोग थे।"""
    word = relative_word(right, reading)
    if word is None or word is not reading.layout.word_from(right.start):
        return None
    noun = _antecedent(right, word)
    edits = (
        {word.index + 1: ()}
        if reading.tree.form_at(word.index + 1) == reading.tables.complementiser
        else {}
    )
    sides = tuple(
        Side({**edits, word.index: words}, decisions=(Decision(f"relative={name}", cues),))
        for name, words, cues in _stand_ins(word, noun, right, reading)
    )
    comma = bool(reading.layout.separator_before(word.index))
    cues = (f"comma={comma}", f"noun={noun.upos if noun else None}", f"aspect={right.tam.aspect}")
    objections = frozenset(_objections(noun, left, right, reading))
    return Break(
        word.index,
        "relative",
        "elaboration",
        left.chunk,
        right,
        rights=sides,
        cues=cues,
        objections=objections,
    )


def _stand_ins(
    word: Token, noun: Token | None, clause: Clause, reading: Reading
) -> Iterator[tuple[str, tuple[Word, ...], tuple[str, ...]]]:
    """The noun with a demonstrative, the name, or a demonstrative alone."""
    tables = reading.tables
    near, far = tables.relatives[word.form]
    is_subject = word.form == tables.relative_subject
    cues = (f"subject={is_subject}", f"noun={noun.upos if noun else None}", f"role={word.udeprel}")
    plural = bool(noun and nouns.is_plural(noun, tables))
    role = Role.SUBJECT if word.is_a("nsubj") else Role.OBJECT
    if is_subject:
        if not (noun and _can_repeat(noun, clause, reading)) and not clause.ergative:
            plural = bool(verbs.shown_agreement(clause.chunk, tables)[1])
        near = tables.demonstratives[plural]
    if is_subject and noun and word.is_a("nsubj", "obj") and _can_repeat(noun, clause, reading):
        name = [*noun.dependents("compound"), noun] if noun.upos == "PROPN" else [noun]
        spelt = (*words_of(name[:-1], role), Word(_direct(noun, reading), noun, role))
        pointer = () if noun.upos == "PROPN" else (Word(near, word, role),)
        yield "noun", (*pointer, *spelt), cues
    person = noun is not None and noun.upos == "PROPN" and word.is_a("nsubj", "nmod", "iobj", "obj")
    for name_, text in (("near", near), ("far", far))[:: -1 if person else 1]:
        first, *rest = (text.replace("ं", "ँ") if "ँ" in word.text else text).split()
        yield name_, (Word(first, word, role), *added(" ".join(rest), role)), cues


def _can_repeat(noun: Token, clause: Clause, reading: Reading) -> bool:
    """A verb of the other gender shows that the parser chose the wrong noun."""
    if noun.upos != "NOUN":
        is_bent = noun.dependent("case") and noun.form.endswith(reading.tables.perfective[1])
        return noun.upos == "PROPN" and not is_bent
    before = noun.previous
    if before and before.upos == "NOUN" and before.previous and before.previous.upos == "NUM":
        return False  # a measure: ६ डिग्री सेल्सियस
    feminine, _ = verbs.shown_agreement(clause.chunk, reading.tables)
    return feminine in (None, noun.feats.get("Gender") == "Fem")


def _direct(noun: Token, reading: Reading) -> str:
    return nouns.noun_form(noun, False, reading.tables) if noun.dependent("case") else noun.text


def _objections(noun: Token | None, left: Clause, right: Clause, reading: Reading) -> Iterator[str]:
    tables = reading.tables
    pointers = set(reading.forms(max(noun.index - 3, 0), noun.index)) if noun else set()
    opening = set(reading.forms(left.start, left.chunk.start))
    kinds = {form for form in tables.restricting if form in opening and noun is None}
    if (noun and noun.upos == "PRON") or pointers & tables.restricting or kinds:
        yield "restriction"
    if right.tam.aspect == "subjunctive" or (
        left.tam.aspect == "modal"
        and right.tam.aspect != "perfective"
        and not reading.layout.separator_before(right.start)
    ):
        yield "wish"
    if noun and noun.upos != "PROPN" and opening & tables.negations:
        yield "negation"
    following = next((c for c in reading.clauses if c.start == right.chunk.stop), None)
    word = reading.layout.word_from(following.start) if following else None
    far = {far.split()[0] for _, far in tables.relatives.values()}
    own = relative_word(right, reading)
    has_own_noun = own is not None and own.is_a("det")
    if word and (word.form in tables.restricting or (has_own_noun and word.form in far)):
        yield "restriction"  # जो … वह: the clause points forward


def embedded_relative(inner: Clause, main: Clause, reading: Reading) -> Break | None:
    """यह किला, जो पुराना है, बंद है → यह किला पुराना है। यह किला बंद है।"""
    tables, layout = reading.tables, reading.layout
    word = relative_word(inner, reading)
    after = layout.word_from(main.start)
    if word is None or after is None or word is layout.word_from(inner.start):
        return None
    if not (word.form == tables.relative_subject or word.form.endswith(tables.ergative)):
        return None
    if not (layout.separator_before(word.index) and layout.separator_before(after.index)):
        return None
    phrase = _phrase_before(word, reading)
    opening = layout.word_from(inner.start)
    while opening and (
        opening.form in tables.conjunctions or opening.form == tables.complementiser
    ):
        opening = layout.word_from(opening.index + 1)
    if phrase is None or phrase.body[0] is not opening or after.form in tables.conjunctions:
        return None
    gone: dict[int, tuple[Word, ...]] = {t.index: () for t in layout.separators_before(word.index)}
    gone[word.index] = ()
    left = Side(gone, subject=phrase, ergative=word.form != tables.relative_subject)
    resumed = {after.index: ()} if after.form in tables.restricting and after.is_a("nsubj") else {}
    pointers = {token.form for token in phrase.body} & tables.restricting
    restricts = bool(pointers) or phrase.pronoun is not None or inner.tam.aspect == "subjunctive"
    objections = frozenset({"restriction"} if restricts or resumed else ())
    cues = (f"noun={phrase.head.upos}",)
    return Break(
        after.index,
        "embedded-relative",
        "elaboration",
        inner.chunk,
        main,
        (left,),
        (Side(resumed),),
        nouns.as_written(phrase),
        cues,
        objections,
    )


def _phrase_before(word: Token, reading: Reading) -> Phrase | None:
    last = reading.layout.word_before(word.index)
    if last and last.upos == "ADP":
        last = last.parent
    return reading.phrase(last) if last and last.upos in ("NOUN", "PROPN", "PRON") else None
