"""Train, pack and measure a compact parser."""

import argparse
import json
from pathlib import Path

from tris.training.parsers import recipe

STEPS = ("prepare", *recipe.TRAINERS, "pack", "frames", "measure")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tris.training.parsers", description=__doc__)
    parser.add_argument("lang", choices=recipe.RECIPES)
    parser.add_argument("--treebanks", type=Path, required=True, help="folder of *.conllu.gz")
    parser.add_argument("--work", type=Path, default=Path("build/parser"), help="scratch folder")
    parser.add_argument("--out", type=Path, help="the packed models (measure: the shipped ones)")
    parser.add_argument("--spacy-model", type=Path, help="en_core_web_lg's folder, for English")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    args = parser.parse_args()
    if {"pack", "frames"} & set(args.steps) and args.out is None:
        parser.error("the pack and frames steps need --out")
    work = args.work / args.lang
    for step in args.steps:
        if step == "prepare":
            recipe.prepare(args.lang, args.treebanks, work, args.spacy_model)
        elif step == "pack":
            recipe.pack(work, args.out)
        elif step == "frames":
            recipe.count_frames(args.lang, args.treebanks, args.out.parent)
        elif step == "measure":
            from tris.training.parsers.measure import measure

            dev = args.treebanks / f"{recipe.RECIPES[args.lang].dev}.dev.conllu.gz"
            print(json.dumps(measure(args.lang, dev, args.out)))
        else:
            recipe.train(args.lang, step, work)


if __name__ == "__main__":
    main()
