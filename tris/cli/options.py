"""Options that several subcommands share."""

import argparse
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from tris.files import write_atomically

AddParser = Callable[..., argparse.ArgumentParser]
LANGUAGES = ("en", "hi", "ur")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def probability(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not from 0 to 1")
    return float(text)


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, help="default: the model's, or by script"
    )


def add_model(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--model", default="minimal", metavar="NAME|FILE", help="default: %(default)s"
    )


def add_parser_choice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--parser",
        default="compact",
        metavar="compact|full|DIR",
        help="the shipped parser (default), Stanza's own download, or your models",
    )


def add_table_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("table", "json"), default="table")


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="processes to use")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="work on this Dask cluster")


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")


def output(path: str | None) -> AbstractContextManager[TextIO]:
    return write_atomically(path) if path and path != "-" else nullcontext(sys.stdout)
