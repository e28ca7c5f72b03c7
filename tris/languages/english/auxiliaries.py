"""Which auxiliaries a second verb shares with the first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tris.hypothesis import Decision
from tris.languages.english import grammar, lexicon, morphology
from tris.syntax.tree import Token


class Borrowing(NamedTuple):
    auxiliaries: tuple[Token, ...]
    decisions: tuple[Decision, ...] = ()


_NOTHING = Borrowing(())


def borrowings(conjunct: Token, donor: Token, offered: Sequence[Token]) -> list[Borrowing]:
    """The likeliest first; none if the verb cannot be made finite."""
    verb = grammar.verb_group(conjunct)[0]
    if verb.xpos == "MD" or verb.form in ("is", "are", "am", "was", "were", "has", "does", "did"):
        return [_NOTHING]
    tags = morphology.possible_tags(verb)
    finite = bool(tags & {"VBD", "VBZ"}) or ("VB" in tags and verb.form != "be")
    modal = _up_to(offered, lambda aux: aux.xpos == "MD" or aux.lemma == "do")
    perfect = _up_to(offered, lambda aux: aux.lemma == "have")
    being = _up_to(offered, lambda aux: aux.lemma in ("be", "get"))
    progressive = _up_to(offered, lambda aux: aux.lemma == "be" and aux.xpos != "VBG")
    if "VBG" in tags:
        return [Borrowing(progressive)] if progressive and _is_progressive(donor) else []
    if "VB" in tags and modal and not (being and "VBN" in tags and verb.xpos == "VBN"):
        return [Borrowing(modal)]
    if "VBN" in tags and (perfect or being) and verb.form != "had":
        return _for_participle(conjunct, verb, donor, perfect, being, "VBD" in tags)
    return [_NOTHING] if finite else []


def _up_to(offered: Sequence[Token], selects: Callable[[Token], bool]) -> tuple[Token, ...]:
    last = max((i for i, aux in enumerate(offered) if selects(aux)), default=-1)
    return tuple(offered[: last + 1])


def _is_progressive(donor: Token) -> bool:
    return any(verb.xpos == "VBG" for verb in grammar.verb_group(donor))


def _for_participle(
    conjunct: Token,
    verb: Token,
    donor: Token,
    perfect: tuple[Token, ...],
    being: tuple[Token, ...],
    could_be_past: bool,
) -> list[Borrowing]:
    """was written and published; was born and moved; has finished and gone."""
    voice = "active" if verb is not conjunct or not being else _voice(conjunct, donor)
    if voice == "active" and not could_be_past and not perfect:
        voice = "passive" if verb is conjunct else voice
    if voice == "passive":
        return [Borrowing(being)]
    active = Borrowing(perfect) if perfect else _NOTHING
    if not (perfect or could_be_past):
        return []
    if voice == "active":
        if perfect and could_be_past and _is_dated(conjunct):
            return [_NOTHING]
        return [active]
    cues = (f"tag={verb.xpos}", f"donor={donor.upos}", f"verb={conjunct.lemma}")
    choices = [
        active._replace(decisions=(Decision("voice=active", cues),)),
        Borrowing(being, (Decision("voice=passive", cues),)),
    ]
    return choices[::-1] if verb.xpos == "VBN" else choices


def _is_dated(verb: Token) -> bool:
    """The perfect takes no date: "has won twice and retired in 1990"."""
    return any(
        (obl.upos == "NUM" or obl.form in lexicon.TIMES)
        and any(case.form in ("in", "on") for case in obl.dependents("case"))
        for obl in verb.dependents("obl")
    )


def _voice(verb: Token, donor: Token) -> str:
    if verb.dependent("obl:agent"):
        return "passive"
    if verb.dependent("obj", "ccomp"):
        named = verb.lemma in lexicon.TWO_OBJECTS and not verb.dependent("xcomp", "iobj")
        if named and verb.lemma in lexicon.NAMING:
            return "passive"
        is_sum = any(thing.upos in ("SYM", "NUM") for thing in verb.dependents("obj"))
        return "either" if named and not (is_sum and verb.lemma == "make") else "active"
    if donor.form == "born":
        return "passive" if verb.lemma in lexicon.UPBRINGING else "active"
    subject = grammar.subject_of(donor)
    if verb.lemma in lexicon.DONE_BY_PEOPLE and subject and subject.upos == "NOUN":
        return "active" if grammar.is_person(subject) else "passive"
    if verb.lemma in lexicon.INTRANSITIVE:
        return "active"
    if verb.lemma in lexicon.ERGATIVE or not grammar.is_verb(donor) or donor.xpos == "VBG":
        return "either"
    return "passive" if verb.xpos == "VBN" else "either"
