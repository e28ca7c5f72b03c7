"""Whether a sentence is well formed, and what complexity is left in it."""

from collections.abc import Sequence
from itertools import pairwise

from tris.features.source import Source
from tris.hypothesis import Candidate, Role
from tris.syntax.tree import Token

_FUNCTION_WORDS = ("ADP", "DET", "CCONJ", "SCONJ")

REASONS = {
    "subject_crosses_clause": "A subject fetched from another clause may be the wrong one.",
    "object_crosses_clause": "An object fetched from another clause is nearly always wrong.",
    "lone_pronoun_subject": "A pronoun may lose its antecedent in a split.",
    "lone_pronoun_object": "A pronoun alone says little.",
    "name_subject": "A name is clear wherever it is repeated.",
    "prepositional_subject": "A noun inside a prepositional phrase seldom is the topic.",
    "object_as_subject": "A former object as subject shifts the topic.",
    "no_subject": "Only a command may lack a subject.",
    "no_object": "A bare subject and verb may have lost something.",
    "agreement": "Subject and verb visibly agree.",
    "disagreement": "A clash of number betrays the wrong subject.",
    "no_finite_verb": "A sentence needs a finite verb.",
    "passive": "Passives are harder, and auxiliaries may be borrowed wrongly.",
    "copular": "Copular sentences are the plainest kind.",
    "negated": "A negation's reach can change in a split.",
    "subject_after_verb": "A subject taken from after the verb reverses the source's order.",
    "subject_verb_gap": "The further back the subject, the likelier a nearer one is meant.",
    "verb_object_gap": "An object far from its verb is likelier another verb's.",
    "subject_keeps_preposition": "A prepositional phrase stays with the subject it describes.",
    "subject_loses_preposition": "The subject is parted from its prepositional phrase.",
    "verb_loses_preposition": "The verb is parted from its prepositional phrase.",
    "opens_with_conjunction": "A sentence that opens with a conjunction leans on the last.",
    "ends_in_function_word": "A closing preposition or article marks a bad cut.",
    "extra_finite_verbs": "Each further finite verb is another statement.",
    "holds_coordination": "Coordinated clauses or verbs are left unsplit.",
    "holds_relative": "A relative clause is left in place.",
    "holds_adverbial": "An adverbial clause is left in place.",
    "holds_apposition": "An apposition is left in place.",
    "holds_participle": "A non-finite clause on a noun is left in place.",
    "holds_complement": "A reported clause is left under its verb.",
    "holds_juxtaposition": "Clauses joined by punctuation alone are left unsplit.",
    "same_subject_again": "A run of sentences on one subject is easy to follow.",
}


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    language = source.language
    words = [token for token in candidate.tokens if token.is_word]
    verbs = candidate.parts[Role.VERB]
    finite = sum(map(language.is_finite, words))
    made_finite = any(w.token is None or w.text.lower() != w.token.text.lower() for w in verbs)
    agrees = language.agrees(candidate)
    return {
        "no_subject": not candidate.parts[Role.SUBJECT],
        "no_object": not candidate.parts[Role.OBJECT],
        "agreement": agrees is True,
        "disagreement": agrees is False,
        "no_finite_verb": not finite and not made_finite,
        "extra_finite_verbs": max(0, finite + made_finite - 1),
        "passive": any(word.token and word.token.deprel == "aux:pass" for word in verbs),
        "copular": any(word.token and word.token.is_a("cop") for word in verbs),
        "negated": any(map(language.is_negation, words)),
        "opens_with_conjunction": bool(words) and words[0].upos in ("CCONJ", "SCONJ"),
        "ends_in_function_word": bool(words) and words[-1].upos in _FUNCTION_WORDS,
        **_of_subject(source, candidate),
        **_of_object(source, candidate),
        **_still_embedded(source, candidate, words),
    }


def _of_subject(source: Source, candidate: Candidate) -> dict[str, float]:
    subject, verb = candidate.subject, candidate.verb
    if subject is None or verb is None:
        return {}
    phrases = [m.index in candidate.covered for m in subject.dependents("nmod") if _is_phrase(m)]
    return {
        "subject_crosses_clause": source.clause_of(subject) is not source.clause_of(verb),
        "lone_pronoun_subject": subject.upos == "PRON" and len(candidate.parts[Role.SUBJECT]) == 1,
        "name_subject": subject.upos == "PROPN",
        "prepositional_subject": subject.is_a("obl", "nmod"),
        "object_as_subject": subject.is_a("obj", "iobj"),
        "subject_after_verb": subject.index > verb.index,
        "subject_verb_gap": _gap(subject, verb),
        "subject_keeps_preposition": any(phrases),
        "subject_loses_preposition": not all(phrases),
    }


def _of_object(source: Source, candidate: Candidate) -> dict[str, float]:
    object_, verb = candidate.object, candidate.verb
    if verb is None:
        return {}
    lost = any(m.index not in candidate.covered for m in verb.dependents("obl"))
    if object_ is None:
        return {"verb_loses_preposition": lost}
    elsewhere = source.clause_of(object_) is not source.clause_of(verb)
    return {
        "verb_loses_preposition": lost,
        "object_crosses_clause": elsewhere and object_.parent is not verb,
        "lone_pronoun_object": object_.upos == "PRON" and len(candidate.parts[Role.OBJECT]) == 1,
        "verb_object_gap": _gap(verb, object_),
    }


def _is_phrase(modifier: Token) -> bool:
    return modifier.deprel == "nmod" and modifier.dependent("case") is not None


def _gap(a: Token, b: Token) -> float:
    """Grows ever more slowly: twenty words are little worse than ten."""
    return float(abs(a.index - b.index) ** 0.5)


def _still_embedded(source: Source, candidate: Candidate, words: list[Token]) -> dict[str, float]:
    inner = [t for t in words if t is not candidate.verb and t.row.head in candidate.covered]
    clauses = [token.deprel for token in inner if token in source.predicates]
    return {
        "holds_coordination": clauses.count("conj"),
        "holds_relative": clauses.count("acl:relcl") + clauses.count("advcl:relcl"),
        "holds_adverbial": clauses.count("advcl"),
        "holds_participle": clauses.count("acl"),
        "holds_complement": clauses.count("ccomp"),
        "holds_juxtaposition": clauses.count("parataxis"),
        "holds_apposition": sum(token.udeprel == "appos" for token in inner),
    }


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    pairs = pairwise(candidate.subject for candidate in candidates)
    return {"same_subject_again": sum(a is b and a is not None for a, b in pairs)}
