"""tris clauses"""

import argparse
from dataclasses import asdict

from tris.cli import inputs, options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "clauses", help="mark clauses", description="Mark each sentence's clauses and their types."
    )
    inputs.add_input(parser)
    options.add_language(parser)
    parser.add_argument("--method", choices=("tree",), default="tree")
    parser.add_argument("--format", choices=("text", "jsonl"), default="text")
    options.add_parser_choice(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.clause_spans import bracketed
    from tris.formats.jsonl import json_line
    from tris.simplifier import Simplifier

    simplifier = Simplifier.load("rules", args.lang, args.parser)
    with options.output(args.output) as out:
        for source, clauses in simplifier.clauses(inputs.passages(args)):
            if args.format == "jsonl":
                out.write(json_line({"source": source, "clauses": list(map(asdict, clauses))}))
            else:
                out.write(" ".join(bracketed(source, clauses).splitlines()) + "\n")
