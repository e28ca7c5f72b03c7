"""tris evaluate"""

import argparse
import json

from tris import __version__
from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "evaluate",
        help="score a model or any system's output",
        description="Score a model or any system's output, beside copying the source.",
    )
    parser.add_argument("set", metavar="SET", help="sources with references: JSON Lines, TSV, CSV")
    options.add_language(parser)
    system = parser.add_mutually_exclusive_group()
    options.add_model(system)
    system.add_argument("--system", metavar="OUTPUT", help="a file with a line for each source")
    options.add_parser_choice(parser)
    parser.add_argument("--format", choices=("table", "json"), default="table")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tris.evaluation.metrics import figures
    from tris.evaluation.outputs import read_outputs
    from tris.formats.examples import digest, read_examples
    from tris.simplifier import Simplifier

    examples, failed = read_examples(args.set), False
    if args.system:
        outputs = [hypotheses[0] for hypotheses in read_outputs(args.system, len(examples))]
    else:
        simplifier = Simplifier.load(args.model, args.lang, args.parser, cache=True)
        results = list(simplifier.simplify_many(example.source for example in examples))
        outputs = [result.best.texts for result in results]
        failed = any(result.failed for result in results)
    system, copy = figures(examples, outputs), figures(examples, [[e.source] for e in examples])
    signature = f"tris:{__version__}|n:{len(examples)}|data:{digest(examples)[:12]}"
    if args.format == "json":
        print(json.dumps({"system": system, "copy": copy, "signature": signature}))
    else:
        print(f"{'':16}{'system':>8}{'copy':>8}")
        for name in system:
            print(f"{name:16}{system[name]:8.1f}{copy[name]:8.1f}")
        print(signature)
    return int(failed)
