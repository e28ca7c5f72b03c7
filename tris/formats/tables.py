"""TSV and CSV, as people type them and spreadsheets save them."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import regex

from tris.errors import InputError
from tris.files import name_of, read_text, write_atomically
from tris.syntax.sentences import has_ending

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
DECLARED = regex.compile(r'"?sep=(.)"?\r?\n', regex.IGNORECASE)
_SAMPLE = 200  # rows


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """The rows that have any text, with trailing empty cells removed."""

    rows: list[Row]
    separator: str


def read_table(path: str | Path) -> Table:
    """Sentences are full of commas, so the separator is the one that leaves whole cells."""
    text = read_text(path)
    separators, skip = list(SEPARATORS), 0
    if declared := DECLARED.match(text):
        separators, skip = [declared[1]], 1
    tables, faults = [], []
    for separator in separators:
        try:
            tables.append(Table(_rows(text, separator)[skip:], separator))
        except InputError as fault:
            faults.append(fault)
    best = max(tables, key=_tidiness, default=None)
    if best is None or (faults and best.rows and _tidiness(best) <= 0):
        raise InputError(f"{name_of(path)}, {faults[-1 if best is None else 0]}")
    return best


def _rows(text: str, separator: str) -> list[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=separator != "\t")
    try:
        numbered = [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        if separator != "\t":
            raise InputError(
                f"line {reader.line_num}: a quoted cell is broken: {error}."
            ) from error
        lines.seek(0)  # typed TSV quotes nothing, so its quotation marks are text
        numbered = list(enumerate((line.rstrip("\r\n").split("\t") for line in lines), 1))
    rows = []
    for number, cells in numbered:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    return rows


def _tidiness(table: Table) -> float:
    """Rows that it parts, more so if every cell is a sentence or a label. A tab is never text."""
    score = 0.0
    for _, cells in table.rows[:_SAMPLE]:
        if len(cells) > 1:
            whole = all(has_ending(cell) or len(cell.split()) <= 2 for cell in cells)
            score += 2 if table.separator == "\t" else 1 if whole else 0.1
    return score


def spreadsheet_safe(cell: object) -> object:
    """A spreadsheet would run text that opens like a formula; an apostrophe keeps it text."""
    is_formula = isinstance(cell, str) and cell.lstrip()[:1] in ("=", "+", "-", "@")
    return f"'{cell}" if is_formula else cell


def write_sheet(path: str | Path, rows: Iterable[Iterable[object]]) -> None:
    """CSV with the byte-order mark by which spreadsheets know UTF-8."""
    with write_atomically(path) as file:
        file.write("\ufeff")
        csv.writer(file).writerows(map(spreadsheet_safe, row) for row in rows)
