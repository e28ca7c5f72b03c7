"""The text that `simplify` and `clauses` work on."""

import argparse
import io
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tris.errors import InputError
from tris.files import STANDARD_INPUT, name_of, read_lines, suffix_of

if TYPE_CHECKING:
    from tris.formats.passages import Passage

FORMATS = ("text", "lines", "markdown", "csv", "tsv", "jsonl", "conllu", "ssf")
_BY_SUFFIX = {f".{name}": name for name in FORMATS[2:]} | {".md": "markdown", ".ndjson": "jsonl"}
_SSF_HEADER = 100  # lines


def add_input(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="or - for standard input")
    source.add_argument("--text", help="use this instead of a file")
    parser.add_argument("--lines", action="store_true", help="one record for each input line")
    parser.add_argument(
        "--input-format", type=str.lower, choices=FORMATS, help="default: by extension"
    )
    parser.add_argument("--column", metavar="NAME|N", help="the text's column in a CSV or TSV")
    parser.set_defaults(keep_going=False)


def input_format(args: argparse.Namespace) -> str:
    from tris.syntax.ssf_reader import OPENING

    path = Path(args.file or STANDARD_INPUT)
    named = args.input_format or _BY_SUFFIX.get(suffix_of(path))
    if args.column and named not in (None, "csv", "tsv"):
        raise InputError(f"--column is for CSV and TSV, not {named}.")
    if args.column:
        return "csv"
    if args.lines and named in ("text", "markdown", "csv", "tsv"):
        return "lines"
    if named:
        return str(named)
    # The treebanks' SSF files have no extension of their own.
    if path.is_file() and any(map(OPENING.match, islice(read_lines(path, True), _SSF_HEADER))):
        return "ssf"
    return "lines" if args.lines else "text"


def passages(args: argparse.Namespace, any_language: bool = False) -> Iterator["Passage"]:
    """With `any_language`, a treebank's trees are kept whatever their language."""
    from tris.formats import columns, passages, running_text

    if args.text is None and args.file is None and sys.stdin.isatty():
        raise InputError("No input. Give a FILE, --text, or - for standard input.")
    path, format_ = args.file or STANDARD_INPUT, input_format(args)
    if format_ in ("text", "lines", "markdown"):
        lenient = args.keep_going and format_ == "lines"
        lines = read_lines(path, lenient) if args.text is None else _lines_of(args.text)
        if format_ == "markdown":
            from tris.formats.markdown import from_markdown

            return from_markdown(lines)
        if format_ == "lines":
            return passages.from_lines(lines, name_of(path), lenient)
        return running_text.paragraphs(lines)
    if args.text is not None:
        raise InputError(f"--text takes plain text; give {format_} in a file.")
    if format_ in ("csv", "tsv"):
        return columns.from_column(path, args.column, args.keep_going)
    if format_ == "jsonl":
        return passages.from_jsonl(path, args.keep_going)
    return passages.from_treebank(path, format_, args.lang, args.keep_going, any_language)


def _lines_of(text: str) -> Iterator[str]:
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError("--text: not UTF-8.")
    return io.StringIO(text if text.endswith("\n") else text + "\n", newline="")
