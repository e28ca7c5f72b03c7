"""A sentence as a row of finite clauses, and the places where it could break."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tris.hypothesis import Decision, Word
from tris.languages.hindustani import verbs
from tris.languages.hindustani.chunks import Chunk, Kind, verb_chunks
from tris.languages.hindustani.nouns import Phrase, noun_phrase
from tris.languages.hindustani.tables import Tables
from tris.languages.layout import Layout
from tris.syntax.tree import Token, Tree

Edits = Mapping[int, tuple[Word, ...]]


@dataclass(frozen=True, eq=False)
class Clause:
    """From the end of the last finite verb to the end of this one."""

    start: int
    chunk: Chunk
    tam: verbs.Tam
    subject: Phrase | None
    transitive: bool

    @property
    def ergative(self) -> bool:
        return self.transitive and self.tam.aspect == "perfective" and not self.tam.passive

    @property
    def is_active(self) -> bool:
        """A transitive verb whose doer is bare or has ने."""
        return self.transitive and not self.tam.passive and self.tam.aspect != "modal"


@dataclass(frozen=True)
class Side:
    """One way to word the sentence on one side of a break.

    `subject` must appear in that sentence, with ने if `ergative`.
    """

    edits: Edits = field(default_factory=dict)
    before: tuple[Word, ...] = ()
    subject: Phrase | None = None
    ergative: bool = False
    decisions: tuple[Decision, ...] = ()


@dataclass(frozen=True, eq=False)
class Break:
    """A new sentence may start at token `position`. The first of each side is the rules' own.

    `moved` are words from before the break that belong to the sentence after it.
    """

    position: int
    rule: str
    relation: str
    ends: Chunk
    opens: Clause
    lefts: tuple[Side, ...] = (Side(),)
    rights: tuple[Side, ...] = (Side(),)
    moved: tuple[Word, ...] = ()
    cues: tuple[str, ...] = ()
    objections: frozenset[str] = frozenset()
    by_rule: bool = True

    @property
    def is_inside_clause(self) -> bool:
        return self.ends.kind is not Kind.FINITE or self.rule == "embedded-relative"


def step(name: str) -> Decision:
    """Marks a step of the rule system that went into a sentence."""
    return Decision(f"step={name}")


class Reading:
    def __init__(self, tree: Tree, tables: Tables, options: frozenset[str]) -> None:
        self.tree, self.tables, self.options = tree, tables, options
        self.layout = Layout(tree)
        self.chunks = [c for c in verb_chunks(tree, tables) if self.layout.is_solid(c.verbs[0])]
        self.clauses: list[Clause] = []
        for chunk in self.chunks:
            if chunk.kind is Kind.FINITE:
                start = self.clauses[-1].chunk.stop if self.clauses else 0
                self.clauses.append(self._clause(start, chunk))

    def phrase(self, head: Token | None) -> Phrase | None:
        return noun_phrase(head, self.layout, self.tables) if head else None

    def forms(self, start: int, stop: int) -> list[str]:
        return [t.form for t in self.tree.tokens[start:stop] if self.layout.is_solid(t)]

    def _clause(self, start: int, chunk: Chunk) -> Clause:
        tables = self.tables
        tam = verbs.tam_of(chunk, tables)
        stems = [verbs.stem_of(v, tables) for v in chunk.verbs if not _is_tense(v, tables)]
        has_object = chunk.head.dependent("obj") is not None
        transitive = bool(stems) and verbs.is_transitive(stems, has_object, tables)
        clause = Clause(start, chunk, tam, None, transitive)
        subject = self._subject(clause)
        if subject and subject.case == "direct" and not clause.ergative:
            feminine, plural = verbs.shown_agreement(chunk, tables)  # surer than the tagger
            agreement = subject.agreement._replace(
                feminine=subject.agreement.feminine if feminine is None else feminine,
                plural=subject.agreement.plural if plural is None else plural,
            )
            subject = replace(subject, agreement=agreement)
        return replace(clause, subject=subject)

    def _subject(self, clause: Clause) -> Phrase | None:
        """ने marks a subject whatever the parser says; without it, a perfective has none."""
        chunk = clause.chunk
        for token in self.tree.tokens[clause.start : chunk.start]:
            marked = token.form.endswith(self.tables.ergative) and token.upos in ("ADP", "PRON")
            if marked and not token.is_a("nmod"):
                head = token.parent if token.upos == "ADP" else token
                while head and head.is_a("conj") and head.parent and head.parent.upos != "VERB":
                    head = head.parent
                if (phrase := self.phrase(head)) and phrase.case == "ergative":
                    return phrase
        participles = [
            c.head for c in self.chunks if c.conjunctive and clause.start <= c.start < chunk.start
        ]
        for head in (chunk.head, *participles):
            for subject in head.dependents("nsubj"):
                phrase = self.phrase(subject)
                if phrase and self._could_be_subject(phrase, clause):
                    return phrase
        return None

    def _could_be_subject(self, phrase: Phrase, clause: Clause) -> bool:
        opening = self.layout.word_from(clause.start)
        if phrase.head.index < clause.start and opening:
            if opening.form in self.tables.conjunctions:
                return False  # it is the earlier clause's, and perhaps shared
        if phrase.markers and phrase.case == "other":
            return not clause.is_active
        return not (clause.ergative and phrase.case == "direct")


def _is_tense(verb: Token, tables: Tables) -> bool:
    return verb.form in (*tables.present[:3], *tables.past)
