"""A lexicon of hard words and phrases with simpler ones, and its TSV file."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import regex

from tris.errors import InputError
from tris.files import SHIPPED, name_of
from tris.formats.tables import read_table, spreadsheet_safe
from tris.results import Replacement, Result, Sentence, Simplification
from tris.syntax.spelling import fold

_NAMED = {"urdu": SHIPPED / "ur" / "lexicon.tsv"}
_LETTERS = r"[\p{L}\p{M}\p{N}\u200c\u200d]+"
WORD = regex.compile(rf"{_LETTERS}(?:['’-]{_LETTERS})*")
# Code, a link's target or label, a tag, and anything like an address or a file's name.
_NOT_WORDS = regex.compile(
    r"`+[^`]+`+|\]\([^)]*\)|\[[^\[\]]*\](?![(\[])|<[^<>]*>"
    r"|(?<![^\s\[])[^\s\[\]]*?(?:://|@|\w/\w|\w[._]\p{Ll})\S*"
)
_HEADER_NAMES = ("complex", "source", "hard", "word")
_VOWEL_SOUND = regex.compile(r"(?i)(?!uni|us[aeu]|eu|one\b|once)[aeiou]|hour|hono?u?r|hones|heir")


class Entry(NamedTuple):
    complex: str
    simple: str
    occurrences: int
    probability: float

    def line(self) -> str:
        cells = (self.complex, self.simple, self.occurrences, round(self.probability, 3))
        return "\t".join(str(spreadsheet_safe(cell)) for cell in cells) + "\n"


def key_of(word: str) -> str:
    """Spelling variants of any of the three scripts, and case, make no difference."""
    return fold(fold(unicodedata.normalize("NFC", word), "ur"), "hi").lower()


@dataclass(frozen=True)
class Lexicon:
    entries: Mapping[tuple[str, ...], str]

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> "Lexicon":
        """Of two entries for one phrase, the first holds."""
        entries: dict[tuple[str, ...], str] = {}
        for hard, simple in pairs:
            entries.setdefault(tuple(map(key_of, WORD.findall(hard))), simple)
        return cls(entries)

    @classmethod
    def load(cls, name: str | Path) -> "Lexicon":
        """From a table whose first two columns are hard and simple, or by a shipped one's name."""
        path = _NAMED.get(name, name) if isinstance(name, str) else name
        rows = read_table(path).rows
        pairs = [(line, cells[:2]) for line, cells in rows]
        for number, (_, names) in enumerate(pairs[:10]):
            if step := 1 if _is_header(names) else -1 if _is_header(names[::-1]) else 0:
                pairs = [(line, cells[::step]) for line, cells in pairs[number + 1 :]]
                break
        for line, cells in pairs:
            if len(cells) < 2 or not WORD.search(cells[0]) or not cells[1]:
                raise InputError(
                    f"{name_of(path)}, line {line}: expected a word or phrase, a tab, "
                    "and what replaces it."
                )
        return cls.of((cells[0], " ".join(cells[1].split())) for _, cells in pairs)

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self.entries), default=0)

    def rewrite(self, text: str) -> tuple[str, tuple[Replacement, ...]]:
        """Whole words, the longest match first, and never twice over. Names and addresses stay."""
        shown = _NOT_WORDS.sub(lambda match: "\0" * len(match.group()), text)
        words = list(WORD.finditer(shown))
        keys = [key_of(word.group()) for word in words]
        done, replacements, copied, at = "", [], 0, 0
        while at < len(words):
            for size in range(min(self._longest, len(words) - at), 0, -1):
                start, end = words[at].start(), words[at + size - 1].end()
                simple = self.entries.get(tuple(keys[at : at + size]))
                hard = text[start:end]
                is_name = hard[0].isupper() and at > 0 and not text.isupper()
                if simple and not is_name and len(hard.split()) == size and _is_plain(hard):
                    simple = _cased_like(simple, hard)
                    done = _with_article_for(done + text[copied:start], simple)
                    span = len(done), len(done) + len(simple)
                    replacements.append(Replacement(hard, simple, span))
                    done, copied, at = done + simple, end, at + size - 1
                    break
            at += 1
        return done + text[copied:], tuple(replacements)

    def apply(self, result: Result) -> Result:
        if result.skipped:
            return result
        return replace(result, hypotheses=tuple(map(self._hypothesis, result.hypotheses)))

    def _hypothesis(self, hypothesis: Simplification) -> Simplification:
        sentences = tuple(map(self._sentence, hypothesis.sentences))
        return replace(hypothesis, text=" ".join(s.text for s in sentences), sentences=sentences)

    def _sentence(self, sentence: Sentence) -> Sentence:
        text, replacements = self.rewrite(sentence.text)
        return replace(sentence, text=text, replacements=replacements)


def _is_header(cells: list[str]) -> bool:
    return len(cells) > 1 and cells[0].lower() in _HEADER_NAMES and "simpl" in cells[1].lower()


def _is_plain(phrase: str) -> bool:
    """No punctuation parts its words."""
    return not WORD.sub("", phrase).strip()


def _cased_like(simple: str, hard: str) -> str:
    if hard.isupper() and len(hard) > 1:
        return simple.upper()
    return simple[0].upper() + simple[1:] if hard[0].isupper() else simple


def _with_article_for(before: str, word: str) -> str:
    ending = "n" if _VOWEL_SOUND.match(word) else ""
    return regex.sub(r"(?r)(?<=\b[Aa])n?(?=\s+$)", ending, before, count=1)
