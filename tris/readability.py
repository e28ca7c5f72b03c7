"""Readability formulas over counts, so that they hold for any sentence boundaries and script."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Counts(NamedTuple):
    sentences: int = 0
    words: int = 0
    syllables: int = 0
    hard_words: int = 0  # of three syllables or more
    letters: int = 0

    @classmethod
    def of_sentence(cls, words: Iterable[str], syllables: Callable[[str], int]) -> "Counts":
        words = list(words)
        sizes = list(map(syllables, words))
        hard = sum(size >= 3 for size in sizes)
        return cls(1, len(words), sum(sizes), hard, sum(map(len, words)))

    @classmethod
    def total(cls, counts: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def words_a_sentence(self) -> float:
        return self.words / max(self.sentences, 1)

    def _a_word(self, count: int) -> float:
        return count / max(self.words, 1)

    @property
    def flesch(self) -> float:
        """Reading ease: higher is easier."""
        return 206.835 - 1.015 * self.words_a_sentence - 84.6 * self._a_word(self.syllables)

    @property
    def kincaid(self) -> float:
        return 0.39 * self.words_a_sentence + 11.8 * self._a_word(self.syllables) - 15.59

    @property
    def fog(self) -> float:
        return 0.4 * (self.words_a_sentence + 100 * self._a_word(self.hard_words))

    @property
    def smog(self) -> float:
        return float(1.043 * (30 * self.hard_words / max(self.sentences, 1)) ** 0.5 + 3.1291)

    @property
    def coleman_liau(self) -> float:
        return 5.88 * self._a_word(self.letters) - 29.6 * self._a_word(self.sentences) - 15.8
