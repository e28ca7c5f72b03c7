"""A Universal Dependencies tree over a sentence's own characters."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from tris.syntax.spelling import fold

MAX_TOKENS = 300
MAX_CHARACTERS = 5000
NOMINALS = frozenset({"NOUN", "PROPN", "PRON", "NUM", "SYM"})
CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})


class Row(NamedTuple):
    """One word's annotation. `head` counts from 0, and is -1 for the root."""

    start: int
    end: int
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    confidence: float = 1.0  # the parser's, in this head and relation
    misc: str = ""


class Unparsed(NamedTuple):
    """A sentence that has no tree, and why. `failed` marks an error, not a limit."""

    source: str
    reason: str
    failed: bool = False


def beyond_limits(source: str, tokens: int = 0) -> Unparsed | None:
    if len(source) > MAX_CHARACTERS:
        return Unparsed(source, f"too long: over {MAX_CHARACTERS} characters")
    if tokens > MAX_TOKENS:
        return Unparsed(source, f"too long: over {MAX_TOKENS} tokens")
    return None


def _pairs(column: str) -> Mapping[str, str]:
    return dict(pair.split("=", 1) for pair in column.split("|") if "=" in pair)


class Token:
    """`text` is the user's spelling; rules look at `form`, which is folded and in lower case."""

    def __init__(self, tree: "Tree", index: int, row: Row) -> None:
        self.tree, self.index, self.row = tree, index, row
        self.start, self.end = row.start, row.end
        self.text = tree.source[row.start : row.end]
        self.form = fold(self.text, tree.lang).lower()
        self.lemma = fold(row.lemma, tree.lang).lower() or self.form
        self.upos, self.xpos, self.deprel = row.upos, row.xpos, row.deprel
        self.udeprel = row.deprel.partition(":")[0]
        self.is_word = any(map(str.isalnum, self.text))
        self.is_content = self.is_word and row.upos in CONTENT
        self.parent: Token | None = None
        self.children: list[Token] = []

    def __repr__(self) -> str:
        return f"<{self.index} {self.text} {self.deprel}>"

    @cached_property
    def feats(self) -> Mapping[str, str]:
        return _pairs(self.row.feats)

    @cached_property
    def misc(self) -> Mapping[str, str]:
        return _pairs(self.row.misc)

    def is_a(self, *relations: str) -> bool:
        """`acl` takes in `acl:relcl`, but not the other way round."""
        return self.udeprel in relations or self.deprel in relations

    def dependents(self, *relations: str) -> list["Token"]:
        return [c for c in self.children if c.udeprel in relations or c.deprel in relations]

    def dependent(self, *relations: str) -> "Token | None":
        for child in self.children:
            if child.udeprel in relations or child.deprel in relations:
                return child
        return None

    @cached_property
    def ancestors(self) -> tuple["Token", ...]:
        """From the parent up to the root."""
        found, token = [], self.parent
        while token is not None:
            found.append(token)
            token = token.parent
        return tuple(found)

    @property
    def top_down(self) -> list["Token"]:
        """The token and all below it, each after its parent."""
        found = [self]
        for token in found:
            found.extend(token.children)
        return found

    @cached_property
    def subtree(self) -> tuple["Token", ...]:
        """The token and all below it, in the sentence's order."""
        return tuple(sorted(self.top_down, key=attrgetter("index")))

    @property
    def first_word(self) -> "Token":
        """Of its subtree."""
        return next((token for token in self.subtree if token.is_word), self)

    @property
    def previous(self) -> "Token | None":
        return self.tree.tokens[self.index - 1] if self.index else None

    @property
    def next(self) -> "Token | None":
        following = self.index + 1
        return self.tree.tokens[following] if following < len(self.tree.tokens) else None


class Tree:
    """Never changed in place: `with_rows` and `reattached` give a new one."""

    def __init__(self, source: str, rows: Iterable[Row], lang: str) -> None:
        self.source, self.rows, self.lang = source, tuple(rows), lang
        self.tokens = tuple(Token(self, index, row) for index, row in enumerate(self.rows))
        for token in self.tokens:
            if token.row.head >= len(self.tokens):
                raise ValueError(f"the head of word {token.index + 1} is not in the sentence")
            if token.row.head >= 0:
                token.parent = self.tokens[token.row.head]
                token.parent.children.append(token)
        roots = [token for token in self.tokens if token.parent is None]
        if len(roots) != 1 or len(roots[0].subtree) != len(self.tokens):
            raise ValueError("the heads do not form one tree")
        self.root = roots[0]

    def __reduce__(self) -> tuple[type["Tree"], tuple[str, tuple[Row, ...], str]]:
        return Tree, (self.source, self.rows, self.lang)

    def __getitem__(self, span: range) -> tuple[Token, ...]:
        return self.tokens[span.start : span.stop]

    def form_at(self, index: int) -> str:
        """Empty beyond either end."""
        return self.tokens[index].form if 0 <= index < len(self.tokens) else ""

    def with_rows(self, changes: Mapping[int, Row]) -> "Tree":
        if not changes:
            return self
        return Tree(
            self.source, (changes.get(i, row) for i, row in enumerate(self.rows)), self.lang
        )

    def reattached(self, token: Token, parent: Token, deprel: str | None = None) -> "Tree":
        row = token.row._replace(head=parent.index, deprel=deprel or token.deprel)
        return self.with_rows({token.index: row})
