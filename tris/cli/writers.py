"""Results as text, JSON Lines or an n-best list."""

from collections.abc import Iterable

from tris.cli.listing import listing
from tris.formats.jsonl import json_line
from tris.formats.nbest import nbest_lines
from tris.formats.passages import Passage
from tris.results import Result, spliced


def written(format_: str, passage: Passage, results: list[Result], before: int) -> Iterable[str]:
    """`before` is the number of records that came before these."""
    if format_ == "jsonl":
        return (json_line(result.to_record()) for result in results)
    if format_ == "nbest":
        return (line for n, result in enumerate(results, before) for line in nbest_lines(n, result))
    if format_ == "listing":
        return map(listing, results)
    text = spliced(passage.text, results, [result.best.text for result in results], passage.start)
    if passage.single and ("\n" in text or "\r" in text):
        text = " ".join(text.splitlines())  # text output has a line a record
    return text, passage.gap
