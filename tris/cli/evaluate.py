"""tris evaluate"""

import argparse
import json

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
    parser.add_argument(
        "--compare",
        action="append",
        default=[],
        metavar="MODEL|OUTPUT",
        help="another system to test the first against; may be repeated",
    )
    parser.add_argument(
        "-k", type=options.positive, default=10, help="for the oracle (default: 10)"
    )
    options.add_parser_choice(parser)
    options.add_table_format(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tabulate import tabulate

    from tris.evaluation import systems
    from tris.evaluation.significance import Scorer
    from tris.formats.examples import read_examples
    from tris.simplifier import Simplifier

    examples = read_examples(args.set)
    if args.system:
        outputs = {"system": systems.from_file(args.system, examples, args.k)}
    else:
        simplifier = Simplifier.load(args.model, args.lang, args.parser, cache=True)
        outputs = {"system": systems.from_model(simplifier, examples, args.k)}
    for name in args.compare:
        label = f"./{name}" if name in ("system", "copy") else name
        outputs[label] = systems.from_either(name, examples, args.k, args.lang, args.parser)
    scorer = Scorer(examples, args.lang)
    scores = {name: scorer.score(found.k_best) for name, found in outputs.items()}
    system = scores.pop("system")
    scores = {"system": system, "copy": scorer.copy(), **scores}
    figures = {name: found.rounded() for name, found in scores.items()}
    intervals = {name: found.intervals() for name, found in scores.items()}
    p_values = {
        name: system.p_values(found) for name, found in scores.items() if found is not system
    }
    signature = scorer.signature(args.k)
    if args.format == "json":
        main = {name: figures.pop(name) for name in ("system", "copy")}
        rest = {"others": figures, "intervals": intervals, "p_values": p_values}
        print(json.dumps({**main, "signature": signature, **rest}))
    else:
        rows = []
        for metric in system.figures:
            rows.append([metric])
            for name in scores:
                if metric not in figures[name]:
                    rows[-1] += ["–", ""]
                    continue
                low, high = intervals[name][metric]
                rows[-1] += [f"{figures[name][metric]} [{low}, {high}]"]
                rows[-1] += [f"{p_values[name][metric]:.3f}"] if name in p_values else []
        headers = ["", "system", *(text for name in p_values for text in (name, "p"))]
        print(tabulate(rows, headers, disable_numparse=True))
        print(f"\n95% intervals; p is from a paired bootstrap against the system.\n{signature}")
    return int(any(found.failed for found in outputs.values()))
