"""Adverbial clauses that state a fact: causes, concessions, results and single events."""

from collections.abc import Iterator
from dataclasses import replace

from tris.hypothesis import Decision, Link, Role, Word
from tris.languages.english import grammar, guards, lexicon, morphology
from tris.languages.english.mentions import uncapitalised
from tris.languages.english.setting import Proposal, Setting
from tris.languages.english.subjects import own_setting
from tris.languages.parts import Bond, Part, Wording
from tris.languages.rendering import added, in_role, words_of
from tris.syntax.tree import Token


def adverbial(clause: Token, setting: Setting) -> Proposal | None:
    """The match was off because it snowed. → This was because it snowed."""
    layout = setting.layout
    span, marks = layout.span(clause), grammar.markers(clause)
    marks += [t for t in clause.dependents("advmod") if t.form == "so" and t.index < clause.index]
    if span is None or len(marks) != 1 or not grammar.is_full_clause(clause):
        return None
    mark, subject = marks[0], grammar.subject_of(clause)
    if mark.dependent("fixed") or subject is None or subject.index < mark.index:
        return None
    opening = [t for t in clause.tree.tokens[span.start : mark.index + 1] if t.is_word]
    leading = clause.index < setting.predicate.index
    in_commas = bool(layout.separator_before(span.stop if leading else span.start))
    relation = _relation(mark, clause, setting, leading, in_commas)
    if relation is None or (relation != "time" and len(opening) > 2):
        return None
    link: tuple[Word, ...] = ()
    lead: tuple[Word, ...] = ()
    host_link: tuple[Word, ...] = ()
    order = setting.place(clause.index)
    if relation in ("cause", "time"):
        this = added(f"this {morphology.be(setting.past, plural=False)}", Role.LINK)
        lead = (*this, *in_role(map(uncapitalised, words_of(opening)), Role.LINK))
        if mark.form in ("as", "since"):
            lead = (*lead[:-1], Word("because", mark, Role.LINK))
        order = setting.place_next(clause.index)
    elif relation == "result":
        link = (Word.of(mark, Role.LINK),)
    elif leading:
        host_link = (Word("but", mark, Role.LINK),)
    else:
        link = (Word("but", mark, Role.LINK),)
    gone: dict[int, tuple[Word, ...]] = {token.index: () for token in opening}
    choice = (Decision(f"while={relation}"),) if mark.form in lexicon.WHILE else ()
    wording = Wording(subject, (*link, *setting.frame, *lead), gone, setting.tag, choice)
    cues = (
        f"mark={mark.form}",
        f"relation={relation}&leading={leading}&comma={in_commas}",
        f"relation={relation}&past={setting.past}",
    )
    part = Part(
        "adverbial-clause",
        clause,
        span,
        (wording,),
        order,
        Bond.CLAUSE,
        Link(setting.predicate, relation),
        cues,
        host_link,
    )
    inside = replace(own_setting(clause, setting), order=order, lead=lead)
    objections = _objections(clause, relation, opening, setting, leading or in_commas)
    return Proposal(part, inside, frozenset(objections))


def _relation(
    mark: Token, clause: Token, setting: Setting, leading: bool, in_commas: bool
) -> str | None:
    if mark.form == "because":
        return "cause"
    if mark.form in ("as", "since") and "causal-as" in setting.options:
        return "cause" if _gives_reason(clause, setting, in_commas) else None
    if mark.form in lexicon.CONCESSIONS:
        return "contrast"
    if mark.form == "so":
        return "result" if not leading and in_commas else None
    if mark.form in lexicon.WHILE and _contrasts(clause, setting, leading, in_commas):
        return "contrast"
    return "time" if mark.form in lexicon.TEMPORALS else None


def _gives_reason(clause: Token, setting: Setting, in_commas: bool) -> bool:
    """A state is a reason; an event after "as" or "since" more likely tells the time."""
    if "drop-connectives" in setting.options:
        return True
    state = clause.dependent("cop") or clause.lemma in ("be", "have") or grammar.is_negated(clause)
    helpers = {aux.lemma for aux in grammar.auxiliaries(clause)} - {"be"}
    perfect = any(aux.lemma == "have" for aux in setting.auxiliaries)  # "has lived here since…"
    return bool(state or helpers) and clause.upos != "AUX" and (in_commas or not perfect)


def _contrasts(clause: Token, setting: Setting, leading: bool, in_commas: bool) -> bool:
    """ "While" sets two things side by side, rather than at one time."""
    main = setting.predicate
    if not in_commas or setting.command or clause.xpos == "VBG":
        return False
    if not leading:
        return True
    near = [
        c for verb in (clause, main) for child in verb.children for c in (child, *child.children)
    ]
    return any(token.form in lexicon.COMPARING for token in near) and not setting.has_modal


def _objections(
    clause: Token, relation: str, opening: list[Token], setting: Setting, parted: bool
) -> Iterator[str]:
    found = set(guards.on_clause(setting))
    if parted and relation != "time":
        found -= {
            "negation",
            "quantifier",
        } - setting.scopes  # the comma takes it out of their reach
    yield from found
    before = opening[0].previous
    if {
        t.form for t in (*opening, *filter(None, [before]))
    } & lexicon.FOCUS_WORDS and relation != "time":
        yield "restriction"
    if relation != "contrast" and any(
        t.form == "only" for t in (*setting.predicate.children, *opening)
    ):
        yield "restriction"
    if relation == "time" and not _is_one_event(clause, setting):
        yield "condition"
    if opening[-1].form == "before" and setting.predicate.lemma in lexicon.FORESTALLING:
        yield "condition"
    if relation == "result" and any(
        a.form in ("can", "could", "would", "might") for a in clause.children
    ):
        yield "wish"
    if relation == "cause" and setting.command and grammar.is_negated(setting.predicate):
        yield "negation"
    main = setting.predicate
    for inner in main.dependents("ccomp", "xcomp"):
        if main.index < inner.index < clause.index:
            scope = guards.scope_of(inner, setting)
            if scope == "attribution" or (scope == "wish" and relation == "time"):
                yield scope  # it may belong to what was said or wanted


def _is_one_event(clause: Token, setting: Setting) -> bool:
    if not setting.past or not grammar.is_past(clause) or setting.has_modal:
        return False
    words = [
        c
        for verb in (clause, setting.predicate)
        for child in verb.children
        for c in (child, *child.dependents("det"))
    ]
    used_to = setting.predicate.form == "used" and setting.predicate.dependent("xcomp")
    return not used_to and not any(token.form in lexicon.HABITS for token in words)
