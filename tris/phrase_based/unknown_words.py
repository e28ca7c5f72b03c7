"""What to do with a word that the phrase table lacks: find a known form, or transliterate it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from rapidfuzz.distance import Indel

from tris.files import make_folder
from tris.languages.detection import detect
from tris.phrase_based import engine
from tris.phrase_based.engine import Engine, Links
from tris.phrase_based.tokens import Pair, Tokens

LEAST_NAMES = 20
SPELLING_WEIGHTS = (-0.5, 0.6, 0.3, 1.0, 0.3, 1.0, 1.0, 0.0)
_LIKENESS = 0.55


def known_form(word: str, vocabulary: Mapping[str, int]) -> str:
    """The commonest known form of an English word's lemma: surged → surge."""
    import lemminflect

    lemmas = [lemma for found in lemminflect.getAllLemmas(word).values() for lemma in found]
    tables = (lemminflect.getAllInflections(lemma) for lemma in lemmas)
    forms = {form for table in tables for found in table.values() for form in found} | set(lemmas)
    return max(sorted(forms & vocabulary.keys()), key=vocabulary.__getitem__, default=word)


def is_name(word: str) -> bool:
    """In a script with no capitals, any unknown word may be one."""
    return (
        len(word) > 1
        and not any(map(str.isdigit, word))
        and (word.istitle() or word.lower() == word.upper())
        and word[0].isalpha()
    )


def mined_names(pairs: Sequence[Pair], alignments: Sequence[Links]) -> list[tuple[str, str]]:
    """Words aligned one to one across scripts, where one has a capital inside its sentence."""
    found: Counter[tuple[str, str]] = Counter()
    for (source, target), links in zip(pairs, alignments, strict=True):
        rows, columns = Counter(i for i, _ in links), Counter(j for _, j in links)
        for i, j in links:
            has_capital = (i and source[i].istitle()) or (j and target[j].istitle())
            if (
                has_capital
                and rows[i] == columns[j] == 1
                and is_name(source[i])
                and is_name(target[j])
            ):
                found[source[i].lower(), target[j].lower()] += 1
    return sorted(
        (a, b)
        for a, b in found
        if detect(a) != detect(b) and 0.5 <= len(a) / len(b) <= 2 and max(len(a), len(b)) < 25
    )


def train_transliterator(names: Sequence[tuple[str, str]], folder: Path) -> bool:
    """A phrase model over letters. Many pairs are translations or slips of the aligner, so it is
    trained again on those that it spells alike. False if there are too few."""
    spelt = [(tuple(a), tuple(b)) for a, b in names]
    for is_last in (False, False, True):
        if len(spelt) < LEAST_NAMES:
            return False
        links = engine.align(spelt, "grow-diag-final-and", make_folder(folder))
        # Short phrases cannot learn a pair by heart, which would let every pair through.
        engine.extract_phrases(spelt, links, folder, longest=4 if is_last else 2)
        engine.train_language_model([target for _, target in spelt], folder, is_dense=True)
        if not is_last:
            speller = Engine(folder, SPELLING_WEIGHTS)
            spelt = [
                (a, b)
                for a, b in spelt
                if Indel.normalized_similarity(_letters(a, speller), b) >= _LIKENESS
            ]
    return True


def _letters(word: Tokens, speller: Engine) -> Tokens:
    found = speller.translate(word[: engine.MAX_TOKENS])
    return found[0].tokens if found else word


def transliterated(word: str, speller: Engine) -> str:
    """The word as it came, if any of its letters is unknown."""
    letters = _letters(tuple(word.lower()), speller)
    is_whole = len(word) <= engine.MAX_TOKENS and not set(letters) & set(word.lower())
    return "".join(letters).capitalize() if is_whole else word
