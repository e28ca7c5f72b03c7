"""tris corpus"""

import argparse
import json
from pathlib import Path

from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "corpus",
        help="describe parallel corpora",
        description="Lengths, readability and edit operations of parallel corpora, side by side.",
    )
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="JSON Lines, TSV, CSV, or SOURCES+REFERENCES"
    )
    options.add_language(parser)
    options.add_table_format(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tabulate import tabulate

    from tris.evaluation.corpus import describe
    from tris.formats.examples import read_examples

    found = {
        name: describe(
            read_examples(*([name] if Path(name).exists() else name.split("+"))), args.lang
        )
        for name in args.files
    }
    if args.format == "json":
        print(json.dumps(found))
    else:
        rows = [
            [row, *(figures[row] for figures in found.values())] for row in found[args.files[0]]
        ]
        print(tabulate(rows, ["", *found], floatfmt="g"))
