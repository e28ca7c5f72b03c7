"""Mend the attachments that parsers commonly get wrong, before any rule looks at the tree."""

from collections.abc import Callable, Iterator

from tris.languages.english import (
    aside_repairs,
    clause_repairs,
    grammar,
)
from tris.languages.english.moves import Move, follows_comma
from tris.languages.english.retagging import retagged
from tris.syntax.tree import Token, Tree

_NEVER_MENDED = frozenset("punct case cc aux cop compound flat fixed nummod expl".split())


def repaired(tree: Tree) -> Tree:
    tree = _rerooted(retagged(tree))
    mends: tuple[Callable[[Token], Iterator[Move]], ...] = (
        clause_repairs.name_in_one_piece,
        clause_repairs.subject_before_its_verb,
        clause_repairs.article_of_the_subject,
        clause_repairs.subject_after_a_time,
        aside_repairs.relative_by_its_pronoun,
        aside_repairs.relative_of_the_predicate,
        aside_repairs.participle_of_the_predicate,
        aside_repairs.adjective_after_a_comma,
        clause_repairs.conjunct_by_its_coordinator,
        clause_repairs.opening_of_its_conjunct,
        clause_repairs.subject_after_a_subordinator,
        clause_repairs.series_in_one_chain,
        aside_repairs.participle_by_its_form,
        clause_repairs.adverbial_of_the_finite_verb,
        clause_repairs.condition_of_its_verb,
        clause_repairs.interval_of_its_clause,
        aside_repairs.apposition_by_its_commas,
        aside_repairs.parentage,
        aside_repairs.rest_of_an_aside,
        aside_repairs.conjunct_of_a_relative,
        clause_repairs.conjunct_of_a_report,
        clause_repairs.trailing_dependents,
        clause_repairs.closing_attribution,
    )
    places = [token.index for token in tree.tokens if token.udeprel not in _NEVER_MENDED]
    for mend in mends:
        for move in [move for place in places for move in mend(tree.tokens[place])]:
            token, parent = tree.tokens[move.token.index], tree.tokens[move.parent.index]
            if token is not parent and token not in parent.ancestors:
                tree = tree.reattached(token, parent, move.deprel)
    return tree


def _rerooted(tree: Tree) -> Tree:
    """Helped by a grant, she studied: the finite clause is the main one."""
    root = tree.root
    if grammar.finite_verb(root) or grammar.subject_of(root):
        return tree
    verb = root.dependent("parataxis")
    if root.upos == "PROPN" and verb and grammar.is_finite(verb) and not grammar.subject_of(verb):
        if any(aside.index < verb.index for aside in root.dependents("appos")):  # Noah, 31, returns
            subject = root.row._replace(head=verb.index, deprel="nsubj")
            rows = {
                c.index: c.row._replace(head=verb.index)
                for c in root.children
                if c.index > verb.index
            }
            main = verb.row._replace(head=-1, deprel="root")
            return tree.with_rows({**rows, verb.index: main, root.index: subject})
    if root.xpos not in ("VBN", "VBG"):
        return tree
    for clause in root.dependents("conj", "parataxis", "advcl"):
        unmarked = not clause.dependent("cc") and not grammar.markers(clause)
        if grammar.is_full_clause(clause) and unmarked and follows_comma(clause):
            main = clause.row._replace(head=-1, deprel="root")
            phrase = root.row._replace(head=clause.index, deprel="advcl")
            return tree.with_rows({clause.index: main, root.index: phrase})
    return tree
