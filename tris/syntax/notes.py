"""Hide from the parser what would only mislead it: citation marks, and text all in capitals."""

from collections.abc import Sequence

import regex

from tris.syntax.sentences import Span
from tris.syntax.tree import Row

_NOTE = regex.compile(
    r"\[(?:\d{1,4}(?:[-–,] ?\d{1,4}){0,9}|[a-z]|\^\w{1,20}"
    r"|(?:note|nb) \d{1,3}|[a-z ]{1,20} needed)\]"
)
_OPENING = regex.compile(r"(?<=^\W*|[.!?][\"')]?\s+\W?)\w|\bi\b")


def for_the_parser(text: str) -> str:
    """The text at the same length, with notes blanked and shouting lowered."""
    if "[" in text:
        text = _NOTE.sub(lambda note: " " * len(note[0]), text)
    if text.isupper() and len(text.lower()) == len(text) and text.count(" ") > 1:
        text = _OPENING.sub(lambda letter: text[letter.start()], text.lower())
    return text


def past_notes(text: str, end: int) -> int:
    """Where a sentence ends if the notes after its last word are counted in."""
    while note := _NOTE.match(text, end + (text[end : end + 2] == " [")):
        end = note.end()
    return end


def with_notes(text: str, rows: Sequence[Row]) -> Sequence[Row]:
    """Put each note back as three tokens that hang on the word before it."""
    if "[" not in text:
        return rows
    merged: list[Row] = []
    moved = {-1: -1}
    starts = [row.start for row in rows[1:]] + [len(text)]
    for index, (row, following) in enumerate(zip(rows, starts, strict=True)):
        moved[index] = len(merged)
        merged.append(row)
        for note in _NOTE.finditer(text, row.end, following):
            a, b = note.span()
            pieces: list[Span] = [(a, a + 1), (a + 1, b - 1), (b - 1, b)]
            merged += [Row(*piece, "", "PUNCT", "", "", index, "punct") for piece in pieces]
    return [row._replace(head=moved[row.head]) for row in merged]
