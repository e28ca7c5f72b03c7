"""One column of a CSV or TSV file, streamed, with the rest of each row kept as it came."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from tris.errors import InputError
from tris.files import name_of, read_lines, suffix_of
from tris.formats.passages import Cell, Passage, check_bytes
from tris.formats.tables import DECLARED, SEPARATORS, spreadsheet_safe

DEFAULT_NAMES = ("source", "sentence", "text")
_HEAD = 200  # lines in which to find the separator and the header
_TITLE_ROWS = 10


class _Row(NamedTuple):
    """`spans` are the cells' places in `raw`."""

    line: int
    raw: str
    cells: list[str]
    spans: list[tuple[int, int]]
    fault: str | None = None


class _Layout(NamedTuple):
    separator: str
    column: int
    header_line: int = 0
    names: tuple[str, ...] = ()


def from_column(
    path: str | Path, column: str | None, keep_going: bool = False
) -> Iterator[Passage]:
    """`column` is a name in the header, or a number from 1."""
    lines = read_lines(path, keep_going)
    head = list(islice(lines, _HEAD))
    if not "".join(head).strip():
        yield Passage("", gap="".join(chain(head, lines)), single=False)
        return
    layout, start, count = _layout(head, column, name_of(path)), 0, 0
    for row in _rows(chain(head, lines), layout.separator):
        is_header = row.line <= layout.header_line or tuple(row.cells) == layout.names
        if is_header or not (row.fault or "".join(row.cells).strip()):
            yield Passage("", start, row.raw.encode(errors="replace").decode(), single=False)
        else:
            count += 1
            body = row.raw.rstrip("\r\n")
            whole = Passage(body, start, row.raw[len(body) :], str(count), line=row.line)
            try:
                yield _passage(whole, row, layout, f"{name_of(path)}, line {row.line}")
            except InputError as fault:
                broken = whole.broken(fault, keep_going)
                yield replace(broken, cell=Cell("", broken.text, layout.separator, {}))
        start += len(row.raw)


def _passage(whole: Passage, row: _Row, layout: _Layout, place: str) -> Passage:
    check_bytes(row.raw, place)
    if row.fault:
        raise InputError(f"{place}: a quoted cell is broken: {row.fault}.")
    if layout.names and "".join(row.cells[len(layout.names) :]).strip():
        raise InputError(
            f"{place}: more cells than the header has. "
            f"Put quotes round any text with {layout.separator!r}."
        )
    names = [name.strip() for name in layout.names] or [""] * len(row.cells)
    others = {
        name if name and names.count(name) == 1 else str(number + 1): cell
        for number, (name, cell) in enumerate(zip(names, row.cells, strict=False))
        if number != layout.column
    }
    identifier = next((cell for name, cell in others.items() if name.lower() == "id"), whole.id)
    text, (first, last) = "", (len(whole.text), len(whole.text))
    if layout.column < len(row.cells):
        text, (first, last) = row.cells[layout.column], row.spans[layout.column]
    cell = Cell(row.raw[:first], row.raw[first:last], layout.separator, others)
    start = whole.start + first + (cell.raw != text)
    return Passage(text, start, row.raw[last:], identifier, line=row.line, cell=cell)


def written_cell(cell: Cell, before: str, after: str) -> str:
    """The row up to the cell's end, with `after` in the place of `before`."""
    if after == before:
        return cell.before + cell.raw
    text = str(spreadsheet_safe(after))
    is_typed_tsv = cell.separator == "\t" and cell.raw == before
    needs_quotes = cell.raw != before or any(c in text for c in f'{cell.separator}"\r\n')
    if needs_quotes and not is_typed_tsv:
        text = '"' + text.replace('"', '""') + '"'
    return cell.before + text


def _layout(head: list[str], column: str | None, name: str) -> _Layout:
    declared = DECLARED.match(head[0])
    separators = [declared[1]] if declared else list(SEPARATORS)
    if suffix_of(name) == ".csv":
        separators.sort(key=lambda separator: separator != ",")
    tables = {s: [r for r in _rows(head, s) if "".join(r.cells).strip()] for s in separators}
    for wanted in [column.strip().lower()] if column else DEFAULT_NAMES:
        headers = [
            _Layout(separator, names.index(wanted), row.line, tuple(row.cells))
            for separator, rows in tables.items()
            for row in rows[:_TITLE_ROWS]
            if wanted in (names := [cell.strip().lower() for cell in row.cells])
        ]
        if headers:
            best = max(headers, key=lambda header: (len(header.names), -header.header_line))
            if [cell.strip().lower() for cell in best.names].count(wanted) > 1:
                raise InputError(f"{name}: two columns are called {wanted!r}. Rename one.")
            return best
    separator = max(separators, key=lambda s: _regularity(tables[s], s))
    widest = max(tables[separator][:_TITLE_ROWS], key=lambda row: len(row.cells), default=None)
    cells = widest.cells if widest else []
    if column and column.isdecimal() and 1 <= int(column) <= len(cells):
        return _Layout(separator, int(column) - 1, int(bool(declared)))
    raise InputError(
        f"{name}: {f'no column {column!r}' if column else 'which column holds the text?'} "
        f"Give --column a name or a number; the first full row is {[c[:30] for c in cells]}."
    )


def _regularity(rows: list[_Row], separator: str) -> float:
    """Rows of one width. Prose has commas of its own, so they count for a little less."""
    widths = [len(row.cells) for row in rows if len(row.cells) > 1]
    return max(map(widths.count, set(widths)), default=0) - 0.5 * (separator == ",")


def _rows(source: Iterable[str], separator: str) -> Iterator[_Row]:
    lines, number = iter(source), 1
    unread: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := unread.popleft() if unread else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        taken.clear()
        quoting, fault = True, None
        try:
            reader = csv.reader(feed(), delimiter=separator, strict=True, skipinitialspace=True)
            if (cells := next(reader, None)) is None:
                return
        except csv.Error as error:
            unread.extendleft(reversed(taken[1:]))
            del taken[1:]
            # Typed TSV quotes nothing, so its quotation marks are text.
            cells = [cell.lstrip(" ") for cell in taken[0].rstrip("\r\n").split(separator)]
            quoting, fault = False, None if separator == "\t" else str(error)
        raw = "".join(taken)
        yield _Row(number, raw, cells, list(_spans(raw, cells, quoting)), fault)
        number += len(taken)


def _spans(raw: str, cells: list[str], quoting: bool) -> Iterator[tuple[int, int]]:
    position = 0
    for cell in cells:
        while raw.startswith(" ", position):
            position += 1
        is_quoted = quoting and raw.startswith('"', position)
        end = position + len(cell) + (cell.count('"') + 2 if is_quoted else 0)
        yield position, end
        position = end + 1
