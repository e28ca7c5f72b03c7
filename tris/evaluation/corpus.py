"""What a parallel corpus is like: its lengths, its readability, and the edits that it makes."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from tris.evaluation.metrics import text_counts
from tris.evaluation.rouge import Text, words
from tris.evaluation.significance import main_language
from tris.formats.examples import Example
from tris.readability import Counts
from tris.syntax.sentences import split_sentences

OPERATIONS = ("rewording", "deletion", "insertion", "split", "merge", "reordering", "unchanged")


def operations(source: Text, reference: Text) -> set[str]:
    """A word that only moves, or is only repeated, is neither deleted nor inserted."""
    before, after = words(" ".join(source)), words(" ".join(reference))
    found = set()
    for _, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        lost, new = set(before[a:b]) - set(after), set(after[c:d]) - set(before)
        if lost or new:
            found.add("rewording" if lost and new else "deletion" if lost else "insertion")
    once = Counter(before)
    firsts = [word for word in dict.fromkeys(after) if once[word] == 1]
    if firsts != sorted(firsts, key=before.index):
        found.add("reordering")
    if len(reference) != len(source):
        found.add("split" if len(reference) > len(source) else "merge")
    return found or {"unchanged"}


def describe(examples: Sequence[Example], lang: str | None = None) -> dict[str, float]:
    """Operations are in percent of source–reference pairs; a pair may have several."""
    lang = lang or main_language(examples)
    pairs = [(split_sentences(e.source), r) for e in examples for r in e.references]
    figures: dict[str, float] = {"sources": len(examples), "references": len(pairs)}
    for side, texts in zip(("source", "reference"), zip(*pairs, strict=True), strict=True):
        counts = Counts.total(text_counts(text, lang) for text in texts)
        figures[f"{side}_words"] = counts.words / len(pairs)
        figures[f"{side}_sentences"] = counts.sentences / len(pairs)
        for name in ("words_a_sentence", "flesch", "kincaid", "fog"):
            figures[f"{side}_{name}"] = getattr(counts, name)
    made = Counter(operation for pair in pairs for operation in operations(*pair))
    figures |= {operation: 100 * made[operation] / len(pairs) for operation in OPERATIONS}
    return {name: round(value, 1) for name, value in figures.items()}
