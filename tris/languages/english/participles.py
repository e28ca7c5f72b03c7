"""Participial phrases set off by commas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import grammar, guards, lexicon, morphology
from tris.languages.english.antecedents import (
    SURE_AMONG_RIVALS,
    Antecedents,
    antecedents,
    is_predicate_noun,
)
from tris.languages.english.pronouns import with_pronoun
from tris.languages.english.sentence import before_verb, spelt_out
from tris.languages.english.setting import Mention, Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import added
from tris.syntax.tree import Token


def is_participle(token: Token) -> bool:
    group = grammar.verb_group(token)
    if grammar.subject_of(token) or token.dependent("mark", "case"):
        return False
    if not group:
        if _tells_parentage(token) or (token.upos == "ADJ" and token.deprel == "acl"):
            return token.dependent("obl", "nmod") is not None
        return token.upos in ("ADJ", "NOUN") and token.is_a("advcl") and _opens_clause(token)
    first = group[0]
    return first.xpos == "VBG" or (first is token and "VBN" in _past_tags(token))


def _tells_parentage(phrase: Token) -> bool:
    """He was born in Leeds, the son of a miner."""
    after_born = phrase.parent is not None and phrase.parent.form == "born"
    return after_born and phrase.upos == "NOUN" and phrase.is_a("advcl")


def _past_tags(verb: Token) -> frozenset[str]:
    if verb.xpos == "VBD" and not verb.dependent("obj") and not verb.is_a("conj"):
        return morphology.possible_tags(verb)
    return frozenset({verb.xpos})


def _opens_clause(phrase: Token) -> bool:
    """Unable to sleep, she read."""
    subject = grammar.subject_of(phrase.parent) if phrase.parent else None
    has_body = phrase.dependent("xcomp", "obl", "nmod", "conj", "advcl") is not None
    return subject is not None and phrase.index < subject.index and has_body


def participle(head: Token, setting: Setting) -> Proposal | None:
    """Built in 1902, the bridge stands. → The bridge was built in 1902."""
    layout, anchor = setting.layout, head.parent
    span = layout.span(head)
    if span is None or anchor is None or not is_participle(head):
        return None
    in_commas = layout.is_set_off(span)
    reduced = head.is_a("acl") and "reduced-relatives" in setting.options and len(span) > 3
    if not in_commas and not (reduced and not layout.separator_before(span.start)):
        return None
    if head.form in lexicon.PREPOSITIONAL_PARTICIPLES:
        return None
    first = layout.word_from(span.start)
    if first is None or (
        first is not head and first.upos not in ("ADV", "AUX", "PART", "DET", "ADJ")
    ):
        return None
    if first.form in lexicon.TEMPORALS | lexicon.CONDITIONS | lexicon.CONCESSIONS:
        return None
    on_noun = head.is_a("acl") and not grammar.is_verb(anchor)
    leading = span.stop <= setting.predicate.index
    subjects, host_edits, doubts = _subjects(head, span, setting, on_noun, leading)
    bodies = made_finite(head, subjects, setting)
    if head.form == "followed" or (
        head.lemma in lexicon.CAUSING and head.xpos == "VBG" and not (on_noun or leading)
    ):
        bodies = []
    result = head.xpos == "VBG" and head.lemma in lexicon.RESULTS and not on_noun
    if not leading and (result or (head.form == "followed" and not setting.scopes)):
        this = Mention(added("this", Role.SUBJECT), setting.predicate, False)
        choice = (Decision("subject=this", (f"verb={head.lemma}",)),)
        bodies += made_finite(head, [this._replace(decisions=choice)], setting)
    if not bodies:
        return None
    if head.form == "followed":
        doubts = frozenset()
    wordings = tuple(replace(body, before=setting.frame, after=setting.tag) for body in bodies)
    follows = not on_noun and not leading
    order = (
        setting.place_next(head.index) if follows and _is_last(head) else setting.place(head.index)
    )
    cues: tuple[str, ...] = (
        f"form={head.xpos}&leading={leading}",
        f"label={head.udeprel}&form={head.xpos}",
        f"past={setting.past}",
        f"object={bool(head.dependent('obj', 'ccomp'))}",
    )
    if not in_commas:
        cues = (
            "reduced",
            *(
                f"reduced&{cue}"
                for cue in (
                    f"form={head.xpos}",
                    f"noun={grammar.definiteness(anchor)}",
                    f"predicate={anchor is setting.predicate}",
                )
            ),
        )
    bond = Bond.FREE if on_noun else Bond.CLAUSE
    link = Link(anchor, "elaboration")
    part = Part("participle", head, span, wordings, order, bond, link, cues, (), host_edits)
    inside = replace(
        own_setting(head, setting), subjects=tuple(subjects), order=order, auxiliaries=()
    )
    objections = (
        guards.on_noun(anchor, head, setting) if on_noun else _objections(head, setting, leading)
    )
    restricts = () if in_commas else guards.on_restrictive(anchor, head, setting)
    return Proposal(part, inside, frozenset({*objections, *restricts, *doubts}))


def _is_last(head: Token) -> bool:
    """No relative clause or apposition stands between the main verb and this one."""
    main = head.parent
    assert main is not None
    between = head.tree.tokens[main.index : head.subtree[0].index]
    return not any(token.is_a("appos") or grammar.is_relative(token) for token in between)


def _subjects(
    head: Token, span: range, setting: Setting, on_noun: bool, leading: bool
) -> Antecedents:
    """The clause's subject, or the noun just before; whichever the parser chose comes first."""
    cues = (f"form={head.xpos}",)
    main = [m for m in setting.subjects[:2] if not m.head.is_a("expl", "csubj")]
    main = list(with_pronoun(main, head, setting))
    if leading and not on_noun:
        own = grammar.subject_of(setting.predicate)
        if own is not None and main:
            return antecedents("participle", head, own, span, setting, others=False)
        return Antecedents(main, {})
    if _tells_parentage(head):
        return Antecedents(main, {})
    anchor = head.parent if on_noun else None
    if anchor and any(map(grammar.is_finite, head.tree.tokens[anchor.index : span.start])):
        anchor = None  # too far back to be believed
    near = antecedents("participle", head, anchor, span, setting, cues, not leading)
    decision = Decision("subject=main", (f"label={head.udeprel}&form={head.xpos}",))
    main = [m._replace(decisions=(*m.decisions, decision)) for m in main if not leading]
    # "It owns a house, known as…": what acts on an object is seldom itself acted on here.
    describes = head.lemma in lexicon.DESCRIBING or (head.xpos != "VBG" and near.mentions)
    if describes and setting.predicate.dependent("obj"):
        main = []
    if any(mention.head.form in ("this", "that") for mention in main):
        return Antecedents([], {})  # "This is a case of friends, even close ones, falling out"
    if on_noun:
        if near.doubts or not near.mentions:
            return near._replace(mentions=near.mentions + main * (not setting.scopes))
        return near
    if main and (head.xpos == "VBG" or is_predicate_noun(setting.predicate, setting)):
        return Antecedents(main, {})
    heads = {mention.head for mention in (*main, *near.mentions)}
    is_sure = len(heads) < 2 or (bool(main) and head.row.confidence >= SURE_AMONG_RIVALS)
    if is_sure:
        return Antecedents(main or near.mentions, {})
    return Antecedents(main + near.mentions[:2], {}, frozenset({"attachment"}))


