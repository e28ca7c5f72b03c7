"""Words that limit a statement, and so must be repeated with every part of it."""

from collections.abc import Iterable
from typing import NamedTuple

from tris.hypothesis import Role, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.commas import needs_comma
from tris.languages.english.mentions import uncapitalised
from tris.languages.english.setting import Setting
from tris.languages.layout import Layout, trimmed
from tris.languages.rendering import in_role, words_of
from tris.syntax.tree import Token

_COMMA = Word(",", None, Role.FRAME)


def _opening(token: Token) -> list[str]:
    return [word.form for word in token.subtree if word.is_word][:6]


def is_attribution(token: Token) -> bool:
    """ "…, police said" or "according to police"."""
    if token.is_a("parataxis"):
        reports = token.lemma in lexicon.REPORTING | lexicon.DENYING
        reports &= token.dependent("nsubj", "expl") is not None
        return reports and not token.dependent("ccomp", "xcomp", "cc") and _has_no_object(token)
    return token.is_a("obl", "advcl", "nmod") and _opening(token)[:2] == ["according", "to"]


def later_clauses(first: Token) -> list[Token]:
    """The clauses and verbs that are joined to this one as its equals."""
    return [
        child
        for child in first.dependents("conj", "parataxis")
        if child.index > first.index and grammar.is_predicate(child) and not is_attribution(child)
    ]


def _has_no_object(verb: Token) -> bool:
    return verb.lemma == "tell" or not verb.dependent("obj")


def is_condition(token: Token, past: bool) -> bool:
    """A dependent that says when its clause holds. Outside a story, "when" means "if"."""
    if not token.is_a("advcl", "obl"):
        return False
    opening = _opening(token)
    if any(f" {phrase} " in f" {' '.join(opening)} " for phrase in lexicon.CONDITION_PHRASES):
        return True
    if not token.is_a("advcl") or not opening:
        return False
    marks = {mark.form for mark in grammar.markers(token)}
    inverted = opening[0] in ("should", "had", "were") and grammar.subject_of(token) is not None
    if (
        inverted
        or token.form == "permitting"
        or opening[0] in ("provided", "providing", "assuming", "supposing")
    ):
        return True
    if marks & lexicon.CONDITIONS - ({"until", "till", "once"} if past else set()):
        return "as" not in marks
    return not past and bool(marks & {"when", "where", "after", "before"})


class Fronted(NamedTuple):
    """What stands before a clause's subject: what it must share, and what it may."""

    binding: list[Token]
    scene: list[Token]


def fronted(predicate: Token, past: bool) -> Fronted:
    first = grammar.subject_of(predicate) or next(iter(grammar.verb_group(predicate)), predicate)
    binding, scene = [], []
    for child in predicate.children:
        if child.index > first.index or not child.is_a(
            "obl", "advcl", "advmod", "nmod", "parataxis"
        ):
            continue
        opening = _opening(child)
        limits = bool({child.lemma, *opening[:1]} & lexicon.FRAME_WORDS)
        limits |= _names_a_class(child, opening)
        if (
            is_condition(child, past)
            or is_attribution(child)
            or limits
            or (child.form in lexicon.HEDGES - {"formerly"} and child.is_a("advmod"))
        ):
            binding.append(child)
        elif child.is_a("obl") and set(opening[:1]) & lexicon.SETTING_PREPOSITIONS:
            if " ".join(opening) not in lexicon.DISCOURSE_PHRASES:
                scene.append(child)
        elif child.is_a("advcl") and not past and set(opening[:1]) & {"to", "in", "by", "while"}:
            scene.append(child)
    return Fronted(binding, scene)


def _names_a_class(phrase: Token, opening: list[str]) -> bool:
    is_class = phrase.xpos == "NNS" and phrase.lemma not in lexicon.TIMES and phrase.form.isalpha()
    opens = bool(set(opening[:1]) & lexicon.CLASS_PREPOSITIONS)
    return is_class and opens and grammar.is_indefinite(phrase) and not phrase.dependent("nummod")


def repeated(heads: Iterable[Token], layout: Layout) -> tuple[Word, ...] | None:
    """Fronted phrases with their commas; None if one of them cannot be lifted out."""
    words: list[Word] = []
    for head in heads:
        span = layout.span(head)
        if span is None or layout.is_enclosed(span):
            return None
        words += in_role(map(uncapitalised, _without_asides(head, span, layout)), Role.FRAME)
        words += [_COMMA] * bool(layout.separator_before(span.stop))
    return tuple(words)


def _without_asides(head: Token, span: range, layout: Layout) -> tuple[Word, ...]:
    asides = [
        aside
        for token in head.subtree
        if (token.is_a("appos") or grammar.is_relative(token))
        and token.dependent("det", "nsubj")
        and (aside := layout.span(token))
        and aside.start > span.start
        and layout.is_set_off(aside)
    ]
    return trimmed(layout.without(span, asides, needs_comma))


def closing_tag(tokens: list[Token], head: Token, layout: Layout) -> tuple[Word, ...] | None:
    """ ", police said", to end each sentence with."""
    span = layout.span_of(tokens)
    if span is None or layout.is_enclosed(span):
        return None
    return (_COMMA, *in_role(_without_asides(head, span, layout), Role.FRAME))


def report_frame(report: Token, setting: Setting) -> tuple[Word, ...] | None:
    """Ana told us that the dam is safe → "Ana told us that"."""
    verb, layout = setting.predicate, setting.layout
    span, group = layout.span(report), grammar.verb_group(verb)
    if span is None or not group or not setting.subjects:
        return None
    start = group[0]
    while start.previous and start.previous.parent is verb and start.previous.is_a("advmod"):
        start = start.previous
    between = range(start.index, span.start)
    subject = setting.subjects[0]
    if subject.head.index in between or not between or layout.is_enclosed(between):
        return None
    borrowed = [aux for aux in setting.auxiliaries if aux not in group]
    that = [mark for mark in report.dependents("mark") if mark.form == "that"]
    words = (*subject.words, *words_of(borrowed), *trimmed(words_of(verb.tree[between])))
    return in_role((*words, *words_of(that)), Role.FRAME)
