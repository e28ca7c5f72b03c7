"""Rating scales, with the wording of every point."""

QUESTIONS = {
    "fluency": "Is the output grammatical and natural?",
    "adequacy": "Does the output say what the source says, and nothing else?",
    "simplicity": "Is the output easier to read than the source?",
}
PAIR = "pair"
PAIR_VALUES = {"better": 1, "same": 0, "worse": -1}

# From worst to best.
_WORDING = {
    "fluency": ("unreadable", "many errors", "some errors", "one small slip", "flawless"),
    "adequacy": (
        "the meaning is lost or false",
        "little of the meaning is kept",
        "the gist is kept",
        "a detail is lost or added",
        "the same meaning",
    ),
    "simplicity": ("much harder", "harder", "no easier", "easier", "much easier"),
}
_LEVELS = {"0-3": (0, 2, 3, 4), "1-3": (0, 2, 4), "1-5": (0, 1, 2, 3, 4)}
SCALES = (*_LEVELS, PAIR)


def points(scale: str, criterion: str) -> dict[str, str]:
    """What a rater may write, and what each answer means."""
    if scale == PAIR:
        return {
            "better": "A is better than B",
            "same": "no difference",
            "worse": "A is worse than B",
        }
    levels = enumerate(_LEVELS[scale], int(scale[0]))
    return {str(point): _WORDING[criterion][level] for point, level in levels}
