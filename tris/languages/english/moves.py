"""A change of attachment, and the searches that several repairs share."""

from typing import NamedTuple

from tris.languages.english import grammar
from tris.syntax.tree import Token


class Move(NamedTuple):
    token: Token
    parent: Token
    deprel: str


def follows_comma(phrase: Token) -> bool:
    before = phrase.first_word.previous
    if (
        before is not None
        and before.form == '"'
        and before.previous
        and before.previous.form == ","
    ):
        return True
    return before is not None and before.form == ","


def finite_clause_above(token: Token) -> Token | None:
    """The nearest one before it that has, or shares, a finite verb."""
    for clause in token.ancestors:
        if grammar.is_predicate(clause) and clause.index < token.index:
            shares = clause.is_a("conj") and clause.parent and grammar.finite_verb(clause.parent)
            if (
                grammar.finite_verb(clause)
                or shares
                or (grammar.is_command(clause) and clause.is_a("root", "conj"))
            ):
                return clause
    return None


def noun_before(phrase: Token) -> Token | None:
    first = phrase.first_word
    last = next((t for t in reversed(phrase.tree.tokens[: first.index]) if t.is_word), first)
    near = [t for t in (last, *last.ancestors) if t.index <= last.index < first.index]
    return next((t for t in near if t.upos in ("NOUN", "PROPN") and not t.is_a("flat")), None)
