"""The text that `simplify` and `clauses` work on."""

import argparse
import io
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tris.errors import InputError
from tris.files import STANDARD_INPUT, read_lines

if TYPE_CHECKING:
    from tris.formats.passages import Passage

FORMATS = ("text", "lines", "jsonl", "conllu", "ssf")
_BY_SUFFIX = {"jsonl": "jsonl", "conllu": "conllu", "ssf": "ssf"}
_SSF_HEADER = 100  # lines


def add_input(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="or - for standard input")
    source.add_argument("--text", help="use this instead of a file")
    parser.add_argument("--lines", action="store_true", help="one record for each input line")
    parser.add_argument("--input-format", choices=FORMATS, help="default: by extension")


def input_format(args: argparse.Namespace) -> str:
    from tris.syntax.ssf_reader import OPENING

    path = Path(args.file or STANDARD_INPUT)
    if named := args.input_format or _BY_SUFFIX.get(path.suffix.lower()[1:]):
        return str(named)
    # The treebanks' SSF files have no extension of their own.
    if path.is_file() and any(map(OPENING.match, islice(read_lines(path), _SSF_HEADER))):
        return "ssf"
    return "lines" if args.lines else "text"


def passages(args: argparse.Namespace) -> Iterator["Passage"]:
    from tris.formats import passages, running_text

    if args.text is None and args.file is None and sys.stdin.isatty():
        raise InputError("No input. Give a FILE, --text, or - for standard input.")
    path, format_ = args.file or STANDARD_INPUT, input_format(args)
    if format_ in ("text", "lines"):
        lines = read_lines(path) if args.text is None else _lines_of(args.text)
        return running_text.paragraphs(lines) if format_ == "text" else passages.from_lines(lines)
    if args.text is not None:
        raise InputError(f"--text takes plain text; give {format_} in a file.")
    if format_ == "jsonl":
        return passages.from_jsonl(path)
    return passages.from_treebank(path, format_, args.lang)


def _lines_of(text: str) -> Iterator[str]:
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError("--text: not UTF-8.")
    return io.StringIO(text if text.endswith("\n") else text + "\n", newline="")
