"""Results as text, a diff, JSON Lines or an n-best list."""

from collections.abc import Iterable, Iterator

from tris.cli.listing import listing
from tris.formats.columns import written_cell
from tris.formats.jsonl import json_line
from tris.formats.nbest import nbest_lines
from tris.formats.passages import Passage
from tris.results import Result, spliced


def written(format_: str, passage: Passage, results: list[Result], before: int) -> Iterable[str]:
    """`before` is the number of records that came before these."""
    if format_ == "jsonl":
        others = {"columns": passage.cell.others} if passage.cell else {}
        return (json_line(result.to_record() | others) for result in results)
    if format_ == "nbest":
        return (line for n, result in enumerate(results, before) for line in nbest_lines(n, result))
    if format_ == "listing":
        return map(listing, results)
    if format_ == "diff":
        return _diff(passage, results)
    text = spliced(passage.text, results, [result.best.text for result in results], passage.start)
    if passage.cell:
        text = written_cell(passage.cell, passage.text, text)
    elif passage.single and ("\n" in text or "\r" in text):
        text = " ".join(text.splitlines())  # text output has a line a record
    return text, passage.gap


def _diff(passage: Passage, results: list[Result]) -> Iterator[str]:
    for result in results:
        if result.best.text != result.source:
            lines_in = passage.text.count("\n", 0, result.start - passage.start)
            place = f"line {passage.line + lines_in}" if passage.line else f"record {result.id}"
            yield f"@@ {place} @@\n- {' '.join(result.source.split())}\n"
            yield from (f"+ {' '.join(text.split())}\n" for text in result.best.texts)
