"""tris simplify"""

import argparse
import hashlib
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tris import __version__
from tris.cli import inputs, options
from tris.errors import InputError

if TYPE_CHECKING:
    from tris.cli.resumable import Output
    from tris.simplifier import Simplifier

log = logging.getLogger(__name__)
_NO_BEARING_ON_OUTPUT = ("run", "file", "output", "jobs", "scheduler", "model", "lexicon")


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("simplify", help="simplify text", description="Simplify text.")
    inputs.add_input(parser)
    options.add_language(parser)
    options.add_model(parser)
    parser.add_argument("-k", type=options.positive, default=1, help="list the best K")
    parser.add_argument("--format", choices=("text", "jsonl", "nbest"), default="text")
    parser.add_argument("--explain", action="store_true", help="show why the best beat the next")
    parser.add_argument("--diff", action="store_true", help="show only the sentences that changed")
    parser.add_argument(
        "--min-probability",
        type=options.probability,
        default=0.0,
        metavar="P",
        help="keep the source unless the best split is this probable",
    )
    parser.add_argument("--lexicon", metavar="FILE|urdu", help="also replace its words")
    parser.add_argument(
        "--keep-going", action="store_true", help="turn a broken row into an error record"
    )
    options.add_parser_choice(parser)
    options.add_workers(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from tris.cli.writers import written
    from tris.simplifier import Simplifier, batches
    from tris.workers import Workers

    format_ = _format(args)
    simplifier = Simplifier.load(
        args.model, args.lang, args.parser, False, args.min_probability, args.lexicon
    )
    k = max(args.k, 2) if format_ == "listing" and args.explain else args.k
    explain, workers = args.explain or format_ == "nbest", Workers(args.jobs, args.scheduler)
    passages = inputs.passages(args)
    with _output(args, simplifier) as output, ExitStack() as stack:
        progress, bar = output.progress, None
        waiting = islice(batches(passages), progress.batches, None)
        for batch in simplifier.simplify_batches(waiting, k, explain, workers, progress.records):
            for passage, results in batch:
                for result in results:
                    progress.failed |= result.failed
                    if result.failed or "too long" in (result.skipped or ""):
                        log.warning("tris: record %s is unchanged: %s.", result.id, result.skipped)
                output.stream.writelines(written(format_, passage, results, progress.records))
                progress.records += len(results)
            output.finish_batch()
            if bar is not None:
                bar.update(progress.records - bar.n)
            elif progress.batches > 1 and not output.stream.isatty():
                pause = 0.5 if sys.stderr.isatty() else 10
                bar = stack.enter_context(
                    tqdm(unit=" records", initial=progress.records, mininterval=pause)
                )
    return int(progress.failed)


def _format(args: argparse.Namespace) -> str:
    is_listing = args.k > 1 or args.explain
    if args.diff and (is_listing or args.format != "text"):
        raise InputError("--diff does not go with -k, --explain or --format.")
    if args.format != "text":
        return str(args.format)
    return "diff" if args.diff else "listing" if is_listing else "text"


@contextmanager
def _output(args: argparse.Namespace, simplifier: "Simplifier") -> Iterator["Output"]:
    """Only a run from a file to a file can resume."""
    from tris.cli.resumable import Output, Progress, resumable

    source, target = Path(args.file or "-"), Path(args.output or "-")
    to_file = str(target) != "-" and (target.is_file() or not target.exists())
    if to_file and str(source) != "-" and source.is_file():
        with resumable(target, _job(args, simplifier)) as output:
            yield output
    else:
        with options.output(args.output) as stream:
            yield Output(stream, Progress())


def _job(args: argparse.Namespace, simplifier: "Simplifier") -> str:
    settings = {name: v for name, v in vars(args).items() if name not in _NO_BEARING_ON_OUTPUT}
    with Path(args.file).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    models = [
        (decoder.model.to_json(), simplifier.parser_for(lang).fingerprint)
        for lang, decoder in simplifier.decoders.items()
    ]
    kind = inputs.input_format(args)
    digest.update(repr((__version__, settings, kind, models, simplifier.lexicon)).encode())
    return digest.hexdigest()
