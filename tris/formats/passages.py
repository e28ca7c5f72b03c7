"""Cut any input into passages: the stretches that are simplified one at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import regex

from tris.errors import InputError
from tris.files import name_of, read_lines
from tris.formats.jsonl import parse_object, text_field
from tris.formats.markup import Markup
from tris.languages.detection import detect
from tris.syntax.conllu_reader import parse_conllu
from tris.syntax.ssf_reader import read_ssf
from tris.syntax.tree import Tree, Unparsed

OTHER_LANGUAGE = "en"  # stands in for any other: its spelling table folds only quotes and spaces
_BAD_BYTE = regex.compile("[\udc80-\udcff]")


class Cell(NamedTuple):
    """Where a passage stands in a table's row. `raw` is the cell as the file has it."""

    before: str
    raw: str
    separator: str
    others: Mapping[str, str]


@dataclass(frozen=True)
class Passage:
    """`text` begins at offset `start` of the input, and `gap` is what follows it, to be copied.

    A `single` passage gives exactly one record. `parsed` spares it the parser.
    """

    text: str
    start: int = 0
    gap: str = "\n"
    id: Any = None
    single: bool = True
    parsed: Tree | Unparsed | None = None
    line: int | None = None
    markup: Markup | None = None
    cell: Cell | None = None

    @property
    def prose(self) -> str:
        return self.markup.plain if self.markup else self.text

    def broken(self, fault: InputError, keep_going: bool) -> "Passage":
        """To keep going, a row that cannot be read becomes an error record."""
        if not keep_going:
            raise fault
        text = _BAD_BYTE.sub("\ufffd", self.text)
        return replace(self, text=text, parsed=Unparsed(text, str(fault).rstrip("."), failed=True))


def check_bytes(text: str, place: str) -> None:
    if _BAD_BYTE.search(text):
        raise InputError(f"{place}: not UTF-8. Save it as UTF-8 text.")


def from_lines(lines: Iterable[str], name: str = "", keep_going: bool = False) -> Iterator[Passage]:
    start = 0
    for number, line in enumerate(lines, 1):
        text = line.rstrip("\r\n")
        passage = Passage(text, start, line[len(text) :] or "\n", str(number), line=number)
        try:
            check_bytes(text, f"{name}, line {number}")
        except InputError as fault:
            passage = passage.broken(fault, keep_going)
        yield passage
        start += len(line)


def from_jsonl(path: str | Path, keep_going: bool = False) -> Iterator[Passage]:
    lines = ((n, line) for n, line in enumerate(read_lines(path, keep_going), 1) if line.strip())
    for count, (number, line) in enumerate(lines, 1):
        place = f"{name_of(path)}, line {number}"
        passage = Passage(line.strip(), id=str(count), line=number)
        try:
            record = parse_object(line, place)
            passage = replace(passage, id=record.get("id", passage.id))
            passage = replace(passage, text=text_field(record, "source", place))
        except InputError as fault:
            passage = passage.broken(fault, keep_going)
        yield passage


def from_treebank(
    path: str | Path,
    format_: str,
    lang: str | None,
    keep_going: bool = False,
    any_language: bool = False,
) -> Iterator[Passage]:
    def language_of(text: str) -> str | None:
        return detect(text, lang) or (OTHER_LANGUAGE if any_language else None)

    sentences = (
        read_ssf(path, language_of, keep_going)
        if format_ == "ssf"
        else parse_conllu(read_lines(path), language_of, name_of(path), keep_going)
    )
    for number, (identifier, tree) in enumerate(sentences, 1):
        yield Passage(tree.source, id=identifier or str(number), parsed=tree)
