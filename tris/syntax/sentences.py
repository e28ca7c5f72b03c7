"""Where sentences may end. The tokeniser proposes boundaries; these rules can refuse them."""

from collections.abc import Iterator

import regex

from tris.syntax.tree import MAX_CHARACTERS

Span = tuple[int, int]

_STOP = r"""[.!?…।۔؟|]["'”’)\]]{0,3}(?:\s?\[[^\[\]]{1,20}\]){0,9}"""
_ENDING = regex.compile(rf"(?r){_STOP}$")
_POSSIBLE_BOUNDARY = regex.compile(rf"{_STOP}(\s+)|[।۔؟]()")
PIECE = 400  # characters; pieces of like length share a batch well
_SURE_BOUNDARY = regex.compile(r"\p{Ll}{4}\.\s+\p{Lu}|[।۔]\s*\p{L}")
_ABBREVIATION = regex.compile(
    r"(?r)(?:\b(?:Mrs?|Ms|Dr|Prof|Rev|Gen|Col|Lt|Sgt|Capt|Sen|Rep|Gov|Mt|vs?|cf|[Ff]igs?|e\.g|i\.e)"
    r"|(?<![\p{L}\p{N}.°])\p{Lu})\.$"
)


def has_ending(text: str) -> bool:
    return _ENDING.search(text[-250:]) is not None


def is_boundary(before: str, after: str) -> bool:
    """Whether a sentence can end between two stretches of text."""
    if not has_ending(before) or _ABBREVIATION.search(before[-8:]):
        return False
    opening = after[:1]
    return not (opening in ",;:.!?)]" or (opening.islower() and not before[:1].islower()))


def stretches(text: str) -> Iterator[Span]:
    """Pieces to tokenise. A long text is cut where a sentence surely ends, and a run with no stop
    that is too long to be a sentence is a piece of its own."""
    gaps = [match.span(match.lastindex or 0) for match in _POSSIBLE_BOUNDARY.finditer(text)]
    start = run_start = previous_end = 0
    for run_end, next_start in [*gaps, (len(text), len(text))]:
        if run_end - run_start > MAX_CHARACTERS:
            if previous_end > start:
                yield start, previous_end
            yield run_start, run_end
            start = next_start
        elif run_end - start > PIECE and _SURE_BOUNDARY.search(text[run_end - 5 : next_start + 1]):
            yield start, run_end
            start = next_start
        previous_end, run_start = run_end, next_start
    if start < len(text):
        yield start, len(text)


def is_one_run(text: str) -> bool:
    return _POSSIBLE_BOUNDARY.search(text.rstrip()[:-1]) is None


_PLAIN_BOUNDARY = regex.compile(
    r"(?<=[.!?।۔؟][\"”’')]?)"
    r"(?<!\b(?:\p{Lu}|(?i:mr|mrs|ms|dr|st|jr|sr|mt|vs|inc|co|prof|e\.g|i\.e))\.)\s+"
)


def split_sentences(text: str) -> list[str]:
    """For references and other systems' output, which must be cut without a model."""
    parts = _PLAIN_BOUNDARY.split(text.strip())
    return [part for part in parts if regex.search(r"[\p{L}\p{M}\p{N}]", part)]
