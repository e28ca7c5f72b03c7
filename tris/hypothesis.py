"""What generators, features and the search hand to one another."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple, Protocol

from tris.syntax.tree import Token, Tree


class Role(Enum):
    LINK = "link"
    FRAME = "frame"
    SUBJECT = "subject"
    VERB = "verb"
    OBJECT = "object"


class Word(NamedTuple):
    """A word of the output: a source token, perhaps in another form, or an added word."""

    text: str
    token: Token | None = None
    role: Role = Role.OBJECT

    @classmethod
    def of(cls, token: Token, role: Role = Role.OBJECT) -> "Word":
        return cls(token.text, token, role)


class Decision(NamedTuple):
    """A choice that the generator made, and the facts that bear on it."""

    name: str
    cues: tuple[str, ...] = ()


class Link(NamedTuple):
    """How a sentence bears on the one that holds `target`."""

    target: Token
    relation: str


@dataclass(frozen=True, eq=False)
class Candidate:
    """One simple sentence.

    `subject`, `verb` and `object` are the heads of its parts. `own` holds the indices of the
    source tokens that it stands for, as against those it repeats. `order` places it in the output.
    """

    text: str
    words: tuple[Word, ...]
    rule: str
    subject: Token | None
    verb: Token | None
    object: Token | None
    own: frozenset[int]
    order: tuple[int, ...] = ()
    link: Link | None = None
    decisions: tuple[Decision, ...] = ()

    @property
    def steps(self) -> tuple[str, ...]:
        """The named steps of a rule system that went into it."""
        repairs = (
            d.name.removeprefix("step=") for d in self.decisions if d.name.startswith("step=")
        )
        return (self.rule, *repairs)

    @cached_property
    def covered(self) -> frozenset[int]:
        return frozenset(word.token.index for word in self.words if word.token)

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(word.token for word in self.words if word.token)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """Its words in lower case, without punctuation."""
        return tuple(word.text.lower() for word in self.words if _is_word(word))

    @cached_property
    def parts(self) -> Mapping[Role, list[Word]]:
        """The words of each role, without punctuation."""
        parts: dict[Role, list[Word]] = {role: [] for role in Role}
        for word in filter(_is_word, self.words):
            parts[word.role].append(word)
        return parts


def _is_word(word: Word) -> bool:
    return word.token.is_word if word.token else any(map(str.isalnum, word.text))


class Step(NamedTuple):
    """Fill a slot with a candidate, by its number, and leave the slots in `opens` to be filled."""

    candidate: int
    opens: tuple[int, ...]


@dataclass(frozen=True)
class Lattice:
    """Every hypothesis for a sentence. Each starts at slot 0; a step opens only later slots."""

    candidates: tuple[Candidate, ...]
    slots: tuple[tuple[Step, ...], ...]
    max_sentences: int

    @classmethod
    def of_choices(cls, choices: Sequence[Sequence[Candidate]]) -> "Lattice":
        """Holds just the given hypotheses."""
        candidates: list[Candidate] = []
        slots: list[list[Step]] = [[]]
        for sentences in choices:
            slot = slots[0]
            for position, sentence in enumerate(sentences, 1):
                opens = (len(slots),) if position < len(sentences) else ()
                slot.append(Step(len(candidates), opens))
                candidates.append(sentence)
                if opens:
                    slots.append(slot := [])
        return cls(tuple(candidates), tuple(map(tuple, slots)), max(map(len, choices)))

    def sentences(self, path: Sequence[int]) -> list[Candidate]:
        return [self.candidates[number] for number in path]


class Hypothesis(NamedTuple):
    """A whole simplification: candidates by number, in the order of the output."""

    path: tuple[int, ...]
    score: float


class Scorer(Protocol):
    def sentence_scores(self) -> Sequence[float]:
        """A score for each candidate. These add up, and guide the search."""

    def whole_score(self, path: tuple[int, ...]) -> float:
        """What a finished hypothesis earns beyond the sum of its sentences."""


class RuleSystem(Protocol):
    def __call__(self, tree: Tree) -> Sequence[str]:
        """Another system's one simplification, as sentences."""


@dataclass(frozen=True)
class Switches:
    """What a config changes in a language's grammar."""

    guards_off: frozenset[str] = frozenset()
    options: frozenset[str] = frozenset()


class Veto(NamedTuple):
    """A guard's refusal to let a construction be split at `head`."""

    guard: str
    rule: str
    head: Token


@dataclass(frozen=True)
class Analysis:
    """A language's reading of a sentence: its mended tree, and what can be made of it."""

    tree: Tree
    unchanged: Candidate
    clauses: Lattice
    rule_output: Sequence[Candidate]
    vetoes: Sequence[Veto] = ()


class ClauseGrammar(Protocol):
    def clause_heads(self, tree: Tree) -> dict[Token, bool]:
        """The head of each clause, and whether that clause is finite."""

    def is_complementiser(self, token: Token) -> bool: ...


class Language(ClauseGrammar, Protocol):
    code: str
    guards: Collection[str]
    options: Collection[str]

    def analyse(self, tree: Tree, switches: Switches) -> Analysis: ...

    def syllables(self, word: str) -> int: ...

    def is_finite(self, token: Token) -> bool: ...

    def is_negation(self, token: Token) -> bool: ...

    def agrees(self, candidate: Candidate) -> bool | None:
        """Whether subject and verb agree; None where the verb does not show it."""

    def finish(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """Give a sentence its capital, if the script has them, and its stop."""
