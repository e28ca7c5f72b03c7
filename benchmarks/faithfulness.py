"""How many output sentences an NLI model finds entailed by their source, and the other way round.

    python benchmarks/faithfulness.py SET SYSTEM [SYSTEM ...]

A SYSTEM is a model, an output file, or "references" for the set's first reference. Only sources
that a system split count towards its figures.
"""

import argparse
from collections.abc import Sequence

import torch
from tabulate import tabulate
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from tris.evaluation import systems
from tris.training import read_examples

MODEL = "cross-encoder/nli-deberta-v3-xsmall"
BATCH = 16


class Judge:
    def __init__(self) -> None:
        self.tokeniser = AutoTokenizer.from_pretrained(MODEL)
        self.network = AutoModelForSequenceClassification.from_pretrained(MODEL).eval()
        self.label = self.network.config.label2id["entailment"]

    @torch.inference_mode()
    def entailed(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        """For each premise and hypothesis, whether entailment is the likeliest label."""
        ordered = sorted(set(pairs), key=lambda pair: (len("".join(pair)), pair))
        verdicts: dict[tuple[str, str], bool] = {}
        for start in range(0, len(ordered), BATCH):
            batch = ordered[start : start + BATCH]
            sides = map(list, zip(*batch, strict=True))
            inputs = self.tokeniser(*sides, padding=True, truncation=True, return_tensors="pt")
            labels = self.network(**inputs).logits.argmax(1) == self.label
            verdicts.update(zip(batch, labels.tolist(), strict=True))
        return [verdicts[pair] for pair in pairs]


def percent(verdicts: Sequence[bool]) -> float | None:
    return 100 * sum(verdicts) / len(verdicts) if verdicts else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("systems", nargs="+")
    parser.add_argument("--show", action="store_true", help="print the sentences not entailed")
    args = parser.parse_args()
    examples, judge, rows = read_examples(args.set), Judge(), []
    for name in args.systems:
        k_best = (
            [example.references for example in examples]
            if name == "references"
            else systems.from_either(name, examples, 1, "en", "compact").k_best
        )
        split = [(e.source, k[0]) for e, k in zip(examples, k_best, strict=True) if len(k[0]) > 1]
        pairs = [(source, sentence) for source, output in split for sentence in output]
        forwards = judge.entailed(pairs)
        backwards = judge.entailed([(" ".join(output), source) for source, output in split])
        for (source, sentence), holds in zip(pairs, forwards, strict=True):
            if args.show and not holds:
                print(f"{sentence}\n    {source}")
        rate = 100 * len(split) / len(examples)
        rows.append([name, rate, len(pairs), percent(forwards), percent(backwards)])
    headers = ["system", "split rate", "sentences", "entailed by source", "source entailed"]
    print(tabulate(rows, headers, floatfmt=".1f"))


if __name__ == "__main__":
    main()
