"""The shape of the tables in which Hindi and Urdu differ. The grammar reads nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tris.syntax.spelling import fold

Words = frozenset[str]
# Masculine singular, masculine plural, feminine singular, feminine plural.
Four = tuple[str, ...]


class Pronoun(NamedTuple):
    direct: str
    ergative: str
    genitives: tuple[str, ...]
    plural: bool
    person: int


class Ending(NamedTuple):
    """How a noun of this gender and number ends, alone and before a postposition."""

    feminine: bool
    plural: bool
    direct: str
    oblique: str


@dataclass(frozen=True)
class Tables:
    """Words to look for are folded; words to write are as they are spelt."""

    code: str
    stop: str
    # Conjunctions and scope
    conjunctions: Mapping[str, str]  # to "addition", "contrast", "cause" or "result"
    but: str
    alternatives: Words
    complementiser: str
    conditions: Words
    then: Words
    purposes: Words
    concessions: Words
    reasons: Words
    question_words: Words  # at the start
    asking: Words  # anywhere
    without: Words
    negations: Words
    negation: str
    weak_negation: str
    only: Words
    few: Words
    particles: Words
    sources: Words
    hedges: Words
    openers: frozenset[tuple[str, ...]]  # they stand before a repeated subject
    plain_reports: Words
    believe: str
    doubts: Words
    # Relative clauses
    relatives: Mapping[str, tuple[str, str]]  # to the near and the far demonstrative
    relative_subject: str
    demonstratives: tuple[str, str]  # singular and plural
    restricting: Words
    one: str
    # Nouns
    ergative: str
    accusative: str
    genitives: Words
    agentive: Words
    pronouns: tuple[Pronoun, ...]
    noun_endings: tuple[Ending, ...]
    invariant_nouns: Words
    oblique_determiners: Mapping[str, str]
    # Verbs
    vowels: str
    infinitive: tuple[str, ...]  # direct, oblique, feminine
    conjunctive: tuple[str, ...]
    imperfective: Four
    perfective: Four
    perfective_after_vowel: Four
    irregular_perfectives: Mapping[str, Four]
    subjunctive: Four  # third singular, plural, first singular, second plural
    subjunctive_after_vowel: Four
    irregular_subjunctives: Mapping[str, Four]
    future: Four
    future_pattern: str
    bound_stems: Mapping[str, str]  # a stem alone, and as it is spelt before an ending
    present: Four  # as for the subjunctive
    past: Four
    progressive: Four
    obligation: Words
    go: str
    walk: str  # चला गया looks like a passive, and is none
    become: str
    do: str
    can: str
    vectors: Words  # after a bare stem they make one verb with it: कर दिया
    never_ergative: Words
    fixed_participles: Words
    fixed_after_postposition: Words
    fixed_after_noun: frozenset[tuple[str, ...]]
    gerund_links: Mapping[tuple[str, ...], tuple[str, str]]  # to a connective and a relation
    refraining: Words
    comparing: Words


def words(text: str, code: str) -> Words:
    return frozenset(fold(text, code).split())


def four(text: str) -> Four:
    return tuple(part.strip() for part in text.split(","))


def grouped(code: str, **groups: str) -> dict[str, str]:
    return {word: name for name, text in groups.items() for word in words(text, code)}


def rows(text: str) -> list[list[str]]:
    """Rows parted by semicolons, and cells by commas."""
    return [[cell.strip() for cell in row.split(",")] for row in text.split(";")]


def phrases(text: str, code: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(phrase.split()) for phrase in fold(text, code).split(","))


def pronouns(text: str, code: str) -> tuple[Pronoun, ...]:
    return tuple(
        Pronoun(direct, ergative, tuple(fold(genitives, code).split()), number == "pl", int(person))
        for direct, ergative, genitives, number, person in rows(text)
    )


def endings(text: str) -> tuple[Ending, ...]:
    return tuple(Ending(kind[0] == "f", kind[1] == "p", a, b) for kind, a, b in rows(text))


def links(text: str, code: str) -> dict[tuple[str, ...], tuple[str, str]]:
    return {tuple(fold(key, code).split()): (link, kind) for key, link, kind in rows(text)}
