"""The generator of Bach et al. (2011): every noun phrase × verb group × noun phrase."""

import heapq
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tris.hypothesis import Analysis, Candidate, Language, Lattice, Role, Step
from tris.languages.layout import Layout, trimmed
from tris.languages.rendering import render, words_of
from tris.syntax.tree import NOMINALS, Token

_INSIDE_A_PHRASE = ("compound", "flat", "nummod", "amod", "nmod:poss", "nmod:desc", "det", "fixed")
_MODIFIERS = (*_INSIDE_A_PHRASE, "goeswith")
_NEAREST = 12  # phrases tried on each side of a verb, which keeps long sentences cheap


class Phrase(NamedTuple):
    head: Token
    tokens: tuple[Token, ...]


class Triple(NamedTuple):
    subject: Phrase
    verb: Phrase
    object: Phrase | None


def svo_lattice(analysis: Analysis, language: Language, cap: int) -> Lattice:
    """Hypotheses grow from left to right by object. The source is offered only for want of any."""
    layout = Layout(analysis.tree)
    phrases = list(noun_phrases(layout))
    verbs = list(verb_groups(layout, language))
    triples = (triple for verb in verbs for triple in _triples(verb, phrases))
    candidates = [_candidate(t, language) for t in heapq.nsmallest(cap, triples, key=_stretch)]
    if not candidates:
        return Lattice.of_choices([[analysis.unchanged]])
    places = sorted({candidate.order[0] for candidate in candidates})
    steps: list[list[Step]] = [[] for _ in places]
    for number, candidate in enumerate(candidates):
        after = places.index(candidate.order[0]) + 1
        steps[after - 1] += [Step(number, ()), *[Step(number, (after,))] * (after < len(places))]
    slots = tuple(tuple(s for later in steps[slot:] for s in later) for slot in range(len(places)))
    return Lattice(tuple(candidates), slots, len({verb.head for verb in verbs}) + 1)


def noun_phrases(layout: Layout) -> Iterator[Phrase]:
    """Each with and without the prepositional phrases that trail it."""
    for head in layout.tree.tokens:
        predicative = head.upos == "ADJ" and head.dependent("cop") is not None
        is_relative = head.feats.get("PronType") == "Rel"
        if not (head.upos in NOMINALS or predicative) or is_relative or head.is_a(*_MODIFIERS):
            continue
        if not layout.is_solid(head):
            continue
        inner = [t for child in head.dependents(*_MODIFIERS) for t in child.subtree]
        bare = [head, *inner]
        start, stop = min(t.index for t in bare), max(t.index for t in bare) + 1
        for end in dict.fromkeys([stop, *_trailing_ends(head, stop)]):
            if span := layout.span_of(layout.tree[range(start, end)]):
                yield Phrase(head, layout.tree[span])


def _trailing_ends(head: Token, stop: int) -> Iterator[int]:
    """Where the phrase ends with its own modifiers, and with its verb's later ones too."""
    own = head.dependents("nmod", "obl", "conj")
    of_verb = head.parent.dependents("obl") if head.parent and head.is_a("obj", "obl") else []
    for modifiers in (own, of_verb):
        for modifier in modifiers:
            if 0 <= modifier.subtree[0].index - stop <= 1 and not _is_clause(modifier):
                clause = next((t for t in modifier.subtree if _is_clause(t)), None)
                stop = max(
                    stop, clause.subtree[0].index if clause else modifier.subtree[-1].index + 1
                )
        yield stop


def _is_clause(token: Token) -> bool:
    verbal = token.upos == "VERB" and not token.is_a("amod", "case")
    return verbal or token.dependent("cop") is not None or token.is_a("appos")


def verb_groups(layout: Layout, language: Language) -> Iterator[Phrase]:
    """A verb with its auxiliaries, alone and with its preposition: "comes from"."""
    for head in layout.tree.tokens:
        helpers = head.dependents("aux", "cop", "compound:prt")
        verbal = head.upos == "VERB" and not head.is_a("amod", "case", "compound")
        if not (verbal or head.dependent("cop")) or not layout.is_solid(head):
            continue
        negations = [t for t in head.dependents("advmod") if language.is_negation(t)]
        group = sorted([*helpers, *negations, *[head] * verbal], key=lambda token: token.index)
        yield Phrase(head, tuple(group))
        objects = [t for t in (head, *head.dependents("obl")) if t.index >= head.index]
        if preposition := next((c for t in objects for c in t.dependents("case")), None):
            yield Phrase(head, (*group, preposition))


def _triples(verb: Phrase, phrases: list[Phrase]) -> Iterator[Triple]:
    apart = [phrase for phrase in phrases if not set(phrase.tokens) & set(verb.tokens)]
    near = heapq.nsmallest(2 * _NEAREST, apart, key=lambda p: _distance(p.head, verb.head))
    needs_object = verb.tokens[-1].is_a("case") or verb.head not in verb.tokens
    objects: list[Phrase | None] = [*near] if needs_object else [*near, None]
    for subject, object_ in product(near, objects):
        if object_ is None or not _overlap(subject, object_):
            yield Triple(subject, verb, object_)


def _overlap(a: Phrase, b: Phrase) -> bool:
    return a.tokens[0].index <= b.tokens[-1].index and b.tokens[0].index <= a.tokens[-1].index


def _distance(a: Token, b: Token) -> int:
    return len({a, *a.ancestors} ^ {b, *b.ancestors})


def _stretch(triple: Triple) -> int:
    """The cap keeps triples that are close in the tree and in the source's order."""
    subject, verb, object_ = triple
    stretch = _distance(subject.head, verb.head) + 2 * (subject.head.index > verb.head.index)
    if object_ is None:
        return stretch + 1
    return stretch + _distance(object_.head, verb.head) + 3 * (object_.head.index < verb.head.index)


def _candidate(triple: Triple, language: Language) -> Candidate:
    subject, verb, object_ = triple
    words = language.finish(
        (
            *trimmed(words_of(subject.tokens, Role.SUBJECT)),
            *words_of(verb.tokens, Role.VERB),
            *words_of(object_.tokens if object_ else ()),
        )
    )
    own = frozenset(word.token.index for word in words if word.token)
    head = object_.head if object_ else None
    order = ((head or verb.head).index,)
    return Candidate(render(words), words, "svo", subject.head, verb.head, head, own, order)
