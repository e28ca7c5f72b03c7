"""Cut any input into passages: the stretches that are simplified one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tris.formats.jsonl import read_objects, text_field
from tris.languages.detection import detect
from tris.syntax.conllu_reader import read_conllu
from tris.syntax.ssf_reader import read_ssf
from tris.syntax.tree import Tree, Unparsed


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


def from_lines(lines: Iterable[str]) -> Iterator[Passage]:
    start = 0
    for number, line in enumerate(lines, 1):
        text = line.rstrip("\r\n")
        yield Passage(text, start, line[len(text) :] or "\n", str(number))
        start += len(line)


def from_jsonl(path: str | Path) -> Iterator[Passage]:
    for number, (place, record) in enumerate(read_objects(path), 1):
        yield Passage(text_field(record, "source", place), id=record.get("id", str(number)))


def from_treebank(path: str | Path, format_: str, lang: str | None) -> Iterator[Passage]:
    read = read_ssf if format_ == "ssf" else read_conllu
    sentences = read(path, lambda text: detect(text, lang))
    for number, (identifier, tree) in enumerate(sentences, 1):
        yield Passage(tree.source, id=identifier or str(number), parsed=tree)
