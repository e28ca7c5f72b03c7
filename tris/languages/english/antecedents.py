"""The nouns that a relative clause, apposition or participle may be about."""

from collections.abc import Iterator
from typing import NamedTuple

from tris.hypothesis import Decision, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.mentions import first_mention, mentions, phrase
from tris.languages.english.pronouns import with_pronoun
from tris.languages.english.setting import Mention, Setting
from tris.syntax.tree import Token

MAX_NOUNS = 3
MAX_FORMS = 2


class Antecedents(NamedTuple):
    """`host_edits` makes the noun definite in a main clause that now mentions it second."""

    mentions: list[Mention]
    host_edits: dict[int, tuple[Word, ...]]


def antecedents(
    rule: str,
    anchor: Token | None,
    span: range,
    setting: Setting,
    cues: tuple[str, ...] = (),
    others: bool = True,
) -> Antecedents:
    """The parser's noun first; with `others`, also those it may have mistaken for it."""
    introduces = setting.place(span.start) < setting.order
    if anchor and introduces and _is_new(anchor, span):
        return _introduced(anchor, span, setting)
    near = list(_nouns_ending_before(span, setting))
    nouns = [anchor] if anchor else []
    nouns += [noun for noun in near if others and noun is not anchor and _is_likely(noun)]
    found: dict[tuple[str, ...], Mention] = {}
    for noun in nouns[:MAX_NOUNS]:
        facts = (
            f"parser={noun is anchor}",
            f"rank={min(near.index(noun), 2) if noun in near else 'far'}",
            f"noun={grammar.definiteness(noun)}",
            f"role={noun.udeprel}",
            *(f"{cue}&person={grammar.is_person(noun)}" for cue in cues),
        )
        ways = list(_ways_to_name(noun, span, setting))
        if ways and not introduces and (word := setting.layout.word_from(span.start)):
            _, *pronoun = with_pronoun([ways[0][1]], word, setting)
            ways += [(ways[0][0], mention) for mention in pronoun]
        for route, mention in ways:
            decision = Decision(f"antecedent:{rule}", (*facts, f"by={route}"))
            mention = mention._replace(decisions=(*mention.decisions, decision))
            found.setdefault(tuple(word.text.lower() for word in mention.words), mention)
    return Antecedents(list(found.values()), {})


def _is_likely(noun: Token) -> bool:
    """Not a date, nor a singular with no article, which is a piece of some larger phrase."""
    piece = noun.xpos == "NN" and grammar.definiteness(noun) == "bare" and not noun.is_a("obj")
    return not (piece or noun.upos == "NUM" or noun.lemma in lexicon.TIMES)


def _is_new(noun: Token, span: range) -> bool:
    article = grammar.determiner(noun)
    earlier = [c for c in noun.dependents("appos", "acl") if noun.index < c.index < span.start]
    is_first = not any(c.is_a("appos") or grammar.is_relative(c) for c in earlier)
    return is_first and article is not None and article.form in lexicon.INDEFINITE_ARTICLES


def _introduced(noun: Token, span: range, setting: Setting) -> Antecedents:
    """A man who wore a hat left. → A man wore a hat. The man left."""
    limit = span.start if span.start > noun.index else len(noun.tree.tokens)
    mention, article = first_mention(noun, setting.layout, limit), grammar.determiner(noun)
    assert article is not None
    return Antecedents([mention] if mention else [], {article.index: (Word("the", article),)})


def _nouns_ending_before(span: range, setting: Setting) -> Iterator[Token]:
    """Nearest first, up to the clause's own verb."""
    last = setting.layout.word_before(span.start)
    if last is None:
        return
    for token in (last, *last.ancestors):
        if token.index > last.index:
            return
        inner = token.is_a("compound", "flat", "nummod", "amod", "nmod:poss", "nmod:desc", "det")
        if token.upos in ("NOUN", "PROPN", "NUM") and not inner:
            yield token
        if grammar.is_predicate(token) and not (token.deprel == "acl" or token.is_a("amod")):
            return


def is_predicate_noun(noun: Token, setting: Setting) -> bool:
    """The "chemist" of "Ana is a chemist"."""
    copular = noun.dependent("cop") is not None or noun.is_a("appos")
    return noun is setting.predicate and copular and not noun.dependent("case")


def _ways_to_name(noun: Token, span: range, setting: Setting) -> Iterator[tuple[str, Mention]]:
    limit = span.start if span.start > noun.index else None
    if is_predicate_noun(noun, setting) and not grammar.is_name(noun):
        real = [m for m in setting.subjects if m.head.form not in ("there", "this", "that")]
        yield from (("subject", mention) for mention in real[:MAX_FORMS])
        if real and not noun.dependent("nmod:poss"):
            return
    if noun.is_a("appos") and noun.parent and not grammar.is_name(noun):
        start = phrase(noun)[0].index
        yield from (("apposed", m) for m in mentions(noun.parent, setting, start)[:1])
        if grammar.is_name(noun.parent):
            return
    for name in noun.dependents("appos"):
        if grammar.is_name(name) and name.index < span.start and not grammar.is_name(noun):
            yield from (("name", m) for m in mentions(name, setting, limit)[:1])
    yield from (("itself", mention) for mention in mentions(noun, setting, limit)[:MAX_FORMS])
