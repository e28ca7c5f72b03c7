"""Sources with their reference simplifications, from JSON Lines, TSV, CSV or parallel text."""

import hashlib
import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import regex

from tris.errors import InputError
from tris.files import name_of, read_lines, suffix_of
from tris.formats.jsonl import read_objects, text_field
from tris.formats.tables import SEPARATORS, Row, read_table
from tris.syntax.sentences import has_ending, split_sentences

log = logging.getLogger(__name__)

_SOURCE = regex.compile(
    r"(source|src|complex|original|input|sentence|text)([ _-]?(sentence|text))?"
)
_REFERENCE = regex.compile(r"(ref|simpl|target|tgt|split|output|rewrit)")
_TITLE_ROWS = 10
_BOUNDARY_MARK = regex.compile(r"\s*(?:<::::>|<sep>|<SEP>)\s*")


@dataclass(frozen=True)
class Example:
    """A reference is a sequence of sentences; one sentence means "do not split"."""

    source: str
    references: tuple[tuple[str, ...], ...]
    id: Any = None
    candidates: tuple[tuple[str, ...], ...] = ()  # to learn to rank these, not the generator's


def digest(examples: Iterable[Example]) -> str:
    """The same for the same examples, whatever file they came from."""
    content = json.dumps([(e.source, e.references, *e.candidates) for e in examples])
    return hashlib.sha256(content.encode()).hexdigest()


def reversed_examples(examples: Iterable[Example]) -> list[Example]:
    """From each reference to its source."""
    return [
        Example(
            " ".join(reference), (sentences_of(example.source) or (example.source,),), example.id
        )
        for example in examples
        for reference in example.references
    ]


def read_examples(path: str | Path, *references: str | Path) -> list[Example]:
    """Give one JSON Lines, TSV or CSV file, or a file of sources and a file for each reference."""
    if references:
        examples, how = _from_parallel(path, references), "parallel text, a line an example"
    elif _is_json(path):
        examples, how = _from_jsonl(path), "JSON Lines"
    else:
        examples, how = _from_table(path)
    if not examples:
        raise InputError(f"{name_of(path)}: no examples in it.")
    log.info(
        "%s: %d examples with %d references, %d of them split; read as %s.",
        name_of(path),
        len(examples),
        sum(len(example.references) for example in examples),
        sum(len(reference) > 1 for example in examples for reference in example.references),
        how,
    )
    return examples


def _is_json(path: str | Path) -> bool:
    first = next((line.strip() for line in read_lines(path) if line.strip()), "")
    return suffix_of(path) in (".jsonl", ".json", ".ndjson") or first.startswith('{"')


def sentences_of(reference: str | Sequence[str]) -> tuple[str, ...]:
    if isinstance(reference, str):
        marked = _BOUNDARY_MARK.split(reference)
        reference = marked if len(marked) > 1 else split_sentences(reference)
    return tuple(" ".join(sentence.split()) for sentence in reference if sentence.strip())


def _example(
    source: str, references: Iterable[str | Sequence[str]], id_: Any, place: str
) -> Example:
    found = tuple(filter(None, map(sentences_of, references)))
    if not source.strip():
        raise InputError(f"{place}: the source is empty.")
    if not found:
        raise InputError(f"{place}: no reference. To leave a sentence whole, repeat it as its own.")
    return Example(source.strip(), found, id_)


def _from_jsonl(path: str | Path) -> list[Example]:
    examples = []
    for place, record in read_objects(path):
        source = text_field(record, "source", place)
        example = _example(
            source, texts_field(record, "references", place), record.get("id"), place
        )
        own = texts_field(record, "candidates", place) if "candidates" in record else ()
        examples.append(replace(example, candidates=own))
    return examples


def texts_field(record: dict[str, Any], name: str, place: str) -> tuple[tuple[str, ...], ...]:
    texts = record.get(name)
    if not isinstance(texts, list) or not all(map(_is_reference, texts)):
        raise InputError(f'{place}: "{name}" must be a list, each a text or a list of sentences.')
    return tuple(filter(None, map(sentences_of, texts)))


