"""tris lexicon"""

import argparse

from tris.cli import options


def register(add_parser: options.AddParser) -> None:
    parser = add_parser(
        "lexicon",
        help="extract a complex-to-simple lexicon",
        description="Extract a lexicon as TSV: complex, simple, count and probability.",
    )
    parser.add_argument("set", metavar="SET", help="sources with references: JSON Lines, TSV, CSV")
    parser.add_argument("references", nargs="*", metavar="REFERENCES", help="if SET is plain text")
    parser.add_argument("--min-count", type=options.positive, default=1, metavar="N")
    parser.add_argument(
        "--min-probability",
        type=options.probability,
        default=0.3,
        metavar="P",
        help="the least share of a phrase's occurrences that got this replacement (default: 0.3)",
    )
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tris.formats.examples import read_examples
    from tris.phrase_based.extraction import extract_lexicon

    examples = read_examples(args.set, *args.references)
    with options.output(args.output) as out:
        entries = extract_lexicon(examples, args.min_count, args.min_probability)
        out.writelines(entry.line() for entry in entries)
