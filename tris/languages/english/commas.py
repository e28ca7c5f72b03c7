"""Whether a comma is still needed once the words between two others are gone."""

from tris.languages.english import grammar, lexicon
from tris.syntax.tree import Token


def needs_comma(left: Token, right: Token) -> bool:
    ending = [token for token in (left, *left.ancestors) if token not in right.ancestors]
    ending = [token for token in ending if token is not right and token.index < right.index]
    opening = [token for token in (right, *right.ancestors) if _starts_at(token, right)]
    if any(_closes_with_comma(token) for token in ending):
        return True
    return right.form in _ASIDES or any(map(_opens_with_comma, opening))


_ASIDES = lexicon.SENTENCE_ADVERBS | {"such", "including", "especially", "with", "but", "so"}


def _starts_at(token: Token, first: Token) -> bool:
    return token.first_word is first


def _closes_with_comma(token: Token) -> bool:
    """A fronted phrase, or an aside that a comma opened."""
    if token.parent is None:
        return False
    if token.index < token.parent.index:
        return token.is_a("obl", "advcl", "ccomp", "advmod", "parataxis", "discourse")
    first = token.first_word
    opened = first.previous is not None and first.previous.form == ","
    return opened and token.is_a("appos", "acl")


def _opens_with_comma(token: Token) -> bool:
    if token.is_a("conj") and token.parent is not None:
        in_list = len(token.parent.dependents("conj")) > 1 or not grammar.coordinator(token)
        return in_list or grammar.subject_of(token) is not None
    if token.is_a("advcl"):
        return not any(mark.form not in lexicon.CONCESSIONS for mark in grammar.markers(token))
    return token.is_a("appos", "acl", "parataxis", "discourse")
