"""A complex-to-simple lexicon from a parallel corpus in one language. It needs no extra."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from tris.formats.examples import Example
from tris.formats.lexicon import WORD, Entry, key_of

LONGEST = 3  # words
Phrase = tuple[str, ...]


def extract_lexicon(
    examples: Sequence[Example], min_count: int = 1, min_probability: float = 0.3
) -> list[Entry]:
    """Each phrase's commonest replacement, commonest first.

    Its probability is the share of the phrase's occurrences that were replaced by it.
    """
    replaced: dict[Phrase, Counter[str]] = defaultdict(Counter)
    spelling: dict[Phrase, str] = {}
    seen: Counter[Phrase] = Counter()
    for example in examples:
        source = _words(example.source)
        keys = tuple(map(key_of, source))
        for reference in example.references:
            seen.update(
                keys[at : at + n] for n in range(1, LONGEST + 1) for at in range(len(keys) - n + 1)
            )
            for hard, simple in _replacements(source, _words(" ".join(reference))):
                key = tuple(map(key_of, hard))
                replaced[key][" ".join(simple)] += 1
                spelling.setdefault(key, " ".join(hard))
    entries = []
    for key, found in replaced.items():
        commonest, count = found.most_common(1)[0]
        if count >= min_count and count / seen[key] >= min_probability:
            entries.append(Entry(spelling[key], commonest, count, count / seen[key]))
    return sorted(
        entries, key=lambda entry: (-entry.occurrences, -entry.probability, entry.complex)
    )


def _words(text: str) -> list[str]:
    words = WORD.findall(text)
    return [word.lower() if at == 0 and word.istitle() else word for at, word in enumerate(words)]


def _replacements(source: list[str], reference: list[str]) -> Iterator[tuple[Phrase, Phrase]]:
    """Short stretches that differ. A word that only moved, a name or a number is no replacement."""
    before, after = ([key_of(word) for word in side] for side in (source, reference))
    for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind != "replace" or max(b - a, d - c) > LONGEST:
            continue
        hard, simple = tuple(source[a:b]), tuple(reference[c:d])
        is_common = all(w == w.lower() and not any(map(str.isdigit, w)) for w in hard + simple)
        is_respacing = "".join(before[a:b]) == "".join(after[c:d])
        if is_common and not is_respacing and not set(before[a:b]) <= set(after):
            yield hard, simple
