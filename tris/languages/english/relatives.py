"""Relative clauses."""

from collections.abc import Iterator
from dataclasses import replace

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import grammar, guards, lexicon, morphology
from tris.languages.english.antecedents import antecedents, name_before
from tris.languages.english.mentions import as_object, possessive
from tris.languages.english.setting import Mention, Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import added, in_role, words_of
from tris.syntax.tree import Token

_MAX_LEAD = 4  # words before the pronoun: "the first two of which"


def relative(clause: Token, setting: Setting) -> Proposal | None:
    """The bridge, which the army built, stands. → The army built the bridge."""
    layout, anchor = setting.layout, clause.parent
    span = layout.span(clause)
    if (
        span is None
        or anchor is None
        or not grammar.is_full_clause(clause)
        or anchor.index > clause.index
    ):
        return None
    opening = [token for token in clause.tree[span] if token.is_word][: _MAX_LEAD + 1]
    pronoun = next((token for token in opening if token.form in lexicon.RELATIVE_WORDS), None)
    if pronoun is None or pronoun.index > clause.index or anchor.form in lexicon.QUESTION_WORDS:
        return None
    in_commas = bool(layout.separator_before(span.start))
    on_noun = clause.is_a("acl") and not grammar.is_verb(anchor) and anchor.upos != "ADJ"
    if not (on_noun or in_commas):
        return None
    marker = (f"word={pronoun.form}",)
    last = layout.word_before(span.start)
    if _hides_a_conjunct(clause, span) or (last is not None and last.xpos == "VBG" and not on_noun):
        return None
    banned = _ruled_out(pronoun, span, setting) if in_commas else None
    noun = anchor if on_noun else None

    def fits(candidate: Token) -> bool:
        is_thing = candidate is not anchor and not grammar.is_person(candidate)
        if candidate is banned or (pronoun.form in ("who", "whom", "whose") and is_thing):
            return False
        is_subject = pronoun.parent is clause and pronoun.is_a("nsubj")
        return not (in_commas and is_subject) or _may_agree(candidate, clause)

    found = antecedents("relative", clause, noun, span, setting, marker, in_commas, fits)
    nouns = found.mentions
    inside = own_setting(clause, setting)
    order = setting.place(clause.index)
    if pronoun.form in ("where", "when"):
        if pronoun is not opening[0]:
            return None
        gap, bodies = pronoun.form, [_adverbial_gap(clause, pronoun, setting)]
        inside = replace(inside, trail=bodies[0].after, lead=bodies[0].before)
        order = setting.place_next(clause.index) if gap == "when" else order
    elif _names_a_moment(pronoun, opening[0]) and in_commas:
        that: dict[int, tuple[Word, ...]] = {pronoun.index: (Word("that", pronoun),)}
        gap, bodies, on_noun = "when", [Wording(grammar.subject_of(clause), edits=that)], False
    elif pronoun is opening[0] and pronoun.parent is clause and pronoun.is_a("nsubj"):
        nouns = _agreeing(nouns, clause)
        if pronoun.form == "which" and in_commas and span.start > setting.predicate.index:
            this = _whole_clause(clause, setting)
            nouns = nouns + this if on_noun else this + nouns
        gap, bodies = "subject", [_in_place(m, pronoun, m.words, m.head) for m in nouns]
        inside = replace(inside, subjects=tuple(nouns[:2]))
    else:
        gap, bodies = _other_gap(clause, pronoun, opening[0], nouns)
        if gap == "inside":
            inside = replace(inside, subjects=_filled(inside.subjects, pronoun, nouns[0]))
    if not bodies:
        return None
    wordings = tuple(
        replace(body, before=(*setting.frame, *body.before), after=(*body.after, *setting.tag))
        for body in bodies
    )
    cues = (
        f"word={pronoun.form}&comma={in_commas}",
        f"gap={gap}&comma={in_commas}",
        f"noun={grammar.definiteness(anchor) if on_noun else 'clause'}&comma={in_commas}",
        f"role={'predicate' if anchor is setting.predicate else anchor.udeprel}&comma={in_commas}",
    )
    bond = Bond.FREE if on_noun and gap != "when" else Bond.CLAUSE
    link = Link(anchor, "time" if gap == "when" else "elaboration")
    part = Part(
        "relative-clause", clause, span, wordings, order, bond, link, cues, (), found.host_edits
    )
    objections = set(_objections(clause, pronoun, setting, on_noun, in_commas))
    objections |= found.doubts if gap not in ("where", "when") else set()
    if gap in ("object", "preposition"):
        inside = inside.under("sharing")  # a second verb may have the same gap
    return Proposal(part, replace(inside, order=order), frozenset(objections))