def made_finite(head: Token, subjects: Sequence[Mention], setting: Setting) -> list[Wording]:
    """A past participle gets "be"; an -ing form gets the main verb's tense and modal."""
    wordings, extra = [], []
    group = grammar.verb_group(head)
    for mention in subjects:
        if group and group[0].xpos == "VBG":
            edits = _from_gerund(head, group[0], mention, setting)
            if (
                edits
                and "progressive" in setting.options
                and group == [head]
                and not setting.has_modal
            ):
                be = added(
                    morphology.be(setting.past, mention.plural, mention.is_speaker), Role.VERB
                )
                noted = (*mention.decisions, Decision("verb=progressive"))
                extra.append(
                    Wording(mention.head, (), before_verb(head, (*mention.words, *be)), (), noted)
                )
        else:
            past = setting.past or _is_over(head)
            verb = morphology.be(past, mention.plural, mention.is_speaker)
            edits = before_verb(head, (*mention.words, *added(verb, Role.VERB)))
        if edits:
            wordings.append(Wording(mention.head, (), edits, (), mention.decisions))
    return wordings + extra


def _is_over(head: Token) -> bool:
    phrase = [token for child in head.dependents("obl", "advmod") for token in child.subtree]
    dated = any(len(t.form) == 4 and t.form.isdigit() and t.form < "2025" for t in phrase)
    return (
        dated
        or head.lemma in lexicon.ORIGINS
        or any(t.form in lexicon.PAST_ADVERBS for t in phrase)
    )


