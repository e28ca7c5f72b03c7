"""Pairs to add to a corpus: from a dictionary, and from the rule system's work on a treebank."""

from collections.abc import Iterator

from tris import languages
from tris.errors import InputError
from tris.formats.passages import from_treebank
from tris.formats.tables import read_table
from tris.hypothesis import Switches
from tris.languages.english.morphology import inflections, verb_lemmas
from tris.languages.hindustani.hindi import HINDI
from tris.languages.hindustani.verbs import perfectives
from tris.syntax.tree import Tree


def dictionary_pairs(path: str, verb_forms: bool) -> Iterator[tuple[str, str]]:
    for line, cells in read_table(path).rows:
        if len(cells) < 2 or not all(cells[:2]):
            raise InputError(f"{path}, line {line}: expected a word, a tab, and its translation.")
        yield cells[0], cells[1]
        if verb_forms:
            yield from inflected(cells[0], cells[1])


def inflected(english: str, hindi: str) -> Iterator[tuple[str, str]]:
    """write, लिखना → wrote, लिखा; writes, लिखता है; writing, लिखते हुए; to write, लिखने."""
    verb, _, particle = english.partition(" ")
    before, space, infinitive = hindi.rpartition(" ")
    stem = infinitive.removesuffix("ना")
    if verb not in verb_lemmas(verb) or stem in (infinitive, ""):
        return
    past = perfectives(stem, HINDI)[0]
    forms = {"VBZ": f"{stem}ता है", "VBD": past, "VBN": past, "VBG": f"{stem}ते हुए"}
    pairs = [(form, ending) for tag, ending in forms.items() for form in inflections(verb, tag)[:1]]
    for form, ending in dict.fromkeys([*pairs, (f"to {verb}", f"{stem}ने")]):
        yield f"{form} {particle}".strip(), before + space + ending


def rule_pairs(treebank: str) -> Iterator[tuple[str, str]]:
    """Each sentence of a CoNLL-U file with the rule system's output."""
    for passage in from_treebank(treebank, "conllu", None):
        if isinstance(tree := passage.parsed, Tree):
            output = languages.language(tree.lang).analyse(tree, Switches()).rule_output
            yield tree.source, " ".join(sentence.text for sentence in output)