def _hides_a_conjunct(clause: Token, span: range) -> bool:
    """…Yale, where she rowed for a club, and Oxford: a list of two has no comma of its own."""
    for noun in clause.tree[span]:
        cc = grammar.coordinator(noun) if noun.is_a("conj") else None
        if cc and cc.previous and cc.previous.form == "," and noun.parent:
            if not grammar.is_predicate(noun) and len(noun.parent.dependents("conj")) == 1:
                return True
    return False


def _ruled_out(pronoun: Token, span: range, setting: Setting) -> Token | None:
    """An author is no "which"; nor is the county in "a hall in Kent, which she bought"."""
    name = name_before(span, setting)
    if name is None or pronoun.form != "which" or grammar.determiner(name):
        return None
    cases = {case.form for case in name.dependents("case")}
    is_author = "by" in cases and name.dependent("flat") is not None
    return name if is_author or (cases & lexicon.LOCATING and pronoun.is_a("obj")) else None


def _names_a_moment(pronoun: Token, first: Token) -> bool:
    """at which time → at that time."""
    follows = pronoun.tree.form_at(pronoun.index + 1) in ("time", "point", "stage")
    return pronoun.form == "which" and first.next is pronoun and first.upos == "ADP" and follows


def _objections(
    clause: Token, pronoun: Token, setting: Setting, on_noun: bool, in_commas: bool
) -> Iterator[str]:
    anchor = clause.parent
    assert anchor is not None
    if not on_noun or pronoun.form == "when":
        yield from set(guards.on_clause(setting)) - ({"negation"} - setting.scopes)
    if on_noun:
        yield from guards.on_noun(anchor, clause, setting)
    if pronoun.form == "when" and not (in_commas and setting.past and grammar.is_past(clause)):
        yield "condition"
    if not in_commas or (pronoun.form == "that" and not grammar.is_name(anchor)):
        if pronoun.form != "where":
            yield from guards.on_restrictive(anchor, clause, setting)
        elif not ((last := setting.layout.word_before(pronoun.index)) and grammar.is_name(last)):
            yield "restriction"


def _agreeing(nouns: list[Mention], clause: Token) -> list[Mention]:
    """Drop nouns of the wrong number. A name may be either: "Arsenal, who are"."""
    plural = grammar.shows_plural(grammar.finite_verb(clause))
    if plural is None:
        return nouns
    fitting = [m for m in nouns if m.plural == plural and not m.is_speaker]
    return fitting or [m._replace(plural=plural) for m in nouns[:1] if _has_either_number(m.head)]


def _has_either_number(noun: Token) -> bool:
    is_inner = noun.is_a("nmod") and noun.xpos == "NNP"
    return grammar.is_name(noun) and not (is_inner or noun.dependent("flat", "conj"))


def _may_agree(noun: Token, clause: Token) -> bool:
    plural = grammar.shows_plural(grammar.finite_verb(clause))
    numbers = (grammar.is_plural(noun), grammar.is_plural(noun, with_conjuncts=False), None)
    return plural in numbers or _has_either_number(noun) or noun.dependent("cop") is not None


def _whole_clause(clause: Token, setting: Setting) -> list[Mention]:
    """The train was late, which annoyed us. → This annoyed us."""
    if grammar.shows_plural(grammar.finite_verb(clause)) or setting.scopes or setting.conditional:
        return []
    names_a_thing = setting.predicate.upos in ("NOUN", "PROPN")
    if names_a_thing and clause.lemma not in ("mean", "explain", "suggest", "indicate", "make"):
        return []
    cues = (f"label={clause.udeprel}", f"result={clause.lemma in lexicon.RESULTS}")
    decision = Decision("relative=this", (*cues, f"passive={bool(clause.dependent('aux:pass'))}"))
    return [Mention(added("this", Role.SUBJECT), setting.predicate, False, (decision,))]


def _in_place(
    mention: Mention, pronoun: Token, words: tuple[Word, ...], subject: Token | None
) -> Wording:
    return Wording(subject, (), {pronoun.index: words}, (), mention.decisions)


