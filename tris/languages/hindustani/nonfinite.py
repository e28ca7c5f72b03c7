"""Conjunctive participles and gerunds, made into finite sentences."""

from collections.abc import Iterator
from dataclasses import replace

from tris.hypothesis import Decision, Role, Word
from tris.languages.hindustani import guards, nouns, verbs
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.frames import frames
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.reading import Break, Clause, Reading, Side, step
from tris.languages.hindustani.verbs import Agreement, Tam
from tris.languages.rendering import added, words_of
from tris.syntax.spelling import fold
from tris.syntax.tree import Token

Edits = dict[int, tuple[Word, ...]]


def participle(
    chunk: Chunk, main: Clause, subject: Phrase | None, reading: Reading
) -> Break | None:
    """राम खाना खाकर सोया → राम ने खाना खाया। राम सोया।"""
    tables = reading.tables
    stem = fold(verbs.nonfinite_stem(chunk, tables)[1], tables.code)
    before = reading.tree.tokens[chunk.start - 1] if chunk.start else None
    fixed = stem in tables.fixed_participles or (
        stem in tables.fixed_after_postposition and before is not None and before.upos == "ADP"
    )
    after = reading.layout.word_from(chunk.stop)
    if fixed or not stem or after is None or after.upos == "ADP" or after.form in tables.particles:
        return None
    if not _depends_on(chunk, main, reading) or main.tam.aspect == "state":
        return None
    if not main.tam.passive and (subject is None or subject.case not in ("direct", "ergative")):
        return None
    if main.tam.passive:
        subject = None
    moved = _arguments_before(chunk, main, subject, reading)
    if _holds_relative(moved, reading):
        return None
    tam = main.tam if main.tam.aspect not in ("modal", "subjunctive") else Tam("perfective")
    left = _made_finite(chunk, main, tam, subject, reading)
    left = replace(left, edits={**left.edits, **{token.index: () for token in moved}})
    is_before = subject is not None and subject.head.index < chunk.stop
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
    rights = (right, *_with_shared_object(right, chunk, main, reading))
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


def _depends_on(chunk: Chunk, main: Clause, reading: Reading) -> bool:
    """Not on a gerund or an adjectival participle in between, which it would belong to."""
    between = [c for c in reading.chunks if chunk.start < c.start < main.chunk.start]
    return not any(c.head in chunk.head.ancestors and not c.conjunctive for c in between)


def _arguments_before(
    chunk: Chunk, main: Clause, staying: Phrase | None, reading: Reading
) -> list[Token]:
    """The main verb's arguments that stand before the non-finite one, and so must move."""
    heads = main.chunk.head.dependents("nsubj", "obj", "iobj", "xcomp")
    if main.subject and main.subject.head not in heads:
        heads.append(main.subject.head)
    has_own_object = chunk.head.dependent("obj", "compound") is not None
    takes_it = chunk.conjunctive and not has_own_object and _is_transitive(chunk, reading)
    tokens: list[Token] = []
    for head in sorted(heads, key=lambda token: token.index):
        if main.start <= head.index < chunk.start and not (staying and head is staying.head):
            if not (takes_it and head.is_a("obj")) and chunk.head not in head.subtree:
                tokens += [token for token in head.subtree if token.index < chunk.start]
    return tokens


def _holds_relative(tokens: list[Token], reading: Reading) -> bool:
    return any(token.form in reading.tables.relatives for token in tokens)


def _with_shared_object(side: Side, chunk: Chunk, main: Clause, reading: Reading) -> Iterator[Side]:
    """कविता लिखकर भेजी → कविता भेजी."""
    phrase = reading.phrase(chunk.head.dependent("obj"))
    frame = frames(reading.tables.code).get(verbs.stem_of(main.chunk.verbs[0], reading.tables))
    if phrase is None or main.chunk.head.dependent("obj", "compound", "ccomp") or not frame:
        return
    if "obj" in frame.roles and (opening := reading.layout.word_from(chunk.stop)):
        words = nouns.as_written(phrase, Role.OBJECT)
        if words[0].text == reading.tables.one:
            words = (*added(reading.tables.demonstratives[0], Role.OBJECT), *words[1:])
        edits = {opening.index: (*words, Word.of(opening))}
        yield replace(side, edits=edits, decisions=(*side.decisions, Decision("object=shared")))