def _from_gerund(
    head: Token, verb: Token, mention: Mention, setting: Setting
) -> dict[int, tuple[Word, ...]] | None:
    lemma = morphology.lemma_of(verb)
    modals = [aux for aux in setting.auxiliaries if aux.xpos == "MD"]
    negated = grammar.is_negated(head) and not any(t.form == "never" for t in head.children)
    helpers: tuple[Word, ...] = ()
    past = setting.past or (
        any(aux.lemma == "have" for aux in setting.auxiliaries) and verb is head
    )
    if modals and verb is head:
        helpers, form = spelt_out(modals), lemma
    elif negated and verb is head and lemma != "be":
        do = morphology.finite("do", setting.past, mention.plural, mention.is_speaker)
        helpers, form = added(do or "", Role.VERB), lemma
    elif negated:
        return None
    else:
        form = morphology.finite(lemma, past, mention.plural, mention.is_speaker) or ""
    if not form or not morphology.verb_lemmas(verb.form):
        return None
    edits = before_verb(head, (*mention.words, *helpers))
    opening = edits.get(verb.index, (Word.of(verb),))[:-1]
    edits[verb.index] = (*opening, Word(form, verb, Role.VERB))
    for other in head.dependents("conj"):  # "training and advising" → "trains and advises"
        if other.xpos == "VBG" and not other.dependent("nsubj", "aux", "mark"):
            twin = morphology.lemma_of(other)
            if not helpers:
                twin = morphology.finite(twin, past, mention.plural, mention.is_speaker) or ""
            if not twin:
                return None
            edits[other.index] = (Word(twin, other, Role.VERB),)
    return edits


def _objections(head: Token, setting: Setting, leading: bool) -> Iterator[str]:
    found = set(guards.on_clause(setting))
    yield from found - ({"negation"} - setting.scopes if leading else set())
    if not leading and head.xpos != "VBG" and setting.has_modal and setting.predicate.xpos == "VBN":
        yield "sharing"  # "can be boiled, dried in the sun or frozen"
    if setting.command:
        yield "wish"
    general = leading and not setting.past and not _is_over(head)
    says_how = any(adverb.form in lexicon.MANNERS for adverb in head.dependents("advmod"))
    if general and (setting.has_modal or says_how or head.lemma in lexicon.CONDITIONAL_PARTICIPLES):
        yield "condition"
    if not leading and setting.predicate.lemma in lexicon.WISHING | lexicon.DENYING:
        if setting.predicate.dependent("xcomp", "ccomp"):
            yield "wish"
    report = setting.predicate.dependent("ccomp")
    if report and setting.predicate.index < report.index < head.index:
        if head.lemma not in lexicon.REPORTING | {"cite", "call", "describe"}:
            yield "attribution"
