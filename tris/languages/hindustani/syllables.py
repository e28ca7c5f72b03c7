"""Syllables in Devanagari and in Urdu script."""

from functools import lru_cache

import regex

from tris.syntax.spelling import fold

_AKSHARA = regex.compile(r"([अ-औ])[ंः]?|((?:[क-ह]्)*[क-ह])(्|[ा-ौ]?[ंः]?)")
_LATIN_VOWELS = regex.compile(r"[aeiouy]+")
_URDU_RUNS = regex.compile(r"(آ|^ا[وی]?|[ئؤ][یےو]?|(?<=[^اآ])ا|(?<=.)[وی](?![اآ])|ے|(?<=..)ہ$)|.")


@lru_cache(1 << 14)
def devanagari(word: str) -> int:
    """A consonant's own vowel is silent at the end, and between full syllables: क-म-रा is two."""
    aksharas = _AKSHARA.findall(fold(word, "hi"))
    spoken = [sign != "्" for _, _, sign in aksharas]
    for at in reversed(range(1, len(aksharas))):
        _, consonants, sign = aksharas[at]
        if not consonants or sign:
            continue
        if at == len(aksharas) - 1:
            spoken[at] = len(consonants) > 1 and consonants[-1] in "यरव"  # मित्र, but not दोस्त
        elif spoken[at + 1] and len(consonants) == len(aksharas[at + 1][1]) == 1:
            spoken[at] = False
    return max(1, sum(spoken) + len(_LATIN_VOWELS.findall(word)))


@lru_cache(1 << 14)
def urdu(word: str) -> int:
    """An estimate, since short vowels are unwritten: one is assumed where consonants pile up."""
    letters = regex.sub(r"[ھں]|\P{Arabic}", "", fold(word, "ur"))
    shape = "".join("V" if vowel else "C" for vowel in _URDU_RUNS.findall(letters))
    first, *later = shape.split("V")
    hidden = len(first) // 2 + sum(max(len(run) - 1, 0) // 2 for run in later[:-1])
    hidden += len(later[-1]) // 2 if later else 0
    return max(1, shape.count("V") + hidden + len(_LATIN_VOWELS.findall(word)))
