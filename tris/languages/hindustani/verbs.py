"""Read a verb chunk's tense, aspect and mood, and give them to another verb."""

from typing import NamedTuple

import regex

from tris.languages.hindustani.chunks import Chunk, Kind
from tris.languages.hindustani.everyday import EVERYDAY
from tris.languages.hindustani.frames import frames
from tris.languages.hindustani.tables import Tables
from tris.syntax.spelling import fold
from tris.syntax.tree import Token


class Agreement(NamedTuple):
    feminine: bool = False
    plural: bool = False
    person: int = 3

    @property
    def cell(self) -> int:
        return 2 * self.feminine + self.plural

    @property
    def personal_cell(self) -> int:
        return 3 if self.person == 2 else 1 if self.plural else 2 if self.person == 1 else 0


class Tam(NamedTuple):
    """`aspect` is perfective, habitual, progressive, future, state, modal or subjunctive."""

    aspect: str
    tense: str = ""  # "present", "past" or none
    passive: bool = False

    @property
    def is_real(self) -> bool:
        """It tells of something that has happened or is so now."""
        return self.aspect in ("perfective", "progressive", "state")


def stem_of(verb: Token, tables: Tables) -> str:
    """Treebanks give either the stem or the infinitive as the lemma."""
    lemma, ending = verb.lemma, tables.infinitive[0]
    stem = free_stem(lemma.removesuffix(ending), tables)
    is_infinitive = tables.code == "ur" or stem in frames(tables.code)
    return stem if is_infinitive and stem else lemma


def free_stem(bound: str, tables: Tables) -> str:
    return next((free for free, form in tables.bound_stems.items() if form == bound), bound)


def tam_of(chunk: Chunk, tables: Tables) -> Tam:
    forms, tense = chunk.forms, ""
    stems = [stem_of(verb, tables) for verb in chunk.verbs]
    passive = tables.go in stems[1:] and _is_perfective_of(forms[0], stems[0], tables)
    passive |= any(verb.deprel == "aux:pass" for verb in chunk.verbs[1:]) and forms[0] != stems[0]
    passive &= stems[0] != tables.walk
    if forms[-1] in tables.past or forms[-1] in tables.present[:3]:
        tense = "past" if forms.pop() in tables.past else "present"
    if not forms:
        return Tam("state", tense)
    last = forms[-1]
    if tables.can in stems or is_obligation(chunk, tables):
        return Tam("modal", tense, passive)
    if regex.search(tables.future_pattern, last):
        return Tam("future", tense, passive)
    if (
        last in tables.progressive
        and len(forms) > 1
        and not forms[-2].endswith(tables.imperfective)
    ):
        return Tam("progressive", tense, passive)
    stem = stems[min(len(forms), len(stems)) - 1]
    if _is_perfective_of(last, stem, tables):
        return Tam("perfective", tense, passive)
    if last.rstrip("ंں").endswith(tables.imperfective):
        return Tam("habitual", tense, passive)
    perfective = tense or chunk.verbs[-1].feats.get("Aspect") == "Perf"
    return Tam("perfective" if perfective else "subjunctive", tense, passive)


def is_obligation(chunk: Chunk, tables: Tables) -> bool:
    """जाना है, जाना पड़ा, जाना चाहिए: the doer takes को."""
    forms = chunk.forms
    obliged = len(forms) > 1 and _is_infinitive(forms[0], stem_of(chunk.verbs[0], tables), tables)
    return obliged or not tables.obligation.isdisjoint(forms)


def _is_infinitive(form: str, stem: str, tables: Tables) -> bool:
    bound = tables.bound_stems.get(stem, stem)
    return form in (bound + tables.infinitive[0], bound + tables.infinitive[2])


def _is_perfective_of(form: str, stem: str, tables: Tables) -> bool:
    """Allows for the two spellings of गये and गए."""
    form = form.replace("ये", "ए").replace("यी", "ई").replace("ئے", "یے")
    forms = [inflected.replace("ئے", "یے") for inflected in perfectives(stem, tables)]
    return form in forms


