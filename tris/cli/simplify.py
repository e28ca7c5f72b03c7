"""tris simplify"""

import argparse
import logging
from typing import TYPE_CHECKING

from tris.cli import inputs, options

if TYPE_CHECKING:
    from tris.formats.passages import Passage

log = logging.getLogger(__name__)


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("simplify", help="simplify text", description="Simplify text.")
    inputs.add_input(parser)
    options.add_language(parser)
    options.add_model(parser)
    parser.add_argument("-k", type=options.positive, default=1, help="list the best K")
    parser.add_argument("--format", choices=("text", "jsonl"), default="text")
    parser.add_argument("--explain", action="store_true", help="show why the best beat the next")
    options.add_parser_choice(parser)
    parser.add_argument("--jobs", type=options.positive, default=1, help="processes to use")
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tris.cli.listing import listing
    from tris.formats.jsonl import json_line
    from tris.parallel import simplify_in_parallel
    from tris.results import spliced
    from tris.simplifier import Simplifier

    simplifier = Simplifier.load(args.model, args.lang, args.parser)
    is_listing = args.format == "text" and (args.k > 1 or args.explain)
    k = max(args.k, 2) if is_listing and args.explain else args.k
    done = simplify_in_parallel(simplifier, inputs.passages(args), k, args.explain, args.jobs)
    failed = False
    with options.output(args.output) as out:
        for passage, results in done:
            for result in results:
                failed |= result.failed
                if result.failed or "too long" in (result.skipped or ""):
                    log.warning("tris: record %s is unchanged: %s.", result.id, result.skipped)
            if args.format == "jsonl":
                out.writelines(json_line(result.to_record()) for result in results)
            elif is_listing:
                out.writelines(map(listing, results))
            else:
                best = [result.best.text for result in results]
                text = spliced(passage.text, results, best, passage.start)
                out.write(
                    (" ".join(text.splitlines()) if _is_broken(passage) else text) + passage.gap
                )
    return int(failed)


def _is_broken(passage: "Passage") -> bool:
    """A record of its own, with a line break inside: text output has a line a record."""
    return passage.single and ("\n" in passage.text or "\r" in passage.text)
