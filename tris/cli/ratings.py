"""tris ratings"""

import argparse
import json
import logging
import random

from tris.cli import options
from tris.evaluation.scales import SCALES

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("ratings", help="have people rate outputs")
    steps = parser.add_subparsers(required=True, metavar="STEP")
    sheet = steps.add_parser("sheet", help="write blind, shuffled CSV sheets and their key")
    sheet.add_argument("set", metavar="SET", help="sources with references: JSON Lines, TSV, CSV")
    sheet.add_argument("systems", nargs="+", metavar="MODEL|OUTPUT")
    sheet.add_argument("--scale", default="1-5", choices=SCALES, help="default: %(default)s")
    sheet.add_argument("--raters", type=options.positive, default=2, help="default: %(default)s")
    sheet.add_argument("--sample", type=options.positive, metavar="N", help="rate only N sources")
    sheet.add_argument("--seed", type=int, default=1)
    options.add_language(sheet)
    options.add_parser_choice(sheet)
    sheet.add_argument("-o", "--output", required=True, metavar="DIR")
    sheet.set_defaults(run=run_sheet)
    score = steps.add_parser("score", help="give means and Cohen's kappa")
    score.add_argument("key", metavar="key.json")
    score.add_argument("sheets", nargs="+", metavar="SHEET", help="one for each rater")
    options.add_table_format(score)
    score.set_defaults(run=run_score)


def run_sheet(args: argparse.Namespace) -> None:
    from tris.evaluation import ratings, systems
    from tris.formats.examples import read_examples

    examples = read_examples(args.set)
    size = min(args.sample or len(examples), len(examples))
    chosen = random.Random(args.seed).sample(range(len(examples)), size)
    outputs = {}
    for name in args.systems:
        k_best = systems.from_either(name, examples, 1, args.lang, args.parser).k_best
        outputs[name] = [k_best[number][0] for number in chosen]
    examples = [examples[number] for number in chosen]
    bands = systems.complexities(examples, args.parser)
    sources = [(example.source, band) for example, band in zip(examples, bands, strict=True)]
    paths = ratings.write_sheets(args.output, sources, outputs, args.scale, args.raters, args.seed)
    log.info("Wrote %s. Keep key.json from the raters.", ", ".join(map(str, paths)))


def run_score(args: argparse.Namespace) -> None:
    from tabulate import tabulate

    from tris.evaluation import ratings

    key = ratings.Key.load(args.key)
    summary = ratings.summarise(key, [ratings.read_sheet(path, key) for path in args.sheets])
    if args.format == "json":
        print(json.dumps(summary, ensure_ascii=False))
    else:
        print(tabulate(summary["means"], "keys", floatfmt=".2f", missingval="–"))
        kappas = (
            f"{name} {'undefined' if k is None else k}" for name, k in summary["kappa"].items()
        )
        print(f"\nCohen's kappa, mean over pairs of raters: {', '.join(kappas)}")
