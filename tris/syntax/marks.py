"""Punctuation that the Hindi and Urdu treebanks lack, and so their tokenisers leave on its word."""

from itertools import pairwise

import regex

from tris.syntax.sentences import Span

_MARK = regex.compile(r"""["«»;؛!?؟—।()\[\]]|(?<!\d)[,،:]|[,،:](?!\d)""")
_ENDS = frozenset("!?؟।")
_CLOSERS = frozenset("\"'»)")


def with_marks_apart(sentences: list[list[Span]], text: str) -> list[list[Span]]:
    """A sentence also ends at "!" or "?", and takes the closing quote that touches its stop."""
    last_ends = {words[-1][1] for words in sentences}
    found: list[list[Span]] = []
    has_ended = True
    for start, end in (
        piece for words in sentences for word in words for piece in _cut(word, text)
    ):
        mark = text[start:end]
        clings = bool(found) and found[-1][-1][1] == start and mark in _CLOSERS | _ENDS
        if has_ended and not clings:
            found.append([])
            has_ended = False
        found[-1].append((start, end))
        has_ended |= end in last_ends or mark in _ENDS
    return found


def _cut(word: Span, text: str) -> list[Span]:
    if "://" in text[slice(*word)]:
        return [word]
    cuts = {*word, *(edge for mark in _MARK.finditer(text, *word) for edge in mark.span())}
    return list(pairwise(sorted(cuts)))
