"""Text to the engine's tokens, and back."""

from collections import Counter
from collections.abc import Iterable, Sequence

import regex

Tokens = tuple[str, ...]
Pair = tuple[Tokens, Tokens]

JOINER = "@"  # marks the side on which a sign touches its neighbour: well @-@ known
_TOKEN = regex.compile(
    r"\p{N}+(?:[.,:]\p{N}+)+|(?<=\p{L})['’](?:s|t|re|ve|ll|d|m)\b|[\p{L}\p{M}\p{N}\u200c\u200d]+|\S"
)
_CLINGS_LEFT = regex.compile(r"[,.;:!?)\]}%”’।،۔؛؟]|['’]\p{L}+")
_CLINGS_RIGHT = frozenset("([{“‘$£€₹")
_STOPS = frozenset(".!?")
_RESERVED = {"NULL": "<null>"}  # the aligner's empty word
_UNRESERVED = {token: word for word, token in _RESERVED.items()}


def tokenise(text: str) -> Tokens:
    tokens = []
    for match in _TOKEN.finditer(text):
        token, start, end = match.group(), match.start(), match.end()
        inside = text[start - 1 : start].strip() and text[end : end + 1].isalnum()
        is_joint = inside and token in "-–/.'’&@_:"
        tokens.append(f"{JOINER}{token}{JOINER}" if is_joint else _RESERVED.get(token, token))
    return tuple(tokens)


def detokenise(tokens: Sequence[str]) -> str:
    """A word that opens a sentence gets its capital."""
    text, is_tight, opens = "", True, True
    open_quotes: set[str] = set()
    for token in tokens:
        is_joint = len(token) == 3 and token[0] == token[2] == JOINER
        is_closing = token in open_quotes
        if token in "\"'":
            open_quotes ^= {token}
        word = token[1] if is_joint else _UNRESERVED.get(token, token)
        clings = is_tight or is_joint or is_closing or _CLINGS_LEFT.fullmatch(token)
        text += ("" if clings else " ") + (word[0].upper() + word[1:] if opens else word)
        is_tight = is_joint or token in _CLINGS_RIGHT or token in open_quotes
        opens = token in _STOPS or (opens and not word[0].isalnum())
    return text


def lowered(tokens: Iterable[str]) -> Tokens:
    return tuple(token.lower() for token in tokens)


class TrueCaser:
    """Takes from a sentence's first word a capital that it has only for being first."""

    def __init__(self, texts: Iterable[Tokens]) -> None:
        self.counts = Counter(
            token for text in texts for at, token in enumerate(text) if not _opens(text, at)
        )

    def __call__(self, text: Tokens) -> Tokens:
        counts = self.counts
        return tuple(
            token.lower()
            if _opens(text, at) and counts[token.lower()] >= counts[token] + (counts[token] == 0)
            else token
            for at, token in enumerate(text)
        )


def _opens(text: Tokens, at: int) -> bool:
    return at == 0 or text[at - 1] in _STOPS or text[at - 1] in '"“'
