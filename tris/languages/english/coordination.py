"""Coordinated clauses and verbs, and clauses joined by punctuation alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import frames, grammar, guards, lexicon, participles
from tris.languages.english.auxiliaries import borrowings
from tris.languages.english.sentence import before_verb, spelt_out
from tris.languages.english.setting import Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import words_of
from tris.syntax.tree import Token

Edits = dict[int, tuple[Word, ...]]
_JOINERS = lexicon.CONTRASTS | lexicon.ALTERNATIVES | {"and", "&", "so"}


def later_clauses(first: Token) -> list[Token]:
    return [
        child
        for child in first.dependents("conj", "parataxis")
        if child.index > first.index
        and grammar.is_predicate(child)
        and not frames.is_attribution(child)
    ]


def conjuncts(setting: Setting) -> Iterator[tuple[Token, Proposal | None]]:
    """John comes from England and works for IMF. → John works for IMF."""
    chain = later_clauses(setting.predicate)
    donor = setting
    for position, conjunct in enumerate(chain):
        proposal = _conjunct(chain[position:], setting, donor)
        yield conjunct, proposal
        if proposal:
            donor = replace(proposal.inside, scopes=setting.scopes)
        elif grammar.subject_of(conjunct):
            donor = own_setting(conjunct, setting)


def _conjunct(rest: list[Token], first: Setting, donor: Setting) -> Proposal | None:
    conjunct, layout = rest[0], first.layout
    siblings = first.predicate.dependents("conj", "parataxis")
    tail = [s for s in siblings if conjunct.index <= s.index <= rest[-1].index]
    span = layout.span_of(token for sibling in tail for token in sibling.subtree)
    cc = grammar.coordinator(conjunct)
    if span is None or (cc and (cc.form not in _JOINERS or cc.dependent("fixed"))):
        return None
    separator = layout.separator_before(span.start)
    has_subject = grammar.subject_of(conjunct) is not None
    if not (cc or separator) or any(m.form not in ("that", "so") for m in grammar.markers(conjunct)):
        return None
    if has_subject and not grammar.is_full_clause(conjunct):
        return None
    made = _with_own_subject(conjunct, donor) if has_subject else _with_shared(conjunct, donor)
    if made is None:
        return None
    inside, bodies = made
    dropped: Edits = {t.index: () for t in conjunct.dependents("mark") if t.form == "that"}
    link: tuple[Word, ...] = ()
    if cc:
        dropped[cc.index] = ()
        if cc.form in lexicon.CONTRASTS or cc.form == "so":
            link = (Word("but" if cc.form == "yet" else cc.text, cc, Role.LINK),)
    shared = _shared_openings(conjunct, first, has_subject, separator)
    wordings = tuple(
        Wording(
            body.subject,
            (*link, *first.frame, *first.lead, *opening),
            dropped | dict(body.edits),
            (*first.trail, *first.tag),
            body.decisions + decisions,
        )
        for body, (opening, decisions) in product(bodies, shared)
    )
    contrast = cc is not None and cc.form in lexicon.CONTRASTS
    cues = (
        f"cc={cc.form if cc else 'none'}",
        f"after={separator}&cc={bool(cc)}",
        f"label={conjunct.udeprel}",
        f"within={first.predicate.udeprel}",
        f"tags={_tag(donor.predicate)}+{_tag(conjunct)}",
        *("framed",) * bool(first.frame or first.tag or first.fronted),
    )
    order = (*first.order[:-1], conjunct.index) if len(first.order) > 1 else (conjunct.index,)
    part = Part(
        "coordinated-clause" if has_subject else "coordinated-verb",
        conjunct,
        span,
        wordings,
        order,
        Bond.CHAIN,
        Link(donor.predicate, "contrast" if contrast else "result" if link else "addition"),
        cues,
    )
    inside = replace(inside, order=order, lead=first.lead, trail=first.trail)
    objections = _objections(rest, span, first, donor, inside)
    return Proposal(part, inside, frozenset(objections))


def _tag(predicate: Token) -> str:
    group = grammar.verb_group(predicate)
    return group[0].xpos if group else "none"


def _with_own_subject(conjunct: Token, donor: Setting) -> tuple[Setting, list[Wording]]:
    return own_setting(conjunct, donor), [Wording(grammar.subject_of(conjunct))]


def _with_shared(conjunct: Token, donor: Setting) -> tuple[Setting, list[Wording]] | None:
    """The subject comes from the clause before, with its auxiliaries and any hedge."""
    inside = own_setting(conjunct, donor)
    if donor.command or (not donor.subjects and grammar.is_command(conjunct)):
        return (replace(inside, command=True), [Wording()]) if grammar.is_command(conjunct) else None
    if not donor.subjects or donor.subjects[0].head.is_a("expl"):
        return None
    inside = replace(inside, subjects=donor.subjects, command=False)
    if not grammar.finite_verb(donor.predicate) and not donor.auxiliaries:
        if participles.is_participle(donor.predicate) and participles.is_participle(conjunct):
            wordings = participles.made_finite(conjunct, donor.subjects, donor)
            return (replace(inside, past=donor.past), wordings) if wordings else None
    choices = borrowings(conjunct, donor.predicate, donor.auxiliaries)
    if not choices:
        return None
    verb = grammar.verb_group(conjunct)[0]
    number = grammar.shows_plural(verb) if not choices[0].auxiliaries else None
    if number is not None and _disagrees(number, donor):
        return None
    hedges = words_of(_hedges(donor.predicate, conjunct), Role.VERB)
    wordings = []
    for mention, (borrowed, decisions) in product(donor.subjects, choices):
        helpers = spelt_out(borrowed)
        words = (*mention.words, *helpers[:1], *hedges, *helpers[1:])
        edits = before_verb(conjunct, words)
        wordings.append(Wording(mention.head, (), edits, (), mention.decisions + decisions))
    borrowed = choices[0].auxiliaries
    past = borrowed[0].xpos == "VBD" if borrowed else verb.xpos in ("VBD", "VBN")
    return replace(inside, auxiliaries=(*borrowed, *inside.auxiliaries), past=past), wordings


def _disagrees(plural: bool, donor: Setting) -> bool:
    """A verb of the other number has another subject, which the parser has missed."""
    subject = donor.subjects[0]
    return subject.plural != plural and subject.head.form not in ("i", "you")


def _hedges(donor: Token, conjunct: Token) -> list[Token]:
    cc = grammar.coordinator(conjunct)
    subject = grammar.subject_of(donor)
    if (cc and cc.form != "and") or grammar.auxiliaries(conjunct) or not grammar.is_verb(donor):
        return []
    if any(adverb.index < conjunct.index for adverb in conjunct.dependents("advmod")):
        return []
    return [
        adverb
        for adverb in donor.dependents("advmod")
        if adverb.form in lexicon.HEDGES - {"almost", "nearly"}
        and (subject.index if subject else -1) < adverb.index < donor.index
        and not adverb.children
    ]


def _shared_openings(
    conjunct: Token, first: Setting, has_subject: bool, separator: str
) -> list[tuple[tuple[Word, ...], tuple[Decision, ...]]]:
    """If the river rises, A and B. → If the river rises, B."""
    own = frames.fronted(conjunct, first.past)
    cc = grammar.coordinator(conjunct)
    if _sets_own_condition(conjunct, first):
        return [((), ())]
    scene = frames.repeated(frames.fronted(first.predicate, first.past).scene, first.layout)
    if not scene or own.scene or (cc and cc.form != "and") or separator in (";", ":"):
        return [(first.fronted, ())]
    both = sorted((scene, first.fronted), key=lambda w: w[0].token.index if w and w[0].token else 0)
    with_scene = (*both[0], *both[1])
    if not first.past and not (has_subject and separator):
        return [(with_scene, ())]  # "In winter it freezes and closes" does not say that it closes
    cues = (f"past={first.past}", f"subject={has_subject}")
    return [(first.fronted, ()), (with_scene, (Decision("scene=repeated", cues),))]


def _sets_own_condition(conjunct: Token, first: Setting) -> bool:
    """If A, B, but if C, D."""
    own = frames.fronted(conjunct, first.past).binding
    return any(frames.is_condition(token, first.past) for token in own) and bool(
        grammar.subject_of(conjunct) or first.command
    )


def _objections(
    rest: list[Token], span: range, first: Setting, donor: Setting, inside: Setting
) -> Iterator[str]:
    conjunct, layout, tree = rest[0], first.layout, first.predicate.tree
    cc = grammar.coordinator(conjunct)
    contrast = cc is not None and cc.form in lexicon.CONTRASTS
    shares_subject = grammar.subject_of(conjunct) is None
    separator = layout.separator_before(span.start)
    yield from first.scopes
    yield from guards.on_open_scopes(conjunct, span.start, first.predicate, first)
    chain = [first.predicate, *first.predicate.dependents("conj", "parataxis")]
    if not (contrast or separator == ";") and any(map(_offers_alternative, chain)):
        yield "alternative"
    if _offers_alternative(conjunct) or any(t.form == "respectively" for t in tree.tokens):
        yield "alternative"
    if _is_correlative(donor.predicate):
        yield "sharing"
    if shares_subject and guards.has_quantified_subject(donor):
        yield "quantifier"
    if not shares_subject and guards.has_quantified_subject(donor) and _refers_back(conjunct):
        yield "quantifier"
    if shares_subject and grammar.is_negated(donor.predicate):
        stands_alone = conjunct.dependent("aux", "cop") and grammar.finite_verb(conjunct)
        borrows = len(inside.auxiliaries) > len(grammar.auxiliaries(conjunct))
        did_not = any(aux.lemma == "do" for aux in donor.auxiliaries) and not donor.command
        if borrows or not (stands_alone or contrast or did_not) or donor.command:
            yield "negation"
    if donor.command and not shares_subject and cc and not contrast:
        yield "condition"  # "Miss a payment and you lose the car."
    if donor.conditional and not _sets_own_condition(conjunct, first):
        lifted = bool(first.fronted) and donor.predicate is first.predicate or not _has_condition(donor)
        if (contrast and not shares_subject) or separator in (";", ":") or not lifted:
            yield from ["condition"] * (not _ends_with_condition(donor) or not separator)
    if not contrast and separator != ";" and any(_trailing_condition(c, inside) for c in rest):
        if shares_subject or not separator:
            yield "condition"  # it may cover both clauses
    if first.lead and contrast:
        yield "embedding"
    if separator == ":" and donor.predicate.lemma in lexicon.REPORTING | lexicon.DENYING:
        yield "attribution"
    if _may_share_object(donor.predicate, conjunct, span, first) or _is_elliptical(conjunct):
        yield "sharing"


def _has_condition(setting: Setting) -> bool:
    return any(frames.is_condition(child, setting.past) for child in setting.predicate.children)


def _ends_with_condition(setting: Setting) -> bool:
    return _trailing_condition(setting.predicate, setting)


def _trailing_condition(clause: Token, setting: Setting) -> bool:
    verbs = [clause, *clause.dependents("xcomp", "obj", "obl")]
    children = [child for verb in verbs for child in verb.children if child.index > clause.index]
    return any(frames.is_condition(child, setting.past) for child in children)


def _offers_alternative(clause: Token) -> bool:
    openers = clause.dependents("cc", "advmod")
    return any(t.form in lexicon.ALTERNATIVES and t.index < clause.index for t in openers)


def _is_correlative(first: Token) -> bool:
    """not only … but, both … and, no sooner … than."""
    forms = [t.form for t in first.subtree if t.index < first.index]
    not_only = any(a == "not" and b in ("only", "just") for a, b in zip(forms, forms[1:], strict=False))
    return not_only or any(cc.index < first.index and cc.form == "both" for cc in first.children)


def _refers_back(clause: Token) -> bool:
    subject = grammar.subject_of(clause)
    return subject is not None and subject.form in ("they", "he", "she", "it")


def _may_share_object(donor: Token, conjunct: Token, span: range, setting: Setting) -> bool:
    """washed and dried the glasses; was looking for and found the key."""
    last = setting.layout.word_before(span.start)
    if last is None or grammar.subject_of(conjunct):
        return False
    if last.upos == "ADP" and not last.is_a("compound:prt") or last.form == "to":
        return True
    if last is not donor and not (last.parent is donor and last.is_a("compound:prt")):
        return False
    if not grammar.is_verb(donor) or donor.upos == "AUX":
        return donor.upos == "AUX"
    rest = [c for c in conjunct.children if c.index > conjunct.index and not c.is_a("punct")]
    passive = donor.xpos == "VBN" and any(aux.lemma == "be" for aux in setting.auxiliaries)
    if passive and "VBN" in (conjunct.xpos,) and not conjunct.dependent("obj"):
        return bool(rest)
    takes_object = conjunct.dependent("obj", "ccomp", "xcomp") or later_clauses(setting.predicate)[-1] is not conjunct
    if passive or donor.lemma in lexicon.INTRANSITIVE - lexicon.NEEDS_COMPLEMENT:
        return False
    return bool(takes_object or rest) and (bool(takes_object) or donor.lemma in lexicon.NEEDS_COMPLEMENT)


def _is_elliptical(clause: Token) -> bool:
    """…and Bo did too."""
    return clause.upos == "AUX" and not clause.dependent("obj", "obl", "xcomp", "ccomp")
