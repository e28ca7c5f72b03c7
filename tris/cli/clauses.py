"""tris clauses"""

import argparse
from dataclasses import asdict
from typing import TYPE_CHECKING

from tris.cli import inputs, options
from tris.errors import InputError

if TYPE_CHECKING:
    from tris.simplifier import ClauseFinder


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "clauses", help="mark clauses", description="Mark each sentence's clauses and their types."
    )
    inputs.add_input(parser)
    options.add_language(parser)
    parser.add_argument("--method", choices=("tree", "crf"), help="default: tree")
    parser.add_argument("--tagger", metavar="FILE", help="your own CRF, from `tris tagger train`")
    parser.add_argument("--format", choices=("text", "jsonl"), default="text")
    options.add_parser_choice(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.clause_spans import bracketed
    from tris.formats.jsonl import json_line
    from tris.simplifier import Simplifier

    simplifier = Simplifier.load("rules", args.lang, args.parser)
    find, passages = _finder(args), inputs.passages(args, any_language=bool(args.tagger))
    with options.output(args.output) as out:
        for source, clauses in simplifier.clauses(passages, find):
            if args.format == "jsonl":
                out.write(json_line({"source": source, "clauses": list(map(asdict, clauses))}))
            else:
                out.write(" ".join(bracketed(source, clauses).splitlines()) + "\n")


def _finder(args: argparse.Namespace) -> "ClauseFinder":
    from tris.clause_spans import clause_spans
    from tris.clause_tagger.tagger import ClauseTagger, crfsuite, shipped_tagger

    if args.tagger and args.method == "tree":
        raise InputError("--tagger goes with --method crf.")
    if args.tagger:
        return ClauseTagger.load(args.tagger)
    if args.method == "crf":
        crfsuite()
        return lambda tree: shipped_tagger(tree.lang)(tree)
    return clause_spans
