"""tris rank"""

import argparse
from dataclasses import replace

from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "rank",
        help="rank your own candidates",
        description="Rank your own simplifications with a model's features and weights.",
    )
    parser.add_argument(
        "sources",
        metavar="SOURCES",
        help='a sentence a line, or .jsonl with "source" and "candidates"',
    )
    parser.add_argument("--candidates", metavar="FILE", help="a Moses n-best list for the sources")
    options.add_language(parser)
    options.add_model(parser)
    parser.add_argument("--format", choices=("text", "jsonl", "nbest"), default="text")
    parser.add_argument("--explain", action="store_true", help="show why the best beat the next")
    options.add_parser_choice(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.cli.writers import written
    from tris.errors import InputError
    from tris.files import read_lines
    from tris.formats.examples import texts_field
    from tris.formats.jsonl import read_objects
    from tris.formats.nbest import read_nbest
    from tris.formats.passages import from_jsonl, from_lines
    from tris.languages.detection import detect
    from tris.results import Result
    from tris.simplifier import Simplifier

    is_json = args.sources.lower().endswith(".jsonl")
    passages = list(from_jsonl(args.sources) if is_json else from_lines(read_lines(args.sources)))
    if args.candidates:
        lists = read_nbest(args.candidates, len(passages))
    elif is_json:
        lists = [texts_field(row, "candidates", place) for place, row in read_objects(args.sources)]
    else:
        raise InputError(f"{args.sources}: plain sources need --candidates.")
    simplifier = Simplifier.load(args.model, args.lang, args.parser)
    format_ = "listing" if args.format == "text" else args.format
    for lang in simplifier.decoders.keys() & {str(detect(p.text)) for p in passages}:
        simplifier.parser_for(lang).load()  # a parser's fault is no fault of one record
    with options.output(args.output) as out:
        for number, (passage, candidates) in enumerate(zip(passages, lists, strict=True)):
            try:
                ranked = simplifier.rank(
                    passage.text, candidates, args.explain or format_ == "nbest"
                )
                reason = "no candidates"
            except InputError as error:
                ranked, reason = [], str(error).rstrip(".")
            result = Result(passage.text, tuple(ranked), detect(passage.text))
            result = result if ranked else Result.passed_through(passage.text, reason)
            out.writelines(written(format_, passage, [replace(result, id=passage.id)], number))
