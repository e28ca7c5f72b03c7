"""The `tris` command. Each subcommand imports what it needs only when it runs."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from tris import __version__
from tris.cli import (
    clauses,
    corpus,
    evaluate,
    experiment,
    features,
    lexicon,
    phrase,
    rank,
    ratings,
    serve,
    simplify,
    tagger,
    train,
)
from tris.errors import InputError

COMMANDS = (
    *(simplify, serve, train, evaluate, features, clauses, rank),
    *(experiment, ratings, corpus, phrase, lexicon, tagger),
)
BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="tris", description="Split hard sentences into simple ones, and make nothing false."
    )
    parser.add_argument("--version", action="version", version=f"tris {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.register(commands.add_parser)
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    log = logging.getLogger("tris")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    try:
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except InputError as error:
        log.error("tris: %s", error)
        return BAD_INPUT
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
