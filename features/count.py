"""How many sentences a hypothesis has, and how long they and their parts are."""

from collections.abc import Sequence

from tris.features.source import Source
from tris.hypothesis import Candidate, Role

SHORT, LONG, VERY_LONG = 4, 20, 30

REASONS = {
    "sentences": "The price or reward of each further sentence.",
    "words": "Repeating words makes the whole longer to read.",
    "subject_words": "A long subject keeps the reader waiting for the verb.",
    "verb_words": "Shows whether verbs keep their auxiliaries and prepositions.",
    "object_words": "A long remainder may hide another statement.",
    "frame_words": "Words before the subject delay the statement.",
    "link_words": "Connectives keep the argument but weigh on a short sentence.",
    "added_words": "Each word that the source lacks is a chance to err.",
    "changed_forms": "A verb made finite may get the wrong tense.",
    "commas": "Commas mark material that is still embedded.",
    "short_sentences": f"Under {SHORT} words is often a fragment.",
    "long_sentences": f"Over {LONG} words is still hard.",
    "very_long_sentences": f"Over {VERY_LONG} words nearly always holds two statements.",
    "long_subjects": "A subject of over six words is tiresome to repeat.",
    "unchanged": "The bias for or against leaving the source alone.",
    "unchanged_words": "The longer the source, the less likely it is simple already.",
    "two_sentences": "One split is the commonest outcome.",
    "many_sentences": "Five sentences or more read as a list.",
    "longest_sentence": "The hardest sentence sets the difficulty.",
    "shortest_sentence": "A stub beside long sentences suggests a bad cut.",
    "length_spread": "People split into sentences of like length.",
}


def of_sentence(source: Source, candidate: Candidate) -> dict[str, float]:
    size, parts, words = len(candidate.terms), candidate.parts, candidate.words
    return {
        "sentences": 1,
        "words": size,
        "subject_words": len(parts[Role.SUBJECT]),
        "verb_words": len(parts[Role.VERB]),
        "object_words": len(parts[Role.OBJECT]),
        "frame_words": len(parts[Role.FRAME]),
        "link_words": len(parts[Role.LINK]),
        "added_words": sum(w.token is None for part in parts.values() for w in part),
        "changed_forms": sum(
            w.text.lower() != w.token.text.lower() for w in parts[Role.VERB] if w.token
        ),
        "commas": sum(word.text in ",،" for word in words),
        "short_sentences": size < SHORT,
        "long_sentences": size > LONG,
        "very_long_sentences": size > VERY_LONG,
        "long_subjects": len(parts[Role.SUBJECT]) > 6,
    }


def of_whole(source: Source, candidates: Sequence[Candidate]) -> dict[str, float]:
    sizes = [len(candidate.terms) for candidate in candidates]
    unchanged = candidates[0] is source.unchanged
    mean = sum(sizes) / len(sizes)
    return {
        "unchanged": unchanged,
        "unchanged_words": unchanged * sizes[0],
        "two_sentences": len(sizes) == 2,
        "many_sentences": len(sizes) >= 5,
        "longest_sentence": max(sizes),
        "shortest_sentence": min(sizes),
        "length_spread": sum(abs(size - mean) for size in sizes) / len(sizes),
    }