def gerund(chunk: Chunk, main: Clause, subject: Phrase | None, reading: Reading) -> Break | None:
    """पुलिस के आने के बाद भीड़ चली गई → पुलिस आई। इसके बाद भीड़ चली गई।"""
    tables = reading.tables
    found = _link(chunk, reading)
    if found is None or not chunk.forms[-1].endswith(tables.infinitive[1]):
        return None
    size, connective, relation = found
    after = reading.layout.word_from(chunk.stop + size)
    own = _own_subject(chunk, reading)
    if after is None or after.index > main.chunk.start:
        return None
    if "break-at-every-gerund" not in reading.options and not _is_event(
        chunk, main, after, size, own, reading
    ):
        return None
    passive = _is_passive(chunk, reading)
    unaccusative = (
        not _is_transitive(chunk, reading) and chunk.head.dependent("compound") is not None
    )
    controlled = own is None and not passive and not (unaccusative and _host(chunk).upos == "NOUN")
    if controlled and (
        subject is None or subject.case not in ("direct", "ergative") or main.tam.passive
    ):
        if "break-at-every-gerund" not in reading.options:
            return None
    doer = subject if controlled else own
    moved = _arguments_before(chunk, main, doer, reading)
    if _holds_relative(moved, reading):
        return None
    gone: Edits = dict.fromkeys(
        [*range(chunk.stop, chunk.stop + size), *(t.index for t in moved)], ()
    )
    lefts = [
        replace(side, edits={**side.edits, **gone})
        for side in _gerund_sentences(chunk, main, doer, reading)
    ]
    later = subject is not None and subject.head.index < chunk.stop and subject.head not in moved
    again = subject if later and (controlled or main.subject is None) else None
    link = () if "verb-frames" in reading.options else added(connective, Role.LINK)
    right = Side({}, link, again, main.ergative, (step("shared-argument"),) * bool(again))
    objections = set() if main.tam.is_real else {"condition"}
    if guards.is_negated(main.chunk, reading) and relation != "contrast":
        objections.add("negation")  # the event itself may be what is denied
    if controlled:
        objections |= set(guards.on_shared_subject(main, reading))
    cues = (
        f"relation={relation}&own_subject={own is not None}",
        f"aspect={main.tam.aspect}",
        f"passive={passive}",
        f"moved={bool(moved)}",
    )
    return Break(
        after.index,
        "gerund",
        relation,
        chunk,
        main,
        tuple(lefts),
        (right,),
        words_of(moved),
        cues,
        frozenset(objections),
    )


def _link(chunk: Chunk, reading: Reading) -> tuple[int, str, str] | None:
    """The postposition's length, and the connective and relation that it becomes."""
    for size in (3, 2, 1):
        forms = tuple(reading.tree.form_at(chunk.stop + offset) for offset in range(size))
        if forms in reading.tables.gerund_links:
            return size, *reading.tables.gerund_links[forms]
    if "break-at-every-gerund" not in reading.options:
        return None
    following = reading.tree.tokens[chunk.stop :]
    size = next((n for n, token in enumerate(following) if token.upos != "ADP"), 0)
    return (size, "", "sequence") if size else None


def _is_event(
    chunk: Chunk, main: Clause, after: Token, size: int, own: Phrase | None, reading: Reading
) -> bool:
    """Not the complement of रोकना or डरना, nor part of a comparison or a noun phrase."""
    tables = reading.tables
    if (
        after.upos == "ADP"
        or after.form in tables.particles
        or not _depends_on(chunk, main, reading)
    ):
        return False
    if size > 1:
        return True
    near = reading.tree.tokens[max(main.chunk.start - 2, chunk.stop) : main.chunk.start + 1]
    governs = {verbs.stem_of(t, tables) if t.upos == "VERB" else t.form for t in near}
    has_subject = own is not None or chunk.head.dependent("compound") is not None
    return has_subject and after.form not in tables.comparing and not governs & tables.refraining


