"""Fold spelling variants into the one form that parsers and rules see."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import regex

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_NUKTA = "\u093c"
_ARABIC_VOWEL_MARKS = "".join(map(chr, range(0x064B, 0x0653))) + "\u0670\u0640"

_COMMON: dict[int, str] = {
    **{ord(mark): "" for mark in _INVISIBLE},
    **{ord(quote): "'" for quote in "‘’‛"},
    **{ord(quote): '"' for quote in "“”„"},
    **{ord(space): " " for space in "\t\n\r\f\v\x1c\x1d\x1e\x1f\x85\xa0\u2009\u202f\u2028\u2029"},
}
_DIGITS = {zero + n: str(n) for zero in (0x0660, 0x06F0, 0x0966) for n in range(10)}
_TABLES: dict[str, dict[int, str]] = {
    "en": _COMMON,
    "hi": {
        **_COMMON,
        **_DIGITS,
        **{
            code: unicodedata.normalize("NFD", chr(code))[0]
            for code in (0x0929, 0x0931, 0x0934, *range(0x0958, 0x0960))
        },
        ord(_NUKTA): "",
        ord("|"): "।",
        ord("ँ"): "ं",
    },
    "ur": {
        **_COMMON,
        **_DIGITS,
        **{ord(mark): "" for mark in _ARABIC_VOWEL_MARKS},
        **{ord(arabic): urdu for arabic, urdu in zip("كيىه", "کییہ", strict=True)},
    },
}
# Older Urdu keyboards put the word-final ye in the middle of a word.
_MEDIAL_BARI_YE = regex.compile(r"ے(?=\p{Arabic})(?=\p{L})")


def fold(text: str, lang: str) -> str:
    """Each character becomes one character or none, so offsets can be traced back."""
    folded = text.translate(_TABLES[lang])
    return _MEDIAL_BARI_YE.sub("ی", folded) if lang == "ur" else folded


@dataclass(frozen=True)
class Folded:
    """Folded text, and where each of its characters stood in the original."""

    text: str
    origins: Sequence[int]

    @classmethod
    def of(cls, original: str, lang: str) -> "Folded":
        table, text = _TABLES[lang], fold(original, lang)
        if len(text) == len(original):
            return cls(text, range(len(text) + 1))
        kept = [i for i, character in enumerate(original) if table.get(ord(character)) != ""]
        return cls(text, (*kept, len(original)))

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """A dropped mark belongs to the character before it."""
        return self.origins[start], self.origins[end]