def _adverbial_gap(clause: Token, pronoun: Token, setting: Setting) -> Wording:
    """where my aunt lives → my aunt lives there."""
    subject = grammar.subject_of(clause)
    if pronoun.form == "when":
        lead = added(f"this {morphology.be(setting.past, False)}", Role.LINK)
        return Wording(subject, (*lead, Word.of(pronoun, Role.LINK)), {pronoun.index: ()})
    there = Word("there", pronoun, Role.OBJECT)
    if any(word.form == "there" for word in clause.dependents("advmod")):
        return Wording(subject, (), {pronoun.index: ()})
    if subject and subject.form == "there":
        return Wording(subject, (), {pronoun.index: ()}, (there,))
    if clause.dependent("ccomp", "advcl", "xcomp"):
        return Wording(subject, (there._replace(role=Role.FRAME), Word(",")), {pronoun.index: ()})
    return Wording(subject, (), {pronoun.index: ()}, (there,))


def _other_gap(
    clause: Token, pronoun: Token, first: Token, nouns: list[Mention]
) -> tuple[str, list[Wording]]:
    subject = grammar.subject_of(clause)
    if subject is None or not nouns:
        return "", []
    if pronoun in subject.subtree and pronoun is not subject:
        return "inside", [_in_place(m, pronoun, _filler(m, pronoun), subject) for m in nouns]
    if pronoun.form == "whose" or pronoun.index > subject.index:
        return "", []
    if first.upos == "ADP" and first.next is pronoun:
        return "preposition", list(_fronted_preposition(clause, first, pronoun, subject, nouns))
    if first is pronoun and (place := _object_place(clause, pronoun)):
        return "object", [
            Wording(
                subject,
                (),
                {pronoun.index: (), place.index: (Word.of(place), *as_object(m))},
                (),
                m.decisions,
            )
            for m in nouns
        ]
    return "", []


def _filler(mention: Mention, pronoun: Token) -> tuple[Word, ...]:
    """whose father → Ida's father; some of which → some of the books."""
    if pronoun.form == "whose":
        return possessive(mention)
    return in_role(as_object(mention), Role.SUBJECT)


def _filled(subjects: tuple[Mention, ...], pronoun: Token, noun: Mention) -> tuple[Mention, ...]:
    return tuple(
        subject._replace(
            words=tuple(
                new
                for word in subject.words
                for new in (_filler(noun, pronoun) if word.token is pronoun else (word,))
            )
        )
        for subject in subjects
    )


def _fronted_preposition(
    clause: Token, preposition: Token, pronoun: Token, subject: Token, nouns: list[Mention]
) -> Iterator[Wording]:
    """in which ten died → ten died in the floods; or, in the floods ten died."""
    long = bool(clause.dependent("ccomp", "advcl", "xcomp", "conj")) or len(clause.subtree) > 14
    gone: dict[int, tuple[Word, ...]] = {preposition.index: (), pronoun.index: ()}
    for mention in nouns[:3]:
        phrase = (*words_of([preposition]), *as_object(mention))
        counts = subject.upos == "NUM" or subject.form in lexicon.VAGUE_AMOUNTS | {"some", "none"}
        if long or preposition.form in ("after", "during", "before") or counts:
            opening = (*in_role(phrase, Role.FRAME), Word(",", None, Role.FRAME))
            yield Wording(subject, opening, gone, (), mention.decisions)
        else:
            yield Wording(subject, (), gone, phrase, mention.decisions)


def _object_place(clause: Token, pronoun: Token) -> Token | None:
    """The word after which the missing object belongs."""
    verb = clause
    while (
        (inner := verb.dependent("xcomp"))
        and grammar.is_verb(inner)
        and not _own_object(verb, pronoun)
    ):
        if verb.lemma not in lexicon.RAISING:
            break
        verb = inner
    stranded = [
        token
        for token in clause.subtree
        if token.upos == "ADP"
        and token.index > verb.index
        and (token.parent is pronoun or (token.is_a("obl") and not token.children))
    ]
    if stranded:
        return stranded[0]
    if not grammar.is_verb(verb) or _own_object(verb, pronoun) or verb.dependent("ccomp", "conj"):
        return None
    if not pronoun.is_a("obj") or verb.dependent("aux:pass"):
        return None
    return verb


def _own_object(verb: Token, pronoun: Token) -> bool:
    return any(child is not pronoun for child in verb.dependents("obj"))
