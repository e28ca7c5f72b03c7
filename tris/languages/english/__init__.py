"""English: its constructions, guards and rule system."""

from collections.abc import Collection, Sequence
from functools import partial

from tris.hypothesis import Analysis, Candidate, Role, Switches, Word
from tris.languages.english import grammar, morphology, sentence
from tris.languages.english.clauses import Finder
from tris.languages.english.guards import GUARDS
from tris.languages.english.repairs import repaired
from tris.languages.english.rules import rule_output
from tris.languages.layout import Layout
from tris.languages.parts import Outline, Part, Wording
from tris.languages.rendering import unchanged
from tris.syntax.tree import Token, Tree


class English:
    code = "en"
    guards: Collection[str] = GUARDS
    options: Collection[str] = ()

    def analyse(self, tree: Tree, switches: Switches) -> Analysis:
        tree = repaired(tree)
        layout, root = Layout(tree), tree.root
        found = Finder(layout, switches)
        wording = Wording(grammar.subject_of(root))
        main = Part("main", root, range(len(tree.tokens)), (wording,), found.main_order)
        source = unchanged(tree, sentence.verb_words(root))
        lattice = Outline(main, found.parts).lattice(
            partial(sentence.realise, layout=layout), source
        )
        return Analysis(tree, source, lattice, rule_output(lattice), found.vetoes)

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
