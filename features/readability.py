"""How hard a hypothesis is to read, and how much easier than its source."""

from collections.abc import Sequence

from tris.features.source import Source
from tris.hypothesis import Candidate
from tris.readability import Counts

HARD_GRADE = 12

REASONS = {
    "flesch": "Reading ease, which weighs word length most.",
    "kincaid": "School grade, which weighs sentence length most.",
    "fog": "School grade by the share of long words.",
    "smog": "School grade by long words a sentence.",
    "coleman_liau": "School grade by letters, for words whose syllables are miscounted.",
    "flesch_gain": "The share of the source's difficulty that is gone, by Flesch.",
    "kincaid_gain": "The share of the source's grade that is gone, by Flesch–Kincaid.",
    "fog_gain": "The share of the source's grade that is gone, by Fog.",
    "hardest_grade": "One hard sentence stops a weak reader.",
    "easiest_grade": "A trivial sentence suggests a needless split.",
    "hard_sentences": f"Sentences above grade {HARD_GRADE} are past most readers.",
    "harder_than_source": "A piece that is harder than the whole gains nothing.",
    "hard_words": "Repeating long words costs more than repeating short ones.",
}


def _counts(source: Source, candidate: Candidate) -> Counts:
    return Counts.of_sentence(candidate.terms, source.language.syllables)


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    counts = source.once(_counts, candidate)
    return {
        "hard_sentences": counts.kincaid > HARD_GRADE,
        "harder_than_source": counts.kincaid > source.once(_counts, source.unchanged).kincaid,
        "hard_words": counts.hard_words,
    }


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    each = [source.once(_counts, candidate) for candidate in candidates]
    after, before = Counts.total(each), source.once(_counts, source.unchanged)
    grades = [counts.kincaid for counts in each]
    return {
        "flesch": after.flesch,
        "kincaid": after.kincaid,
        "fog": after.fog,
        "smog": after.smog,
        "coleman_liau": after.coleman_liau,
        "flesch_gain": _gain(120 - before.flesch, 120 - after.flesch),
        "kincaid_gain": _gain(before.kincaid, after.kincaid),
        "fog_gain": _gain(before.fog, after.fog),
        "hardest_grade": max(grades),
        "easiest_grade": min(grades),
    }


def _gain(before: float, after: float) -> float:
    """Relative, since a plain difference would rank hypotheses just as the level does."""
    return (before - after) / max(before, 5)
