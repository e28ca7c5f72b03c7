"""Count the ill-formed sentences among those that a model makes from an English set.

    python benchmarks/wellformedness.py $TRIS_DATA/wikisplit/tune.jsonl --model natural

The checks share nothing with the generator. Those on grammar parse each output afresh, so they
also count the parser's slips: read what --show prints.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

import regex

from tris import Simplifier
from tris.formats.passages import Passage
from tris.simplifier import batches
from tris.syntax.tree import Tree
from tris.training import read_examples

_AUXILIARY = r"(?:is|are|was|were|am|has|does|did|will|would|can|could|shall|should|may|must)"
_FAULTS = {
    "doubled auxiliary": regex.compile(rf"\b{_AUXILIARY} {_AUXILIARY}\b|\b(been|have) \1\b"),
    "stray comma": regex.compile(r"^\W*[,;:]|[,;:]\s*[,;:.]|[,;:]\W*$|\s[,;]|\(\s*,|,\s*\)"),
    "stray conjunction": regex.compile(
        r"^(?:And|Or)\b|\b(?:and|or|but)\W*$|\b(?i:and|but) (?:and|but)\b"
    ),
    "no capital": regex.compile(r"^\p{Ll}+\b(?!-)"),
}
_NUMBER = {"is": False, "was": False, "has": False, "does": False, "are": True, "were": True}


def _imbalance(text: str) -> tuple[int, ...]:
    pairs = [abs(text.count(a) - text.count(b)) for a, b in ("()", "[]", "“”")]
    return (*pairs, text.count('"') % 2)


def surface_faults(sentence: str, source: str) -> Iterator[str]:
    """A fault that the source had already is the writer's."""
    for name, pattern in _FAULTS.items():
        if len(pattern.findall(sentence)) > len(pattern.findall(source)):
            yield name
    if any(_imbalance(sentence)) and not any(_imbalance(source)):
        yield "unbalanced quotes or brackets"
    if not regex.search(r"[.!?…]['\"”’)]*(?:\s?\[[^\]]*\])*$", sentence):
        yield "no stop"


def grammar_faults(tree: Tree, source: str) -> Iterator[str]:
    verbs = [t for t in tree.tokens if t.xpos in ("VBD", "VBZ", "VBP", "MD")]
    is_command = tree.root.xpos == "VB" and not tree.root.dependent("nsubj")
    subject = tree.root.dependent("nsubj")
    if not is_command and not verbs:
        yield "no finite verb"
    elif not is_command and not any(t.is_a("nsubj", "csubj", "expl") for t in tree.tokens):
        yield "no subject"
    elif subject and subject.next and subject.next.form in _NUMBER and subject.upos == "NOUN":
        is_ours = f"{subject.form} {subject.next.form}" not in source.lower()
        if is_ours and (subject.xpos == "NNS") != _NUMBER[subject.next.form]:
            yield "disagreement"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("--model", default="minimal")
    parser.add_argument("--show", action="store_true", help="print each faulty sentence")
    args = parser.parse_args()
    simplifier = Simplifier.load(args.model, "en", cache=True)
    results = list(simplifier.simplify_many(e.source for e in read_examples(args.set)))
    split = [r for r in results if r.best.text != r.source]
    made = [(s.text, r.source) for r in split for s in r.best.sentences if s.rule != "unchanged"]
    parses = (p for batch in batches(Passage(t) for t, _ in made) for p in simplifier.parse(batch))
    counts: Counter[str] = Counter()
    for (text, source), found in zip(made, parses, strict=True):
        faults = list(surface_faults(text, source))
        if len(found) == 1 and isinstance(tree := found[0].sentence, Tree):
            faults += grammar_faults(tree, source)
        counts.update(faults)
        if faults and args.show:
            print(f"{', '.join(faults)}: {text}\n    {source}")
    failed = sum(result.failed for result in results)
    print(
        f"{len(results)} sources, {len(split)} split, {failed} failed, {len(made)} sentences made"
    )
    for name, count in counts.most_common():
        print(f"{name}: {count} ({100 * count / len(made):.2f}%)")


if __name__ == "__main__":
    main()
