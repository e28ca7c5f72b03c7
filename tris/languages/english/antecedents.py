"""The nouns that a relative clause, apposition or participle may be about."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tris.hypothesis import Decision, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.mentions import first_mention, mentions, phrase
from tris.languages.english.pronouns import with_pronoun
from tris.languages.english.setting import Mention, Setting
from tris.syntax.tree import Token

MAX_NOUNS = 3
MAX_FORMS = 2
# The parser's confidence below which, on Wikipedia's prose, it picks the wrong noun too often.
SURE_OF_THE_ONLY_NOUN = 0.33
SURE_AMONG_RIVALS = 0.62


class Antecedents(NamedTuple):
    """`host_edits` makes the noun definite in a main clause that now mentions it second.
    `doubts` holds the guard that objects if it is unclear which noun is meant."""

    mentions: list[Mention]
    host_edits: dict[int, tuple[Word, ...]]
    doubts: frozenset[str] = frozenset()


def antecedents(
    rule: str,
    head: Token,
    anchor: Token | None,
    span: range,
    setting: Setting,
    cues: tuple[str, ...] = (),
    others: bool = True,
    fits: Callable[[Token], bool] = lambda noun: True,
) -> Antecedents:
    """The parser's noun first; with `others`, if it is in doubt, those that it may have missed."""
    introduces = setting.place(span.start) < setting.order
    if anchor and introduces and _is_new(anchor, span):
        return _introduced(anchor, span, setting)
    near = list(_nouns_ending_before(span, setting))
    rivals = [
        noun for noun in near if others and noun is not anchor and is_likely(noun) and fits(noun)
    ]
    if anchor and fits(anchor):
        rivals = [noun for noun in rivals if _is_rival(noun, anchor)]
        doubtful = _is_doubtful(head, anchor, rivals, setting)
        nouns = [anchor, *rivals] if doubtful else [anchor]
    else:
        nouns, doubtful = rivals, anchor is not None and len(rivals) > 1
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
    return Antecedents(list(found.values()), {}, frozenset({"attachment"} if doubtful else ()))


def _is_rival(noun: Token, anchor: Token) -> bool:
    """Not another name for it, the end of its name, or the "help" of "help from Spain"."""
    if any(a.parent is b and a.is_a("appos") for a, b in ((noun, anchor), (anchor, noun))):
        return False
    if not grammar.is_name(anchor):
        return True
    ends_name = noun.parent is anchor and any(c.form == "of" for c in noun.dependents("case"))
    is_mass = noun.xpos == "NN" and grammar.definiteness(noun) == "bare"
    return not (is_mass or (ends_name and grammar.determiner(anchor)))


def _is_doubtful(head: Token, anchor: Token, rivals: list[Token], setting: Setting) -> bool:
    if is_predicate_noun(anchor, setting) or (anchor.is_a("nsubj") and not rivals):
        return False
    is_nearest = all(rival.index < anchor.index for rival in rivals)
    if is_nearest and grammar.is_name(anchor) and _is_of_a_name(head, anchor):
        return False
    if head.is_a("appos") and grammar.is_name(head) and grammar.definiteness(anchor) == "definite":
        return False
    if rivals:
        return head.row.confidence < SURE_AMONG_RIVALS
    return head.row.confidence < SURE_OF_THE_ONLY_NOUN and anchor.is_a("obl", "nmod")


def _is_of_a_name(head: Token, name: Token) -> bool:
    """Its kind shows that it is about the name just before: "Ana Lee, who"; "Oslo, a city"."""
    if head.first_word.form in ("who", "whom", "whose"):
        return True
    is_person = grammar.is_person(head) and name.dependent("flat") is not None
    return head.is_a("appos") and (head.lemma in lexicon.PLACES or is_person)


def name_before(span: range, setting: Setting) -> Token | None:
    """The name that ends where the span starts. Of "Austin, Texas" it is Austin."""
    noun = next(_nouns_ending_before(span, setting), None)
    while (
        noun and noun.parent and noun.parent.upos == "PROPN" and noun.is_a("appos", "nmod:unmarked")
    ):
        noun = noun.parent
    return noun if noun and grammar.is_name(noun) else None


def is_likely(noun: Token) -> bool:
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
    is_one_of_a_kind = any(article.form in ("a", "an") for article in noun.dependents("det"))
    if is_predicate_noun(noun, setting) and (is_one_of_a_kind or not grammar.is_name(noun)):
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