def perfectives(stem: str, tables: Tables) -> tuple[str, ...]:
    folded = fold(stem, tables.code)
    if irregular := tables.irregular_perfectives.get(folded):
        return irregular
    vowel = folded[-1:] in tables.vowels
    return tuple(stem + e for e in (tables.perfective_after_vowel if vowel else tables.perfective))


def shown_agreement(chunk: Chunk, tables: Tables) -> tuple[bool | None, bool | None]:
    """Whether a finite chunk's endings are feminine, and plural; None where they do not tell."""
    feminine = plural = None
    masculine, masculine_plural, feminine_singular, feminine_plural = tables.perfective
    for form in chunk.forms:
        if form in tables.present[:2]:
            plural = form == tables.present[1]
        elif form in tables.obligation or form in tables.present:
            continue
        elif form.endswith((feminine_plural, tables.perfective_after_vowel[3])):
            feminine, plural = True, True
        elif form.endswith((feminine_singular, tables.perfective_after_vowel[2])):
            feminine, plural = True, None
        elif form.endswith((masculine_plural, tables.perfective_after_vowel[1])):
            feminine, plural = False, True
        elif form.endswith((masculine, tables.irregular_perfectives[tables.become][0])):
            feminine, plural = False, False
    return feminine, plural


def nonfinite_stem(chunk: Chunk, tables: Tables) -> tuple[Token, str]:
    """The verb that will take the new ending, and its stem in the user's spelling."""
    verbs = chunk.verbs
    if chunk.conjunctive and len(verbs) > 1 and verbs[-1].form in tables.conjunctive:
        return verbs[-2], verbs[-2].text
    verb = verbs[-1]
    bare = chunk.kind is not Kind.GERUND and (
        verb.form in tables.conjunctive or not verb.form.endswith(tables.conjunctive)
    )
    if bare:
        return verb, verb.text
    text = verb.text
    while len(fold(text, tables.code)) > len(verb.form) - 2:  # every such ending has two letters
        text = text[:-1]
    text = text.rstrip("_")
    free = free_stem(fold(text, tables.code), tables)
    return verb, free if free in tables.bound_stems else text


def is_known(stem: str, tables: Tables) -> bool:
    """बुकर and टक्कर only look like participles."""
    return stem in frames(tables.code) or EVERYDAY[tables.code].has_verb(stem) or len(stem) > 2


def is_transitive(stems: list[str], has_object: bool, tables: Tables) -> bool:
    """Whether its perfective takes ने. In a compound verb, both verbs must."""
    stems = [fold(stem, tables.code) for stem in stems]
    if any(stem in tables.never_ergative for stem in stems):
        return False
    known, stem = frames(tables.code), stems[0]
    everyday = EVERYDAY[tables.code]
    if stem not in known and everyday.has_verb(stem):
        return stem in everyday.transitives
    if stem.endswith(tables.perfective[0]) and stem[:-1] in known:
        return True  # a causative: दौड़ा from दौड़
    return known[stem].transitive if stem in known else has_object


def inflected(stem: str, tam: Tam, agreement: Agreement, tables: Tables) -> list[str]:
    """The tense–aspect–mood generator: the words of a finite verb."""
    folded, cell = fold(stem, tables.code), agreement.cell
    if tam.passive:
        auxiliary = inflected(tables.go, tam._replace(passive=False), agreement, tables)
        return [perfectives(stem, tables)[min(cell, 2)], *auxiliary]
    if tam.aspect == "future":
        ending = (
            tables.subjunctive_after_vowel if folded[-1:] in tables.vowels else tables.subjunctive
        )
        forms = tables.irregular_subjunctives.get(folded) or [stem + e for e in ending]
        return (forms[agreement.personal_cell] + tables.future[cell]).split()
    tense = {"present": [tables.present[agreement.personal_cell]], "past": [tables.past[cell]]}
    auxiliary = tense.get(tam.tense, [])
    if tam.aspect == "state":
        return auxiliary
    if tam.aspect == "habitual":
        return [tables.bound_stems.get(folded, stem) + tables.imperfective[cell], *auxiliary]
    if tam.aspect == "progressive":
        return [stem, tables.progressive[cell], *auxiliary]
    # Only the last word of a feminine plural shows the plural.
    return [perfectives(stem, tables)[min(cell, 2) if auxiliary else cell], *auxiliary]
