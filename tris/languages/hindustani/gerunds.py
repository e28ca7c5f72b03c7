"""The gerund handler: a gerund and its postposition become a sentence and a connective."""

from dataclasses import replace

from tris.hypothesis import Decision, Role
from tris.languages.hindustani import guards, verbs
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.nonfinite import (
    Edits,
    arguments_before,
    depends_on,
    holds_relative,
    is_marker,
    is_passive,
    is_transitive,
    made_finite,
)
from tris.languages.hindustani.nouns import Phrase
from tris.languages.hindustani.reading import Break, Clause, Reading, Side, step
from tris.languages.hindustani.verbs import Tam
from tris.languages.rendering import added, words_of
from tris.syntax.spelling import fold
from tris.syntax.tree import Token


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
    if reading.forms(main.start, main.chunk.start).count(tables.ergative) > 1:
        return None
    if "break-at-every-gerund" not in reading.options and not _is_event(
        chunk, main, after, size, own, reading
    ):
        return None
    passive = is_passive(chunk, reading)
    unaccusative = (
        not is_transitive(chunk, reading) and chunk.head.dependent("compound") is not None
    )
    controlled = own is None and not passive and not (unaccusative and _host(chunk).upos == "NOUN")
    if controlled and not _could_do(subject, chunk, main, reading):
        if "break-at-every-gerund" not in reading.options:
            return None
    doer = subject if controlled else own
    moved = arguments_before(chunk, main, doer, reading)
    if holds_relative(moved, reading):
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


def _could_do(subject: Phrase | None, chunk: Chunk, main: Clause, reading: Reading) -> bool:
    """Whether the main subject is the gerund's. In दवा लेने से बुखार उतरा it is not."""
    if subject is None or subject.case not in ("direct", "ergative") or main.tam.passive:
        return False
    if subject.head.index > chunk.start and chunk.verbs[0].lemma.startswith(reading.tables.become):
        return False
    acts = subject.case == "ergative" or subject.head.upos in ("PROPN", "PRON")
    return acts or subject.head.index < chunk.start or not is_transitive(chunk, reading)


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
    if is_marker(after, reading) or not depends_on(chunk, main, reading):
        return False
    if own is None and chunk.verbs[0].is_a("cop") and main.subject is None:
        return False
    if size > 1:
        return True
    near = reading.tree.tokens[max(main.chunk.start - 2, chunk.stop) : main.chunk.start + 1]
    governs = {verbs.stem_of(t, tables) if t.upos == "VERB" else t.form for t in near}
    happens = chunk.head.dependent("compound") is not None and not is_transitive(chunk, reading)
    has_subject = own is not None or happens
    return has_subject and after.form not in tables.comparing and not governs & tables.refraining


def _own_subject(chunk: Chunk, reading: Reading) -> Phrase | None:
    """A genitive or द्वारा phrase, or the bare subject of an intransitive."""
    transitive = is_transitive(chunk, reading)
    for child in chunk.head.dependents("nsubj", "nmod", "obl", "obj"):
        phrase = reading.phrase(child)
        if phrase is None or child.index > chunk.start:
            continue
        if phrase.case == "agentive" and not is_passive(chunk, reading):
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


def _gerund_sentences(
    chunk: Chunk, main: Clause, doer: Phrase | None, reading: Reading
) -> list[Side]:
    """होने is "became" or "was"."""
    event = made_finite(chunk, main, Tam("perfective"), doer, reading)
    stem = fold(verbs.nonfinite_stem(chunk, reading.tables)[1], reading.tables.code)
    if stem != reading.tables.become or len(chunk.verbs) > 1:
        return [event]
    tense = "present" if main.tam.tense == "present" and main.tam.aspect != "perfective" else "past"
    state = made_finite(chunk, main, Tam("state", tense), doer, reading)
    cues = (f"host={_host(chunk).upos}", f"aspect={main.tam.aspect}")
    sides = [
        replace(side, decisions=(*side.decisions, Decision(f"being={name}", cues)))
        for name, side in (("event", event), ("state", state))
    ]
    return sides[::-1] if chunk.verbs[0].is_a("cop") else sides
