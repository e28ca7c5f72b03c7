"""English verb forms and syllables."""

from functools import lru_cache

from tris.syntax.tree import Token

VERB_TAGS = ("VB", "VBZ", "VBD", "VBN", "VBG")
_REMEMBERED = 1 << 14


@lru_cache(_REMEMBERED)
def inflections(lemma: str, tag: str) -> tuple[str, ...]:
    import lemminflect

    prefix, hyphen, stem = lemma.rpartition("-")  # lemminflect does not know "co-write"
    forms = lemminflect.getInflection(stem, tag=tag) if stem else ()
    return tuple(prefix + hyphen + form for form in forms)


@lru_cache(_REMEMBERED)
def verb_lemmas(form: str) -> tuple[str, ...]:
    """The dictionary's verbs that have this form; none for an unknown word."""
    import lemminflect

    prefix, hyphen, stem = form.rpartition("-")
    lemmas = lemminflect.getAllLemmas(stem, "VERB").get("VERB", ()) if stem else ()
    return tuple(prefix + hyphen + lemma for lemma in lemmas)


def lemma_of(verb: Token) -> str:
    known = verb_lemmas(verb.form)
    return verb.lemma if verb.lemma in known or not known else known[0]


def possible_tags(verb: Token) -> frozenset[str]:
    """What the spelling allows, whatever the tagger chose: "put" is VB, VBD or VBN."""
    lemma = lemma_of(verb)
    tags = {tag for tag in VERB_TAGS if verb.form in inflections(lemma, tag)}
    if verb.form.endswith("ed") and verb.form != lemma:
        tags |= {"VBD", "VBN"}
    return frozenset(tags or {verb.xpos})


def be(past: bool, plural: bool, speaker: bool = False) -> str:
    if past:
        return "were" if plural else "was"
    return "am" if speaker else "are" if plural else "is"


def finite(lemma: str, past: bool, plural: bool, speaker: bool = False) -> str | None:
    if lemma == "be":
        return be(past, plural, speaker)
    if not past and (plural or speaker):
        return lemma
    return next(iter(inflections(lemma, "VBD" if past else "VBZ")), None)


@lru_cache(_REMEMBERED)
def syllables(word: str) -> int:
    import textstat

    return max(1, int(textstat.syllable_count(word)))
