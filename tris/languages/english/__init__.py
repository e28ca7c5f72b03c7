"""English: its constructions, guards and rule system."""

from collections.abc import Collection, Sequence
from functools import partial

from tris.hypothesis import Analysis, Candidate, Role, Switches, Word
from tris.languages.english import grammar, morphology, sentence
from tris.languages.english.clauses import Finder
from tris.languages.english.connectives import main_wordings
from tris.languages.english.guards import GUARDS
from tris.languages.english.repairs import repaired
from tris.languages.english.rules import rule_output
from tris.languages.layout import Layout
from tris.languages.parts import Outline, Part
from tris.languages.rendering import unchanged
from tris.syntax.tree import Token, Tree

OPTIONS = {
    "pronouns": "he, she, it or they for a repeated subject, where no other can be meant",
    "however": "However, as well as But",
    "causal-as": "split at a causal as or since",
    "reduced-relatives": "split a participle with no comma: a label founded in 1969",
    "progressive": "an -ing form may become was doing as well as did",
    "lists": "split a list of objects or predicates",
    "prepositional-phrases": "detach a fronted or trailing phrase: This was in 1972",
    "any-clause": "split at any finite subordinate clause, and leave out what introduces it",
    "drop-connectives": "leave out but, so, because and the like",
    "drop-frames": "leave out a repeated condition or speaker, which can make a sentence false",
}


class English:
    code = "en"
    guards: Collection[str] = GUARDS
    options: Collection[str] = OPTIONS

    def analyse(self, tree: Tree, switches: Switches) -> Analysis:
        tree = repaired(tree)
        layout, root = Layout(tree), tree.root
        found = Finder(layout, switches)
        wordings = main_wordings(root, switches.options)
        main = Part("main", root, range(len(tree.tokens)), wordings, found.main_order)
        source = unchanged(tree, sentence.verb_words(root))
        lattice = Outline(main, found.parts).lattice(
            partial(sentence.realise, layout=layout), source
        )
        return Analysis(tree, source, lattice, rule_output(lattice), found.vetoes)

    def clause_heads(self, tree: Tree) -> dict[Token, bool]:
        heads: dict[Token, bool] = {}
        for token in filter(grammar.is_predicate, tree.root.top_down):
            shares = token.is_a("conj") and token.parent is not None and heads.get(token.parent)
            is_command = token is tree.root and grammar.is_command(token)
            heads[token] = bool(grammar.finite_verb(token) or shares or is_command)
        return heads

    def is_complementiser(self, token: Token) -> bool:
        return token.form == "that"

    def syllables(self, word: str) -> int:
        return morphology.syllables(word)

    def is_finite(self, token: Token) -> bool:
        return grammar.is_finite(token)

    def is_negation(self, token: Token) -> bool:
        return grammar.is_negation(token)

    def agrees(self, candidate: Candidate) -> bool | None:
        verbs = candidate.parts[Role.VERB]
        verb = verbs[0].token if verbs else None
        plural = grammar.shows_plural(verb)
        subject = candidate.subject
        if plural is None or subject is None or subject.form in ("i", "you", "there"):
            return None
        return plural == grammar.is_plural(subject)

    def finish(self, words: Sequence[Word]) -> tuple[Word, ...]:
        return sentence.finish(words)
