"""Splits that only some corpora make: lists, detached phrases, and any subordinate clause."""

from collections.abc import Iterator
from dataclasses import replace

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import grammar, guards, lexicon, morphology
from tris.languages.english.mentions import uncapitalised
from tris.languages.english.pronouns import with_pronoun
from tris.languages.english.sentence import spelt_out
from tris.languages.english.setting import Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import added, in_role, words_of
from tris.syntax.tree import Token


def phrases(setting: Setting) -> Iterator[Proposal]:
    if not setting.subjects or not (grammar.finite_verb(setting.predicate) or setting.auxiliaries):
        return
    if "lists" in setting.options:
        yield from _list_items(setting)
    if "prepositional-phrases" in setting.options:
        yield from _prepositional_phrases(setting)


def any_clause(clause: Token, setting: Setting) -> Proposal | None:
    """I am glad that it works. → I am glad. It works."""
    span, governor = setting.layout.span(clause), clause.parent
    if "any-clause" not in setting.options or span is None or governor is None:
        return None
    if not grammar.is_full_clause(clause) or grammar.is_relative(clause):
        return None
    marks = [token for mark in grammar.markers(clause) for token in mark.subtree]
    opening = "_".join(token.form for token in marks) or "none"
    subject, gone = grammar.subject_of(clause), dict.fromkeys((t.index for t in marks), ())
    wordings = [Wording(subject, edits=gone)]
    wordings += [Wording(subject, decisions=(Decision("mark=kept", (opening,)),))] * bool(marks)
    label = clause.udeprel
    cues = (
        f"label={label}",
        f"label={label}&mark={opening}",
        f"label={label}&governor={governor.lemma if label != 'advcl' else governor.upos}",
        f"label={label}&leading={clause.index < governor.index}",
        f"label={label}&comma={setting.layout.is_set_off(span)}",
    )
    order, link = setting.place(clause.index), Link(governor, "elaboration")
    part = Part("subordinate-clause", clause, span, tuple(wordings), order, Bond.FREE, link, cues)
    inside = replace(own_setting(clause, setting), order=order)
    return Proposal(part, inside, frozenset({guards.scope_of(clause, setting), *setting.scopes}))


def _list_items(setting: Setting) -> Iterator[Proposal]:
    """He lost his home and his job. → He lost his job."""
    predicate, layout = setting.predicate, setting.layout
    group = grammar.verb_group(predicate)
    heads = (
        [predicate]
        if not grammar.is_verb(predicate)
        else predicate.dependents("obj", "obl", "xcomp")
    )
    for first in (head for head in heads if group and head.index > group[-1].index):
        items = [
            c
            for c in first.dependents("conj")
            if not grammar.is_predicate(c) or first.is_a("xcomp")
        ]
        last = grammar.coordinator(items[-1]) if items else None
        if last is None or last.form != "and" or any(grammar.subject_of(item) for item in items):
            continue
        own = [t for t in first.subtree if t.index > group[-1].index and t.is_word]
        opening = [
            t for t in own if t.parent is first and t.is_a("case", "mark") and t.index < first.index
        ]
        borrowed = spelt_out(aux for aux in setting.auxiliaries if aux not in group)
        stem = (
            *borrowed,
            *words_of(predicate.tree.tokens[group[0].index : own[0].index], Role.VERB),
        )
        for place, item in enumerate(items):
            span = layout.span_of(token for later in items[place:] for token in later.subtree)
            if span is None:
                continue
            shared = () if item.dependent("case", "mark") else words_of(opening)
            gone: dict[int, tuple[Word, ...]] = {cc.index: () for cc in item.dependents("cc")}
            wordings = tuple(
                Wording(
                    m.head,
                    (*setting.frame, *m.words, *stem, *shared),
                    gone,
                    setting.tag,
                    m.decisions,
                )
                for m in with_pronoun(setting.subjects[:1], item, setting)
            )
            cues = (
                f"of={first.udeprel}&kind={item.upos}",
                f"items={min(len(items), 3)}",
                f"full={bool(item.dependent('det', 'case', 'mark', 'nmod:poss'))}",
                f"comma={bool(layout.separator_before(span.start))}",
            )
            order = setting.place(item.index)
            part = Part(
                "list-item", item, span, wordings, order, Bond.CHAIN, Link(first, "addition"), cues
            )
            objections = set(guards.on_clause(setting))
            if {predicate.lemma, *(t.form for t in opening)} & lexicon.COLLECTIVE:
                objections.add("sharing")
            if any(token.form == "respectively" for token in predicate.tree.tokens):
                objections.add("alternative")
            yield Proposal(part, setting, frozenset(objections))


def _prepositional_phrases(setting: Setting) -> Iterator[Proposal]:
    """It closed in 1972. → This was in 1972. Lugo is a town in Spain. → Lugo is in Spain."""
    predicate, layout = setting.predicate, setting.layout
    on_noun = not grammar.is_verb(predicate) and not predicate.dependent("case")
    found = [t for t in predicate.dependents("obl", "nmod") if t.deprel in ("obl", "nmod")]
    for phrase in found:
        preposition, span = phrase.dependent("case"), layout.span(phrase)
        if preposition is None or span is None or preposition.form not in lexicon.DETACHABLE:
            continue
        leading = phrase.index < predicate.index
        others = [
            c for c in predicate.dependents("obj", "obl", "xcomp", "ccomp") if c is not phrase
        ]
        if not (
            on_noun or leading or any(predicate.index < c.index < phrase.index for c in others)
        ):
            continue
        ways = [
            ("this", added("this", Role.SUBJECT), False),
            ("it", added("it", Role.SUBJECT), False),
        ]
        if on_noun and not leading:
            subjects = with_pronoun(setting.subjects[:1], phrase, setting)
            ways = [("subject", mention.words, mention.plural) for mention in subjects]
        opening = phrase.first_word
        wordings = tuple(
            Wording(
                None,
                (*setting.frame, *subject, *added(morphology.be(setting.past, plural), Role.VERB)),
                {opening.index: in_role([uncapitalised(Word.of(opening))], Role.OBJECT)},
                setting.tag,
                (Decision(f"phrase_subject={name}"),),
            )
            for name, subject, plural in ways
        )
        cues = (
            f"word={preposition.form}",
            f"leading={leading}&on_noun={on_noun}",
            f"comma={layout.is_set_off(span)}",
            f"kind={phrase.upos}",
        )
        order, link = setting.place_next(phrase.index), Link(predicate, "circumstance")
        part = Part("prepositional-phrase", phrase, span, wordings, order, Bond.CLAUSE, link, cues)
        yield Proposal(part, setting, frozenset(guards.on_clause(setting)))
