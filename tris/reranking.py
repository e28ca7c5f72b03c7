"""Treat sentences from elsewhere as candidates, so that the same features can score them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from tris.hypothesis import Analysis, Candidate, Language, Lattice, Switches, Word
from tris.syntax.tree import Token, Tree


def given_lattice(
    analysis: Analysis,
    generated: Lattice,
    choices: Sequence[Sequence[str]],
    trees: Mapping[str, Tree],
    language: Language,
) -> Lattice:
    """A sentence that the generator also made is scored as the generator's own."""
    known = {c.text: c for c in reversed((analysis.unchanged, *generated.candidates))}
    for text in {text for sentences in choices for text in sentences} - known.keys():
        known[text] = _aligned(language.analyse(trees[text], Switches()).unchanged, analysis.tree)
    return Lattice.of_choices([_in_order([known[text] for text in texts]) for texts in choices])


def _in_order(sentences: list[Candidate]) -> list[Candidate]:
    if len(sentences) == 1:
        return sentences
    return [replace(sentence, order=(place,)) for place, sentence in enumerate(sentences)]


def paths_of(choices: Sequence[Sequence[object]]) -> list[tuple[int, ...]]:
    """Each choice's candidates in the lattice that `Lattice.of_choices` makes."""
    paths, start = [], 0
    for sentences in choices:
        paths.append(tuple(range(start, start + len(sentences))))
        start += len(sentences)
    return paths


def _aligned(given: Candidate, source: Tree) -> Candidate:
    origin = _origins(given.tokens, source)
    words = tuple(Word(w.text, w.token and origin.get(w.token), w.role) for w in given.words)
    subject, verb, object_ = (
        head and origin.get(head) for head in (given.subject, given.verb, given.object)
    )
    own = frozenset(token.index for token in origin.values())
    return Candidate(given.text, words, "given", subject, verb, object_, own)


def _origins(tokens: Sequence[Token], source: Tree) -> dict[Token, Token]:
    """Runs of words in the source's order first; then any other word, by its lemma."""
    matcher = SequenceMatcher(
        None, [t.form for t in tokens], [t.form for t in source.tokens], autojunk=False
    )
    origin = {
        tokens[ours + offset]: source.tokens[theirs + offset]
        for ours, theirs, size in matcher.get_matching_blocks()
        for offset in range(size)
    }
    for token in tokens:
        if token not in origin and (token.is_content or token.upos == "PRON"):
            unused = (
                t for t in source.tokens if t.lemma == token.lemma and t not in origin.values()
            )
            if match := next(unused, None):
                origin[token] = match
    return origin
