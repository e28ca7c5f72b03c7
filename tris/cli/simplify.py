"""tris simplify"""

import argparse
import io
import json
import logging
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tris.cli import options
from tris.errors import InputError
from tris.files import STANDARD_INPUT, read_lines

if TYPE_CHECKING:
    from tris.formats.passages import Passage

log = logging.getLogger(__name__)
INPUT_FORMATS = ("text", "lines", "jsonl", "conllu")


def register(add_parser: options.AddParser) -> None:
    parser = add_parser("simplify", help="simplify text", description="Simplify text.")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="or - for standard input")
    source.add_argument("--text", help="simplify this instead of a file")
    options.add_language(parser)
    options.add_model(parser)
    parser.add_argument("-k", type=options.positive, default=1, help="list the best K")
    parser.add_argument("--lines", action="store_true", help="one record for each input line")
    parser.add_argument("--input-format", choices=INPUT_FORMATS, help="default: by extension")
    parser.add_argument("--format", choices=("text", "jsonl"), default="text")
    parser.add_argument("--explain", action="store_true", help="show why the best beat the next")
    options.add_parser_choice(parser)
    parser.add_argument("--jobs", type=options.positive, default=1, help="processes to use")
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tris.cli.listing import listing
    from tris.parallel import simplify_in_parallel
    from tris.results import spliced
    from tris.simplifier import Simplifier

    simplifier = Simplifier.load(args.model, args.lang, args.parser)
    is_listing = args.format == "text" and (args.k > 1 or args.explain)
    k = max(args.k, 2) if is_listing and args.explain else args.k
    done = simplify_in_parallel(simplifier, _passages(args), k, args.explain, args.jobs)
    failed = False
    with options.output(args.output) as out:
        for passage, results in done:
            for result in results:
                failed |= result.failed
                if result.failed or "too long" in (result.skipped or ""):
                    log.warning("tris: record %s is unchanged: %s.", result.id, result.skipped)
            if args.format == "jsonl":
                out.writelines(_json_line(result.to_record()) for result in results)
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


def _json_line(record: object) -> str:
    line = json.dumps(record, ensure_ascii=False)
    for separator in "\x85\u2028\u2029":  # some readers break lines at these
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    return line + "\n"


def _passages(args: argparse.Namespace) -> Iterator["Passage"]:
    from tris.formats import passages, running_text

    if args.text is None and args.file is None and sys.stdin.isatty():
        raise InputError("Nothing to simplify. Give a FILE, --text, or - for standard input.")
    path = args.file or STANDARD_INPUT
    suffix = Path(path).suffix.lower()[1:]
    by_default = suffix if suffix in ("jsonl", "conllu") else "lines" if args.lines else "text"
    format_ = args.input_format or by_default
    if format_ in ("text", "lines"):
        lines = read_lines(path) if args.text is None else _lines_of(args.text)
        return running_text.paragraphs(lines) if format_ == "text" else passages.from_lines(lines)
    if args.text is not None:
        raise InputError(f"--text takes plain text; give {format_} in a file.")
    return (
        passages.from_jsonl(path) if format_ == "jsonl" else passages.from_conllu(path, args.lang)
    )


def _lines_of(text: str) -> Iterator[str]:
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError("--text: not UTF-8.")
    return io.StringIO(text if text.endswith("\n") else text + "\n", newline="")
