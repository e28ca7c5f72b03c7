"""What participles and gerunds share: their place in the clause, and how they are made finite."""

from tris.hypothesis import Role, Word
from tris.languages.hindustani import nouns, verbs
from tris.languages.hindustani.chunks import Chunk, Kind
from tris.languages.hindustani.frames import frames
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.reading import Clause, Reading, Side, step
from tris.languages.hindustani.verbs import Agreement, Tam
from tris.languages.rendering import added, words_of
from tris.syntax.spelling import fold
from tris.syntax.tree import Token

Edits = dict[int, tuple[Word, ...]]


def is_marker(word: Token, reading: Reading) -> bool:
    """अंदर and बाहर are postpositions only after a noun."""
    is_postposition = word.upos == "ADP" and not word.is_a("obl", "advmod")
    return is_postposition or word.form in reading.tables.particles


def _from_frame(chunk: Chunk, main: Clause, reading: Reading) -> list[Word]:
    """Soni et al. (2013): roles that the verb's frame has and its clause lacks come from the main
    clause, with the frame's postpositions."""
    stem = fold(verbs.nonfinite_stem(chunk, reading.tables)[1], reading.tables.code)
    frame = frames(reading.tables.code).get(stem)
    if frame is None or "verb-frames" not in reading.options or chunk.head.dependent("compound"):
        return []
    words: list[Word] = []
    for role, postposition in frame.roles.items():
        phrase = reading.phrase(main.chunk.head.dependent(role))
        if phrase and role != "nsubj" and not chunk.head.dependent(role):
            words += [*words_of(phrase.body), *added(postposition, Role.OBJECT)]
    return words


def depends_on(chunk: Chunk, main: Clause, reading: Reading) -> bool:
    """Not on a gerund or an adjectival participle in between, which it would belong to."""
    between = [c for c in reading.chunks if chunk.start < c.start < main.chunk.start]
    if chunk.conjunctive and any(c.kind is Kind.GERUND for c in between):
        return False  # अभ्यास कर नाम कमाने को कहा: parsers seldom see that it is the gerund's
    return not any(c.head in chunk.head.ancestors and not c.conjunctive for c in between)


def arguments_before(
    chunk: Chunk, main: Clause, staying: Phrase | None, reading: Reading
) -> list[Token]:
    """The main verb's arguments that stand before the non-finite one, and so must move."""
    heads = main.chunk.head.dependents("nsubj", "obj", "iobj", "xcomp")
    if main.subject and main.subject.head not in heads:
        heads.append(main.subject.head)
    has_own_object = chunk.head.dependent("obj", "compound") is not None
    takes_it = chunk.conjunctive and not has_own_object and is_transitive(chunk, reading)
    tokens: list[Token] = []
    for head in sorted(heads, key=lambda token: token.index):
        if main.start <= head.index < chunk.start and not (staying and head is staying.head):
            if not (takes_it and head.is_a("obj")) and chunk.head not in head.subtree:
                tokens += [token for token in head.subtree if token.index < chunk.start]
    return tokens


def holds_relative(tokens: list[Token], reading: Reading) -> bool:
    return any(token.form in reading.tables.relatives for token in tokens)


def is_passive(chunk: Chunk, reading: Reading) -> bool:
    return len(chunk.verbs) > 1 and verbs.tam_of(chunk, reading.tables).passive


def is_transitive(chunk: Chunk, reading: Reading) -> bool:
    verb, stem = verbs.nonfinite_stem(chunk, reading.tables)
    stems = [earlier.form for earlier in chunk.verbs if earlier.index < verb.index] + [stem]
    return verbs.is_transitive(stems, chunk.head.dependent("obj") is not None, reading.tables)


def made_finite(
    chunk: Chunk, main: Clause, tam: Tam, subject: Phrase | None, reading: Reading
) -> Side:
    """With ने the verb agrees with a bare object, else with nothing; without, with the subject."""
    tables = reading.tables
    verb, stem = verbs.nonfinite_stem(chunk, tables)
    transitive, passive = is_transitive(chunk, reading), is_passive(chunk, reading)
    tam = tam._replace(passive=tam.passive and transitive)
    ergative = transitive and tam.aspect == "perfective" and not tam.passive
    by_object = ergative or tam.passive or passive
    agreement = (
        _object_agreement(chunk, subject, reading)
        if by_object or subject is None
        else subject.agreement
    )
    edits: Edits = {later.index: () for later in chunk.verbs if later.index > verb.index}
    if "no-tam" in reading.options:
        return Side({}, subject=subject, ergative=ergative)
    first, *rest = verbs.inflected(stem, tam, agreement, tables)
    edits[verb.index] = (Word(first, verb, Role.VERB), *added(" ".join(rest), Role.VERB))
    if passive:
        done = chunk.verbs[0]
        form = verbs.perfectives(verbs.stem_of(done, tables), tables)[min(agreement.cell, 2)]
        edits[done.index] = (Word(form, done, Role.VERB),)
    if filled := _from_frame(chunk, main, reading):
        edits[chunk.start] = (*filled, *edits.get(chunk.start, words_of(chunk.verbs[:1])))
    before = chunk.verbs[0].previous
    if before and before.form == tables.weak_negation:
        edits[before.index] = (Word(tables.negation, before),)
    return Side(edits, subject=subject, ergative=ergative, decisions=(step("tam"),))


def _is_in(token: Token, phrase: Phrase | None) -> bool:
    return phrase is not None and token in phrase.tokens


def _object_agreement(chunk: Chunk, subject: Phrase | None, reading: Reading) -> Agreement:
    """The nearest bare noun: the noun of a compound verb, or the last of a list."""
    nouns_ = [
        child
        for child in chunk.head.dependents("obj", "compound", "nsubj")
        if child.index < chunk.start
        and child.upos in ("NOUN", "PROPN")
        and not (subject and child is subject.head)
    ]
    before = chunk.verbs[0].previous
    if not nouns_ and before and before.upos == "NOUN" and not _is_in(before, subject):
        nouns_ = [before]
    if not nouns_:
        return Agreement()
    objects = [noun for noun in nouns_ if noun.is_a("obj", "nsubj")]
    head = (objects or nouns_)[-1]
    last = (head.dependents("conj") or [head])[-1]
    following = head.tree.form_at(head.subtree[-1].index + 1)
    if head.dependent("case") or last.dependent("case") or following == reading.tables.accusative:
        return Agreement()
    return Agreement(last.feats.get("Gender") == "Fem", nouns.is_plural(last, reading.tables))
