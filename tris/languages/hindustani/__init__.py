"""Hindi and Urdu: one grammar, after Mishra (2024), with a set of tables for each."""

from collections.abc import Collection, Sequence

from tris.hypothesis import Analysis, Candidate, Role, Switches, Word
from tris.languages.hindustani import sentences, syllables, verbs
from tris.languages.hindustani.breaks import find_breaks
from tris.languages.hindustani.chunks import Chunk, Kind, is_complex, verb_chunks
from tris.languages.hindustani.guards import GUARDS
from tris.languages.hindustani.reading import Reading
from tris.languages.hindustani.repairs import repaired
from tris.languages.hindustani.tables import Tables
from tris.languages.rendering import unchanged
from tris.syntax.tree import Token, Tree

OPTIONS = {
    "no-participles": "leave conjunctive participles alone",
    "no-gerunds": "switch off the gerund handler",
    "no-relatives": "leave relative clauses alone",
    "no-shared-arguments": "switch off the shared-argument adder",
    "no-tam": "switch off the tense–aspect–mood generator",
    "no-case-repair": "repeat a subject in the case that it had",
    "break-at-ki": "break after every verb that कि follows",
    "break-at-comma": "break between verbs parted only by a comma",
    "break-at-every-gerund": "break at a gerund with any postposition",
    "drop-but": "drop लेकिन, as और is dropped",
    "verb-frames": "fill a non-finite verb's arguments from its frame, and add no connective",
}


class Hindustani:
    guards: Collection[str] = GUARDS
    options: Collection[str] = OPTIONS

    def __init__(self, tables: Tables) -> None:
        self.tables, self.code = tables, tables.code

    def analyse(self, tree: Tree, switches: Switches) -> Analysis:
        tree = repaired(tree, self.tables)
        reading = Reading(tree, self.tables, switches.options)
        main = next((chunk for chunk in reading.chunks if chunk.head is tree.root), None)
        source = unchanged(tree, main.verbs if main else ())
        breaks, vetoes = find_breaks(reading, switches.guards_off)
        by_rule = breaks if is_complex(tree, reading.chunks) else []
        output = sentences.rule_output(by_rule, source, reading)
        return Analysis(tree, source, sentences.lattice(breaks, source, reading), output, vetoes)

    def verb_chunks(self, tree: Tree) -> list[Chunk]:
        return verb_chunks(tree, self.tables)

    def clause_heads(self, tree: Tree) -> dict[Token, bool]:
        return {chunk.head: chunk.kind is Kind.FINITE for chunk in self.verb_chunks(tree)}

    def is_complementiser(self, token: Token) -> bool:
        return token.form == self.tables.complementiser

    def syllables(self, word: str) -> int:
        return syllables.devanagari(word) if self.code == "hi" else syllables.urdu(word)

    def is_finite(self, token: Token) -> bool:
        """The last word of a finite verb chunk."""
        following = token.next
        if token.upos not in ("VERB", "AUX") or (
            following and following.upos in ("VERB", "AUX", "ADP")
        ):
            return False
        return not token.form.endswith((*self.tables.infinitive[1:2], self.tables.conjunctive[0]))

    def is_negation(self, token: Token) -> bool:
        return token.form in self.tables.negations

    def agrees(self, candidate: Candidate) -> bool | None:
        subject, words = candidate.subject, candidate.parts[Role.SUBJECT]
        tokens = tuple(word.token for word in candidate.parts[Role.VERB] if word.token)
        if not (subject and words and tokens) or words[-1].text.endswith(self.tables.ergative):
            return None
        feminine, _ = verbs.shown_agreement(Chunk(tokens, Kind.FINITE), self.tables)
        gender = subject.feats.get("Gender")
        return None if feminine is None or gender is None else feminine == (gender == "Fem")

    def finish(self, words: Sequence[Word]) -> tuple[Word, ...]:
        return sentences.finish(words, self.tables.stop)
