"""Running text: paragraphs, list items and headings."""

from collections.abc import Iterable, Iterator

import regex

from tris.formats.passages import Passage
from tris.syntax.sentences import has_ending
from tris.syntax.tree import Unparsed

_MARKER = regex.compile(r"\s*(?:(?:[-*+•‣◦–]|\(?\d{1,3}[.)]|\(?[a-z]\))\s+)?")
_HEADING = regex.compile(r"\s*#{1,6}\s")
WRAP_WIDTH = 50  # a line this long with no stop was cut by the margin, not by the writer
MAX_BLOCK = 20_000  # characters held at once, where sentence ends allow


def paragraphs(lines: Iterable[str]) -> Iterator[Passage]:
    """The passages' texts and gaps, joined, are the input again."""
    start, line = 0, 1
    blocks = _blocks(lines)
    block, is_first = next(blocks, None), True
    while block is not None:
        following = next(blocks, None)
        marker = _MARKER.match(block)
        opening = marker.group() if marker else ""
        text = block[len(opening) :].rstrip()
        if opening:
            yield Passage("", start, opening, single=False)
        if text:
            alone = is_first and following is None
            is_heading = _HEADING.match(text) or (is_fragment(text) and not alone)
            parsed = Unparsed(text, "a heading or fragment") if is_heading else None
            gap = block[len(opening) + len(text) :]
            at, first = start + len(opening), line + opening.count("\n")
            yield Passage(text, at, gap, single=False, parsed=parsed, line=first)
        start, line = start + len(block), line + block.count("\n")
        block, is_first = following, is_first and not text


def is_fragment(text: str) -> bool:
    """One line in which no sentence ends."""
    return not (has_ending(text) or "\n" in text or regex.search(r"\p{L}{3}[.!?।۔؟]\s", text))


def _blocks(lines: Iterable[str]) -> Iterator[str]:
    """Lines that belong together, with the blank lines after them."""
    block: list[str] = []
    size = 0
    for line in lines:
        if block and line.strip():
            full = size > MAX_BLOCK and has_ending(block[-1].rstrip())
            if full or not _continues(block[-1], line):
                yield "".join(block)
                block, size = [], 0
        block.append(line)
        size += len(line)
    if block:
        yield "".join(block)


def _continues(previous: str, line: str) -> bool:
    previous = previous.strip()
    marker = _MARKER.match(line)
    if not previous or _HEADING.match(previous) or _HEADING.match(line):
        return False
    if marker and marker.group().strip():
        return False
    if has_ending(previous) or line.lstrip()[0].islower() or previous.endswith((",", ";", "،")):
        return True
    last_word = previous.rsplit(maxsplit=1)[-1]
    return last_word in _NEVER_LAST or (len(previous) >= WRAP_WIDTH and not previous.endswith(":"))


_NEVER_LAST = frozenset("a an the and but or of to in on at by for from with that".split())
