"""How a sentence's subject, verb and object are related in the source's tree."""

from tris.features.source import Source
from tris.hypothesis import Candidate, Role
from tris.syntax.tree import Token

_PAIRS = {
    "subject_verb": (Role.SUBJECT, Role.VERB),
    "verb_object": (Role.VERB, Role.OBJECT),
    "subject_object": (Role.SUBJECT, Role.OBJECT),
}
_VERB_RELATIONS = {
    "root": "verb_is_root",
    "conj": "verb_is_conjunct",
    "advcl": "verb_is_adverbial",
    "acl": "verb_modifies_noun",
    "parataxis": "verb_is_juxtaposed",
    "appos": "predicate_is_apposition",
}

REASONS = {
    "own_subject": "The parser gave the verb this subject.",
    "own_passive_subject": "The parser gave the verb this subject, as the one acted on.",
    "shared_subject": "A coordinated verb shares the first verb's subject.",
    "controlling_subject": "A subordinate verb often takes the main clause's subject.",
    "antecedent_subject": "A clause on a noun is about that noun.",
    "unrelated_subject": "Nothing in the tree makes this the subject.",
    "displaced_subject": "The verb has a full subject of its own, and this is another.",
    "direct_object": "The parser gave the verb this object.",
    "prepositional_object": "The object is tied to the verb by a preposition.",
    "copular_object": "The object is what a copula predicates.",
    "clausal_object": "The object is a clause that the verb needs.",
    "unrelated_object": "Nothing in the tree makes this the object.",
    "subject_heads_object": "An object that hangs on the subject describes it.",
    "verb_is_root": "The main verb states the main fact.",
    "verb_is_conjunct": "A coordinated verb states a fact of equal rank.",
    "verb_is_adverbial": "An adverbial clause may or may not be asserted.",
    "verb_modifies_noun": "A clause on a noun may only be saying which one.",
    "verb_is_juxtaposed": "A juxtaposed clause is independent already.",
    "predicate_is_apposition": "An apposition is a statement without its verb.",
    "verb_depth": "The deeper a clause, the likelier a parser error or a hidden scope.",
    "subject_depth": "A deep noun is seldom what a clause is about.",
    "detached_words": "Words whose head is elsewhere suggest a stitched sentence.",
    "lost_arguments": "A verb that loses its object says something else.",
    "lost_modifiers": "A noun that loses its modifiers may be harder to identify.",
    "lost_function_words": "A word that loses its article or auxiliary is ungrammatical.",
    **{
        f"least_distance_{pair}": "Parts that touch in the tree belong together." for pair in _PAIRS
    },
    **{f"greatest_distance_{pair}": "Far-flung parts make a tangled sentence." for pair in _PAIRS},
}


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    values = _distances(source, candidate) | _broken_arcs(candidate)
    subject, verb, object_ = candidate.subject, candidate.verb, candidate.object
    if verb is None:
        return values
    values["verb_depth"] = len(verb.ancestors)
    if relation := _VERB_RELATIONS.get(verb.udeprel):
        values[relation] = 1
    if subject is not None:
        own = verb.dependent("nsubj", "csubj", "expl")
        values[_subject_relation(subject, verb)] = 1
        values["subject_depth"] = len(subject.ancestors)
        values["displaced_subject"] = own not in (None, subject) and own.upos != "PRON"
    if object_ is not None:
        values[_object_relation(object_, verb)] = 1
        values["subject_heads_object"] = subject is not None and object_.parent is subject
    return values


def _subject_relation(subject: Token, verb: Token) -> str:
    if subject.is_a("nsubj", "csubj", "expl"):
        if subject.parent is verb:
            return "own_passive_subject" if subject.deprel.endswith("pass") else "own_subject"
        if subject.parent in verb.ancestors and verb.parent is not subject:
            return "shared_subject" if verb.is_a("conj") else "controlling_subject"
    return "antecedent_subject" if subject in verb.ancestors[:2] else "unrelated_subject"


def _object_relation(object_: Token, verb: Token) -> str:
    if object_ is verb:
        return "copular_object"
    if object_.parent is not verb:
        return "unrelated_object"
    if object_.is_a("ccomp", "xcomp"):
        return "clausal_object"
    return "direct_object" if object_.is_a("obj", "iobj") else "prepositional_object"


def _distances(source: Source, candidate: Candidate) -> dict[str, float]:
    parts = candidate.parts
    indices = {
        role: [word.token.index for word in parts[role] if word.token]
        for role in (Role.SUBJECT, Role.VERB, Role.OBJECT)
    }
    values: dict[str, float] = {}
    for pair, (a, b) in _PAIRS.items():
        if indices[a] and indices[b]:
            block = source.distances.take(indices[a], 0).take(indices[b], 1).ravel().tolist()
            values[f"least_distance_{pair}"] = min(block)
            values[f"greatest_distance_{pair}"] = max(block)
    return values


def _broken_arcs(candidate: Candidate) -> dict[str, float]:
    covered = candidate.covered
    words = [token for token in candidate.tokens if token.is_word]
    lost = [c.udeprel for token in words for c in token.children if c.index not in covered]
    return {
        "detached_words": sum(t.row.head >= 0 and t.row.head not in covered for t in words),
        "lost_arguments": sum(r in ("obj", "iobj", "ccomp", "xcomp") for r in lost),
        "lost_modifiers": sum(r in ("nmod", "amod", "compound", "nummod") for r in lost),
        "lost_function_words": sum(r in ("det", "aux", "cop") for r in lost),
    }