def _is_reference(value: Any) -> bool:
    return isinstance(value, str | list) and all(isinstance(item, str) for item in value)


def _from_parallel(sources: str | Path, references: Sequence[str | Path]) -> list[Example]:
    columns = [[line.strip() for line in read_lines(file)] for file in (sources, *references)]
    for column in columns:
        while column and not column[-1]:
            column.pop()
    for file, column in zip(references, columns[1:], strict=True):
        if len(column) != len(columns[0]):
            raise InputError(
                f"{sources} has {len(columns[0])} lines, but {file} has {len(column)}."
            )
    return [
        _example(source, rest, None, f"{sources}, line {number}")
        for number, (source, *rest) in enumerate(zip(*columns, strict=True), 1)
        if source or any(rest)
    ]


def _from_table(path: str | Path) -> tuple[list[Example], str]:
    rows, separator = read_table(path)
    name = name_of(path)
    if rows and all(len(row.cells) == 1 for row in rows):
        raise InputError(
            f"{name}: only one column. Put the source first and each reference in a column after "
            "it, or give the references in a file of their own."
        )
    header = next((row for row in rows[:_TITLE_ROWS] if _is_header(row)), None)
    first = next((i for i, row in enumerate(rows) if len(row.cells) > 1), 0)
    if header is None and any(has_ending(row.cells[0]) for row in rows[:first]):
        first = 0  # a sentence on its own is an example that lacks a reference, not a title
    body = rows[rows.index(header) + 1 :] if header else rows[first:]
    names = [cell.lower() for cell in header.cells] if header else []
    source, id_, wanted = _columns(names, body)
    examples = []
    for line, cells in body:
        place = f"{name}, line {line}"
        if header and cells == header.cells:
            continue
        if (header and len(cells) > max(len(names), wanted[-1] + 1)) or _is_torn(
            cells, source, separator
        ):
            raise InputError(
                f"{place}: the cells do not line up. Put quotes round any text with {separator!r}."
            )
        cells = cells + [""] * (max(source, id_ or 0, *wanted) + 1 - len(cells))
        identifier = None if id_ is None else cells[id_]
        examples.append(_example(cells[source], (cells[i] for i in wanted), identifier, place))
    how = (
        f"a table parted by {SEPARATORS.get(separator, separator)}, "
        f"{f'header on line {header.line}' if header else 'no header'}, source in column "
        f"{source + 1}, references in {', '.join(str(i + 1) for i in wanted)}"
    )
    if titles := (rows.index(header) if header else first):
        how += f", {titles} title rows skipped"
    return examples, how


def _is_header(row: Row) -> bool:
    labels = all(len(cell.split()) <= 3 and not has_ending(cell) for cell in row.cells)
    named = any(_SOURCE.fullmatch(c.lower()) or _REFERENCE.match(c.lower()) for c in row.cells)
    return sum(map(bool, row.cells)) > 1 and labels and named


def _columns(names: list[str], rows: list[Row]) -> tuple[int, int | None, list[int]]:
    """The source's column, the id's if any, and the references'."""
    width = max([len(names), *(len(row.cells) for row in rows if not names)], default=0)
    prose = [i for i in range(width) if any(" " in "".join(row.cells[i : i + 1]) for row in rows)]
    first_text = prose[0] if prose else 0
    source = next((i for i, name in enumerate(names) if _SOURCE.fullmatch(name)), first_text)
    id_ = names.index("id") if "id" in names else None
    named = [i for i, name in enumerate(names) if _REFERENCE.match(name) and i != source]
    return source, id_, named or [i for i in prose if i > source] or [source + 1]


def _is_torn(cells: list[str], source: int, separator: str) -> bool:
    """An unquoted comma has cut a sentence in two."""
    if separator == "\t" or len(cells) < source + 3:
        return False
    pairs = zip(cells[source:], cells[source + 1 :], strict=False)
    ended = any(map(has_ending, cells))
    return ended and any(
        " " in a + b and not has_ending(a) and has_ending(b) for a, b in pairs if a
    )
