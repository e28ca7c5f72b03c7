"""What a hypothesis keeps of the source, what it drops, and what it says twice."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from tris.features.source import Source
from tris.hypothesis import Candidate
from tris.syntax.tree import NOMINALS, Token

_KINDS: dict[str, Callable[[Source, Token], bool]] = {
    "noun_phrases": lambda _, t: t.upos in NOMINALS and not t.is_a("compound", "flat", "nummod"),
    "verbs": lambda source, t: t in source.predicates,
    "content_words": lambda _, t: t.is_content,
    "function_words": lambda _, t: t.is_word and not t.is_content,
    "names": lambda _, t: t.upos == "PROPN",
    "numbers": lambda _, t: t.upos == "NUM",
}

REASONS = {
    **{f"dropped_{kind}": f"Lost {kind.replace('_', ' ')} are lost meaning." for kind in _KINDS},
    **{
        f"repeated_{kind}": f"Repeated {kind.replace('_', ' ')} cost reading time."
        for kind in _KINDS
    },
    "covered_noun_phrases": "The share of the source's participants that are mentioned.",
    "covered_verbs": "The share of the source's events that are told.",
    "covered_words": "The share of the source's words that survive.",
    "dropped_negations": "A lost negation reverses the meaning.",
    "dropped_connectives": "A lost connective loosens the argument.",
    "repeated_sentences": "Saying one predicate twice adds nothing.",
    "word_edits": "Edit distance in words: how far the hypothesis strays.",
    "character_edits": "Edit distance in characters, as a share of the source.",
    "length_ratio": "Much longer than the source is padding; much shorter, loss.",
    "kept_bigrams": "The share of word pairs that stay together, a sign of fluency.",
    "jumps": "Each seam between distant words can be ungrammatical.",
    "reordered_sentences": "Sentences against the source's order can mislead about time.",
    "own_words": "Words that a sentence stands for, which guides the search to cover the source.",
}


def _mask(indices: Sequence[int] | frozenset[int]) -> int:
    return sum(1 << index for index in indices)


def _masks_of_kinds(source: Source) -> dict[str, int]:
    tokens = source.tree.tokens
    masks = {
        kind: _mask([t.index for t in tokens if is_(source, t)]) for kind, is_ in _KINDS.items()
    }
    masks["negations"] = _mask([t.index for t in tokens if source.language.is_negation(t)])
    masks["connectives"] = _mask([t.index for t in tokens if t.is_a("cc", "mark")])
    return masks


def _covered(source: Source, candidate: Candidate) -> int:
    return _mask(candidate.covered)


def _bigrams(source: Source, candidate: Candidate) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(candidate.terms))


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    words = [token.index for token in candidate.tokens if token.is_word]
    return {
        "jumps": sum(not 0 < b - a <= 2 for a, b in pairwise(words)),
        "own_words": sum(index in candidate.own for index in words),
    }


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    kinds = source.once(_masks_of_kinds)
    covered = repeated = 0
    for candidate in candidates:
        mask = source.once(_covered, candidate)
        repeated |= covered & mask
        covered |= mask
    values: dict[str, float] = {}
    for kind, mask in kinds.items():
        values[f"dropped_{kind}"] = (mask & ~covered).bit_count()
        if kind in _KINDS:
            values[f"repeated_{kind}"] = (mask & repeated).bit_count()
    words = kinds["content_words"] | kinds["function_words"]
    for kind, mask in (
        ("noun_phrases", kinds["noun_phrases"]),
        ("verbs", kinds["verbs"]),
        ("words", words),
    ):
        values[f"covered_{kind}"] = (mask & covered).bit_count() / max(mask.bit_count(), 1)
    verbs = [candidate.verb.index for candidate in candidates if candidate.verb]
    values["repeated_sentences"] = len(verbs) - len(set(verbs))
    values["reordered_sentences"] = sum(a > b for a, b in pairwise(verbs))
    return values | _likeness(source, candidates)


def _likeness(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    original = source.unchanged
    terms = [term for candidate in candidates for term in candidate.terms]
    text = " ".join(candidate.text for candidate in candidates)
    bigrams = source.once(_bigrams, original)
    kept = bigrams & frozenset().union(*(source.once(_bigrams, c) for c in candidates))
    return {
        "word_edits": Levenshtein.distance(original.terms, terms),
        "character_edits": Levenshtein.distance(original.text, text) / max(len(original.text), 1),
        "length_ratio": len(terms) / max(len(original.terms), 1),
        "kept_bigrams": len(kept) / max(len(bigrams), 1),
    }
