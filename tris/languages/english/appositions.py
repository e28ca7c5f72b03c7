"""Appositions."""

from dataclasses import replace

from tris.hypothesis import Link, Role, Word
from tris.languages.english import grammar, guards, lexicon, morphology
from tris.languages.english.antecedents import antecedents, is_likely, name_before
from tris.languages.english.setting import Mention, Proposal, Setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import added
from tris.syntax.tree import Token


def apposition(phrase: Token, setting: Setting) -> Proposal | None:
    """Ana, a chemist, left. → Ana was a chemist."""
    layout, noun = setting.layout, phrase.parent
    span = layout.span(phrase)
    if span is None or noun is None or noun.index > phrase.index or not layout.is_set_off(span):
        return None
    first = layout.word_from(span.start)
    separator = layout.separator_before(span.start)
    if first is None or separator == ";" or not _names_the_same(noun, phrase, first, span, setting):
        return None
    others = not grammar.is_name(phrase) or grammar.determiner(phrase) is not None
    described, banned = _by_kind(phrase, span, setting)
    found = antecedents(
        "apposition",
        phrase,
        described or noun,
        span,
        setting,
        (),
        others,
        lambda n: n is not banned,
    )
    nouns = [
        mention
        for mention in found.mentions
        if _fits(mention, phrase) and not _continues_a_list(mention.head, phrase, span, setting)
    ]
    past = setting.past or first.form in lexicon.PAST_ADVERBS
    wordings = []
    opening = layout.tree.tokens[span.start]
    for mention in nouns:
        verb = added(morphology.be(past, mention.plural, mention.is_speaker), Role.VERB)
        edits = {opening.index: (*mention.words, *verb, Word.of(opening))}
        wordings.append(Wording(mention.head, (), edits, (), mention.decisions))
    if not wordings:
        return None
    cues = (
        f"kinds={grammar.definiteness(noun)}+{grammar.definiteness(phrase)}",
        f"after={separator}",
        f"list={bool(phrase.dependent('conj'))}",
        f"same_number={grammar.is_plural(noun) == grammar.is_plural(phrase)}",
        f"role={noun.udeprel}",
    )
    order = setting.place(span.start)
    link = Link(noun, "elaboration")
    part = Part(
        "apposition",
        phrase,
        span,
        tuple(wordings),
        order,
        Bond.FREE,
        link,
        cues,
        (),
        found.host_edits,
    )
    inside = replace(
        setting,
        predicate=phrase,
        order=order,
        subjects=tuple(nouns[:2]),
        auxiliaries=(),
        command=False,
        conditional=False,
        scopes=setting.scopes & {"question", "quotation", "attribution"},
    )
    objections = {*guards.on_noun(noun, phrase, setting), *found.doubts}
    if (setting.frame or setting.tag) and not (grammar.is_name(noun) or grammar.is_name(phrase)):
        objections.add("attribution")  # the description may be the speaker's or the writer's
    return Proposal(part, inside, frozenset(objections))


def _by_kind(phrase: Token, span: range, setting: Setting) -> tuple[Token | None, Token | None]:
    """The name just before the phrase: as surely what it describes, or as surely not."""
    name = name_before(span, setting)
    if name is None or grammar.is_name(phrase):
        return None, None
    cases = {case.form for case in name.dependents("case")}
    if phrase.lemma in lexicon.PLACES:
        return name, None
    if grammar.is_person(phrase):
        if cases & lexicon.LOCATING:
            return None, name
        return (name if "of" not in cases or name.dependent("flat") else None), None
    return None, None


def _names_the_same(
    noun: Token, phrase: Token, first: Token, span: range, setting: Setting
) -> bool:
    """Not an address, a date, a list item or an example, which parsers also call appositions."""
    if first.form in lexicon.EXEMPLIFIERS or phrase.dependent("case", "cc", "cop", "nsubj", "mark"):
        return False
    following = phrase.next
    if following and following.xpos == "VBG" and (following.lemma == "be" or _is_definite(phrase)):
        return False  # a clause of its own: "the best being this one"
    before = setting.layout.word_before(span.start)
    if (before and before.form == "'s") or any(child.form == "same" for child in phrase.children):
        return False
    if noun.is_a("nmod") and grammar.is_name(phrase) and not is_likely(noun):
        return False
    if first.upos == "ADV" and first.form not in lexicon.APPOSITION_ADVERBS:
        return False
    if not grammar.is_nominal(noun) or noun.upos in ("NUM", "SYM") or noun.form in lexicon.TIMES:
        return False
    if phrase.upos == "NUM":
        age = phrase.form.isdigit() and len(phrase.form) < 3 and len(span) == 1
        return (age and grammar.is_person(noun)) or (phrase.form == "one" and len(span) > 2)
    if phrase.upos not in ("NOUN", "PROPN") or phrase.form in lexicon.TIMES - {
        "day",
        "year",
        "period",
    }:
        return False
    introduced = phrase.dependent("det", "nmod:poss") is not None
    if noun.upos == "PROPN" and phrase.upos == "PROPN" and not introduced:
        if not (
            any(owner.upos == "PRON" for owner in noun.dependents("nmod:poss"))
            or _is_office(phrase)
        ):
            return False
    if (
        grammar.is_name(phrase)
        and not introduced
        and noun.dependent("nmod")
        and _ends_in_place(span, setting)
    ):
        return False
    return not _continues_a_list(noun, phrase, span, setting)


def _is_definite(phrase: Token) -> bool:
    return grammar.definiteness(phrase) == "definite"


def _is_office(phrase: Token) -> bool:
    """President of the club."""
    return any(
        case.form == "of" for n in phrase.dependents("nmod") for case in n.dependents("case")
    )


def _ends_in_place(span: range, setting: Setting) -> bool:
    """a school in Austin, Texas."""
    last = setting.layout.word_before(span.start)
    return (
        last is not None
        and last.upos == "PROPN"
        and any(case.form in ("in", "at", "near", "from") for case in last.dependents("case"))
    )


def _continues_a_list(noun: Token, phrase: Token, span: range, setting: Setting) -> bool:
    """a torch, a whistle and two blankets."""
    alike = grammar.definiteness(noun) == grammar.definiteness(phrase)
    alike |= grammar.is_indefinite(noun) and grammar.is_indefinite(phrase)
    if phrase.dependent("conj"):
        counted = grammar.is_plural(noun, with_conjuncts=False)
        return (alike and not noun.dependent("nummod")) or not (counted or grammar.is_name(noun))
    following = setting.layout.word_from(span.stop)
    listed = any(
        c.index > phrase.index and not grammar.is_predicate(c)
        for c in noun.dependents("conj", "appos")
    )
    return alike and (listed or noun.is_a("conj")) and following is not None


def _fits(mention: Mention, phrase: Token) -> bool:
    """Two things are not one; but "the Beatles" are "a band"."""
    is_one_name = grammar.is_name(mention.head) and not (
        mention.plural and mention.head.dependent("conj")
    )
    if is_one_name or (grammar.is_name(phrase) and not mention.plural):
        return True
    return (
        mention.plural == grammar.is_plural(phrase)
        or bool(phrase.dependent("conj"))
        or (mention.plural and phrase.lemma in lexicon.QUANTITIES | {"group"})
    )
