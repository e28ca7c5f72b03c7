"""What a clause hands down to the parts inside it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tris.hypothesis import Decision, Word
from tris.languages.layout import Layout
from tris.languages.parts import Part
from tris.syntax.tree import Token


class Mention(NamedTuple):
    """One way to name something again."""

    words: tuple[Word, ...]
    head: Token
    plural: bool
    decisions: tuple[Decision, ...] = ()

    @property
    def is_speaker(self) -> bool:
        return self.head.form in ("i", "me") and not self.plural


@dataclass(frozen=True)
class Setting:
    """`scopes` names the guards under which the clause lies; it is asserted if there are none."""

    layout: Layout
    options: frozenset[str]
    predicate: Token
    order: tuple[int, ...]
    subjects: tuple[Mention, ...] = ()
    auxiliaries: tuple[Token, ...] = ()
    past: bool = False
    command: bool = False
    scopes: frozenset[str] = frozenset()
    # Every sentence from inside repeats these: "Ana said that …", "…, police said".
    frame: tuple[Word, ...] = ()
    tag: tuple[Word, ...] = ()
    # Only the clause's conjuncts repeat these: "This was because …", "If it rains, …", "… there".
    lead: tuple[Word, ...] = ()
    fronted: tuple[Word, ...] = ()
    trail: tuple[Word, ...] = ()
    conditional: bool = False

    def under(self, *scopes: str) -> "Setting":
        return replace(self, scopes=self.scopes | frozenset(scopes))

    @property
    def has_modal(self) -> bool:
        return any(aux.xpos == "MD" for aux in self.auxiliaries)

    def place(self, position: int) -> tuple[int, ...]:
        """Sentences go in their verbs' order, but none may part "This was…" from its clause."""
        return (*self.order, position) if len(self.order) > 1 else (position,)

    def place_next(self, position: int) -> tuple[int, ...]:
        return (*self.order, position)


@dataclass(frozen=True)
class Proposal:
    """A part that could be cut out, the setting inside it, and the guards that object."""

    part: Part
    inside: Setting
    objections: frozenset[str] = field(default_factory=frozenset)