def _own_subject(chunk: Chunk, reading: Reading) -> Phrase | None:
    """A genitive or द्वारा phrase, or the bare subject of an intransitive."""
    transitive = _is_transitive(chunk, reading)
    for child in chunk.head.dependents("nsubj", "nmod", "obl", "obj"):
        phrase = reading.phrase(child)
        if phrase is None or child.index > chunk.start:
            continue
        if phrase.case == "agentive" and not _is_passive(chunk, reading):
            return phrase
        if phrase.case == "genitive" and not _belongs_to_host(phrase, chunk, reading):
            return phrase
        if phrase.case == "direct" and child.is_a("nsubj", "obj") and not transitive:
            return phrase
    return None


def _belongs_to_host(phrase: Phrase, chunk: Chunk, reading: Reading) -> bool:
    """The genitive of किले का दौरा करने is the noun's; a subject's is always के."""
    marker = phrase.tokens[-1].form
    return (
        not marker.endswith(reading.tables.perfective[1])
        and chunk.head.dependent("compound") is not None
    )


def _host(chunk: Chunk) -> Token:
    return chunk.head.dependent("compound") or chunk.head


def _is_passive(chunk: Chunk, reading: Reading) -> bool:
    return len(chunk.verbs) > 1 and verbs.tam_of(chunk, reading.tables).passive


def _gerund_sentences(
    chunk: Chunk, main: Clause, doer: Phrase | None, reading: Reading
) -> list[Side]:
    """होने is "became" or "was"."""
    event = _made_finite(chunk, main, Tam("perfective"), doer, reading)
    stem = fold(verbs.nonfinite_stem(chunk, reading.tables)[1], reading.tables.code)
    if stem != reading.tables.become or len(chunk.verbs) > 1:
        return [event]
    tense = "present" if main.tam.tense == "present" and main.tam.aspect != "perfective" else "past"
    state = _made_finite(chunk, main, Tam("state", tense), doer, reading)
    cues = (f"host={_host(chunk).upos}", f"aspect={main.tam.aspect}")
    sides = [
        replace(side, decisions=(*side.decisions, Decision(f"being={name}", cues)))
        for name, side in (("event", event), ("state", state))
    ]
    return sides[::-1] if chunk.verbs[0].is_a("cop") else sides


def _is_transitive(chunk: Chunk, reading: Reading) -> bool:
    verb, stem = verbs.nonfinite_stem(chunk, reading.tables)
    stems = [earlier.form for earlier in chunk.verbs if earlier.index < verb.index] + [stem]
    return verbs.is_transitive(stems, chunk.head.dependent("obj") is not None, reading.tables)


def _made_finite(
    chunk: Chunk, main: Clause, tam: Tam, subject: Phrase | None, reading: Reading
) -> Side:
    """With ने the verb agrees with a bare object, else with nothing; without, with the subject."""
    tables = reading.tables
    verb, stem = verbs.nonfinite_stem(chunk, tables)
    transitive, passive = _is_transitive(chunk, reading), _is_passive(chunk, reading)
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


def _object_agreement(chunk: Chunk, subject: Phrase | None, reading: Reading) -> Agreement:
    """The nearest bare noun: the noun of a compound verb, or the last of a list."""
    nouns_ = [
        child
        for child in chunk.head.dependents("obj", "compound", "nsubj")
        if child.index < chunk.start
        and child.upos in ("NOUN", "PROPN")
        and not (subject and child is subject.head)
    ]
    if not nouns_:
        return Agreement()
    objects = [noun for noun in nouns_ if noun.is_a("obj", "nsubj")]
    head = (objects or nouns_)[-1]
    last = (head.dependents("conj") or [head])[-1]
    if head.dependent("case") or last.dependent("case"):
        return Agreement()
    return Agreement(last.feats.get("Gender") == "Fem", nouns.is_plural(last, reading.tables))
