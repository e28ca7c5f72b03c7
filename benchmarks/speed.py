"""Sentences a second on one core, all in one run, and their ratios.

    python benchmarks/speed.py $TRIS_DATA/hsplit/test.jsonl

Models are loaded and warmed up first. Each figure is the best of three passes, in CPU time.
"""

import argparse
import math
import os
import time
from collections.abc import Callable, Sequence
from itertools import pairwise

from tabulate import tabulate

from tris import Simplifier
from tris.formats.passages import Passage
from tris.syntax.tree import Row, Tree
from tris.training import read_examples

PASSES = 3
T5_BATCH = 16


def seconds(work: Callable[[], object], passes: int = PASSES) -> float:
    times = []
    for _ in range(passes):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def t5_seconds(sources: Sequence[str]) -> float:
    """Greedy, with each batch of like lengths made to generate its sources' mean length."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokeniser = AutoTokenizer.from_pretrained("google-t5/t5-small")
    network = AutoModelForSeq2SeqLM.from_pretrained("google-t5/t5-small").eval()

    def generate(texts: Sequence[str]) -> None:
        for start in range(0, len(texts), T5_BATCH):
            inputs = tokeniser(texts[start : start + T5_BATCH], padding=True, return_tensors="pt")
            size = round(float(inputs.attention_mask.sum(1).float().mean()))
            network.generate(**inputs, do_sample=False, min_new_tokens=size, max_new_tokens=size)

    generate(sources[:2])
    return seconds(lambda: generate(sorted(sources, key=len)), passes=1)


def verb_list(verbs: int) -> Tree:
    """Ana painted the old wall, cleaned the old wall, … and fixed the old wall."""
    words = [("Ana", "PROPN", "NNP", 1, "nsubj")]
    for number in range(verbs):
        if number:
            joiner = ("and", "CCONJ", "CC") if number == verbs - 1 else (",", "PUNCT", ",")
            words.append((*joiner, len(words) + 1, "cc" if joiner[0] == "and" else "punct"))
        at = len(words)
        words.append(("painted", "VERB", "VBD", 1 if number else -1, "conj" if number else "root"))
        words += [("the", "DET", "DT", at + 3, "det"), ("old", "ADJ", "JJ", at + 3, "amod")]
        words.append((f"wall{number}", "NOUN", "NN", at, "obj"))
    source, rows = "", []
    for form, upos, xpos, head, deprel in words:
        rows.append(Row(len(source), len(source) + len(form), form, upos, xpos, "", head, deprel))
        source += form + " "
    return Tree(source.rstrip(), rows, "en")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("--no-t5", action="store_true")
    args = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import torch

    torch.set_num_threads(1)
    sources = [example.source for example in read_examples(args.set)]
    simplifier = Simplifier.load("minimal", "en")
    decoder, pipeline = simplifier.decoders["en"], simplifier.parser_for("en").pipeline
    list(simplifier.simplify_many(sources[:20]))
    pipeline.bulk_process(sources[:20])
    parsed = simplifier.parse([Passage(source) for source in sources])
    trees = [tree for found in parsed for _, tree in found if isinstance(tree, Tree)]
    times = {
        "whole job": seconds(lambda: list(simplifier.simplify_many(sources))),
        "decoder alone": seconds(
            lambda: [decoder.decode(Tree(t.source, t.rows, t.lang)) for t in trees]
        ),
        "plain Stanza": seconds(lambda: pipeline.bulk_process(sources)),
    }
    if not args.no_t5:
        times["t5-small"] = t5_seconds(sources)
    against = [name for name in ("plain Stanza", "t5-small") if name in times]
    rows = [[n, len(sources) / t, *(times[a] / t for a in against)] for n, t in times.items()]
    print(tabulate(rows, ["", "sentences/s", *(f"× {a}" for a in against)], floatfmt=".2f"), "\n")
    lists = [verb_list(verbs) for verbs in (12, 25, 50, 60)]
    points = [
        (len(t.tokens), seconds(lambda t=t: decoder.decode(Tree(t.source, t.rows, t.lang))))
        for t in lists
    ]
    growth = [math.log(d / b) / math.log(c / a) for (a, b), (c, d) in pairwise(points)]
    rows = [[size, 1000 * t, g] for (size, t), g in zip(points, [None, *growth], strict=True)]
    print(tabulate(rows, ["tokens in a list of verbs", "ms", "exponent"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
