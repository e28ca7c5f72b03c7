"""Clause boundaries and types, read off a tree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tris import languages
from tris.hypothesis import ClauseGrammar
from tris.syntax.tree import Token, Tree

_NO_CLAUSE = ("aux", "cop", "amod", "case", "mark", "compound", "fixed")


@dataclass(frozen=True)
class ClauseSpan:
    """`type` is main, coordinate, complement, relative, adverbial or non-finite."""

    span: tuple[int, int]
    type: str

    def shifted(self, offset: int) -> "ClauseSpan":
        return ClauseSpan((self.span[0] + offset, self.span[1] + offset), self.type)


class AnyLanguage:
    """What Universal Dependencies alone says of clauses."""

    def clause_heads(self, tree: Tree) -> dict[Token, bool]:
        heads = {}
        for token in tree.tokens:
            is_verb = token.upos in ("VERB", "AUX") and not token.is_a(*_NO_CLAUSE)
            if is_verb or token.dependent("cop"):
                forms = {
                    verb.feats.get("VerbForm") for verb in (token, *token.dependents("aux", "cop"))
                }
                heads[token] = "Fin" in forms or (forms == {None} and not token.is_a("xcomp"))
        return heads

    def is_complementiser(self, token: Token) -> bool:
        return token.parent is not None and token.parent.is_a("ccomp")


def clause_spans(tree: Tree) -> list[ClauseSpan]:
    """Outer clauses first. Any two either nest or lie apart."""
    return in_characters(token_spans(tree, languages.language(tree.lang)), tree)


def in_characters(found: list[tuple[int, int, str]], tree: Tree) -> list[ClauseSpan]:
    return [ClauseSpan((tree.tokens[a].start, tree.tokens[b].end), kind) for a, b, kind in found]


def token_spans(tree: Tree, language: ClauseGrammar) -> list[tuple[int, int, str]]:
    """Each clause's first and last token, and its type."""
    heads = language.clause_heads(tree)
    types = {head: _type(head, heads, language) for head in heads}
    spans = []
    for head in heads:
        words = [t.index for t in _words(head, types, language) if t.is_word]
        if words:
            spans.append((min(words), max(words), types[head]))
    return _nested(spans)


def _type(head: Token, heads: Mapping[Token, bool], language: ClauseGrammar) -> str:
    if not any(ancestor in heads for ancestor in head.ancestors) and heads[head]:
        return "coordinate" if head.is_a("conj") else "relative" if _is_relative(head) else "main"
    if not heads[head]:
        return "non-finite"
    if _is_relative(head):
        return "relative"
    if head.is_a("conj", "parataxis"):
        return "coordinate"
    introduced = any(language.is_complementiser(mark) for mark in head.dependents("mark"))
    return "complement" if introduced or head.is_a("ccomp", "csubj", "obj", "acl") else "adverbial"


def _is_relative(head: Token) -> bool:
    return head.deprel.endswith(":relcl")


def _words(head: Token, types: Mapping[Token, str], language: ClauseGrammar) -> Iterator[Token]:
    """Its dependents down to the next verb; a complement lies inside it whole."""
    found = [head]
    for token in found:
        for child in token.children:
            opens = token is head and (
                (child.is_a("cc") and child.index < head.index)
                or (child.is_a("mark") and language.is_complementiser(child))
            )
            if types.get(child) == "complement":
                yield from child.subtree
            elif child not in types and not opens:
                found.append(child)
    yield from found


def _nested(spans: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """A clause that another starts inside is stretched to hold it."""
    spans = sorted(spans, key=lambda span: (span[0], -span[1]))
    for at in reversed(range(len(spans))):
        start, end, kind = spans[at]
        for other_start, other_end, _ in spans[at + 1 :]:
            if other_start <= end:
                end = max(end, other_end)
        spans[at] = start, end, kind
    return spans


def bracketed(source: str, clauses: list[ClauseSpan]) -> str:
    """[main She said that [complement it rained]]."""
    marks = [(clause.span[1], 0, "]") for clause in clauses]
    marks += [(clause.span[0], n, f"[{clause.type} ") for n, clause in enumerate(clauses, 1)]
    for position, _, mark in sorted(marks, reverse=True):
        source = source[:position] + mark + source[position:]
    return source
