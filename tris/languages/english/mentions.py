"""Name a noun phrase again: whole, shortened, or by its name."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from tris.hypothesis import Decision, Role, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.commas import needs_comma
from tris.languages.english.setting import Mention, Setting
from tris.languages.layout import Layout, trimmed
from tris.languages.rendering import in_role
from tris.syntax.tree import Token

_BEFORE_NOUN = ("det", "amod", "compound", "nummod", "nmod", "flat", "goeswith", "cc:preconj")
_AFTER_NOUN = ("nmod", "flat", "compound", "nummod", "amod", "acl", "appos", "conj", "fixed", "dep")
WHOLE_UP_TO = 6  # words; the style's limit for repeating a phrase whole


def mentions(
    noun: Token, setting: Setting, before: int | None = None, plural: bool | None = None
) -> tuple[Mention, ...]:
    """Ways to repeat the phrase, as far as token `before`. The style's own comes first."""
    layout = setting.layout
    tokens = phrase(noun, before)
    whole = _spelt(tokens, layout)
    if not whole:
        return ()
    if plural is None:
        plural = grammar.is_plural(noun, any(t.parent is noun and t.is_a("conj") for t in tokens))
    if noun.upos == "PRON" and noun.form in lexicon.SUBJECT_CASE and len(whole) == 1:
        whole = (Word(lexicon.SUBJECT_CASE[noun.form], noun),)
    size = sum(1 for word in whole if word.token and word.token.is_word)
    forms = {"whole": whole} | dict(_shortenings(noun, tokens, setting))
    if size > WHOLE_UP_TO and len(forms) > 1:
        forms["whole"] = forms.pop("whole")
    cues = (f"size={min(size, 9) if size > 3 else 'small'}", f"noun={grammar.definiteness(noun)}")
    found: dict[tuple[str, ...], Mention] = {}
    for name, form in forms.items():
        for article, words in _with_articles(form, noun, name, setting):
            decisions = (Decision(f"mention={name}", cues), *article)
            mention = Mention(in_role(words, Role.SUBJECT), noun, plural, decisions)
            found.setdefault(tuple(word.text.lower() for word in words), mention)
    return tuple(found.values())


def first_mention(noun: Token, layout: Layout, before: int) -> Mention | None:
    """The phrase just as the source introduces it."""
    tokens = phrase(noun, before)
    words = in_role(_spelt(tokens, layout), Role.SUBJECT)
    plural = grammar.is_plural(noun, any(t.parent is noun and t.is_a("conj") for t in tokens))
    return Mention(words, noun, plural) if words else None


def phrase(noun: Token, before: int | None = None) -> list[Token]:
    """The noun with its own modifiers: no preposition, and nothing of a clause that it heads."""
    tokens = [noun]
    predicative = noun.dependent("cop") is not None
    for child in noun.children:
        if child.index < noun.index:
            belongs = child.is_a(*_BEFORE_NOUN) and not (
                predicative and child.dependent("case") and not child.is_a("nmod:poss")
            )
            belongs |= child.is_a("advmod") and not predicative and not noun.dependent("case")
        else:
            belongs = child.is_a(*_AFTER_NOUN) and not (
                child.is_a("conj") and grammar.is_predicate(child)
            )
        if belongs or (grammar.is_verb(noun) and not child.is_a("punct")):
            tokens += child.subtree
    limit = len(noun.tree.tokens) if before is None else before
    return sorted((token for token in tokens if token.index < limit), key=lambda t: t.index)


def _spelt(tokens: Iterable[Token], layout: Layout) -> tuple[Word, ...]:
    """Without asides and glosses, which are said once."""
    tokens = list(
        dropwhile(lambda token: token.upos == "CCONJ" and token.form in ("and", "but"), tokens)
    )
    span = layout.span_of(tokens)
    if span is None or layout.is_enclosed(span):
        return ()
    asides = [
        aside
        for token in tokens
        if token.is_a("appos", "acl", "parataxis", "advcl", "nmod")
        and token.parent in tokens
        and (aside := layout.span(token))
        and aside.start > span.start
        and layout.separator_before(aside.start)
        and not (token.is_a("nmod", "appos") and _is_place_or_date(token))
    ]
    words = layout.without(span, asides, needs_comma)
    last = max(token.index for token in tokens if layout.is_solid(token))
    kept = [w for w in words if not (w.token and _is_gloss(w.token, last, layout))]
    return tuple(map(uncapitalised, trimmed(kept)))


def _is_gloss(token: Token, last: int, layout: Layout) -> bool:
    return token.index in layout.bracketed and token.index > last


def _is_place_or_date(token: Token) -> bool:
    """The "Texas" of "Austin, Texas", or the year of a date."""
    anchor = token.parent
    if anchor is None or token.dependent("det", "case", "nmod:poss"):
        return False
    comma = token.first_word.previous
    if comma and comma.previous and comma.previous.upos == "NOUN":
        return False
    return anchor.upos in ("PROPN", "NUM") and (token.upos == "PROPN" or len(token.form) == 4)


def uncapitalised(word: Word) -> Word:
    """Take back the capital that a word had only for opening the source."""
    token = word.token
    if token is None or not word.text[:1].isupper() or word.text[1:] != word.text[1:].lower():
        return word
    if any(earlier.is_word for earlier in token.tree.tokens[: token.index]):
        return word
    proper = token.upos == "PROPN" or token.form == "i" or token.row.lemma[:1].isupper()
    return (
        word
        if proper and token.upos not in ("DET", "ADP")
        else word._replace(text=word.text.lower())
    )


def _shortenings(
    noun: Token, tokens: list[Token], setting: Setting
) -> Iterator[tuple[str, tuple[Word, ...]]]:
    if not _may_shorten(noun, tokens, setting):
        return
    layout = setting.layout
    name = [noun, *(t for t in tokens if t.parent is noun and t.is_a("flat"))]
    close = next(
        (t for t in tokens if t.parent is noun and t.is_a("appos") and grammar.is_name(t)), None
    )
    if close and (span := layout.span(close)) and not layout.separator_before(span.start):
        yield "name", _spelt(phrase(close, tokens[-1].index + 1), layout) or _spelt(tokens, layout)
    titles = [t for t in tokens if t.parent is noun and t.index < noun.index and _is_title(t)]
    if grammar.is_name(noun) and len(name) > 1 and titles and (words := _spelt(name, layout)):
        yield "name", words
    ends = [t for t in noun.children if t.index > noun.index and t.is_a("nmod", "acl")]
    cut = min((t.subtree[0].index for t in ends if t in tokens), default=None)
    named_in_full = grammar.is_name(noun) and all(t.upos == "PROPN" for t in ends)
    if (
        cut
        and not named_in_full
        and (words := _spelt([t for t in tokens if t.index < cut], layout))
    ):
        yield "core", words
    if noun.upos == "NOUN" and len(tokens) > 3 and not noun.dependent("nummod", "flat"):
        compounds = [t for t in noun.dependents("compound") if t.next is noun and not t.children]
        if not any(t.form in lexicon.NOT_REALLY for t in noun.dependents("amod")):
            yield "head", (Word("the"), *(uncapitalised(Word.of(t)) for t in (*compounds, noun)))


def _is_title(token: Token) -> bool:
    return token.is_a("nmod:desc") or (token.is_a("compound") and token.upos == "NOUN")


def _may_shorten(noun: Token, tokens: list[Token], setting: Setting) -> bool:
    """Not a list, a quantity or a class: "patients who smoke" are not "the patients"."""
    if noun.upos not in ("NOUN", "PROPN") or noun.lemma in lexicon.QUANTITIES | lexicon.EMPTY_NOUNS:
        return False
    if any(token.parent is noun and token.is_a("conj") for token in tokens):
        return False
    if setting.layout.is_quoted(noun):
        return False
    if grammar.quantifiers(noun) & (
        lexicon.UNIVERSALS | lexicon.NON_DISTRIBUTIVE | {"many", "some"}
    ):
        return False
    general = grammar.is_indefinite(noun) and noun.is_a("nsubj") and not setting.past
    return not general


def _with_articles(
    words: tuple[Word, ...], noun: Token, form: str, setting: Setting
) -> Iterator[tuple[tuple[Decision, ...], tuple[Word, ...]]]:
    """An indefinite phrase comes back with "the", unless it speaks of a whole class."""
    article = grammar.determiner(noun)
    first = words[0].token
    is_subject = noun.is_a("nsubj")
    if first is None or not grammar.is_indefinite(noun) or noun.form in lexicon.PLURAL_PRONOUNS:
        yield (), words
    elif article is not None:
        class_with_limit = (
            is_subject
            and not setting.past
            and any(
                word.token and word.token.parent is noun and word.token.is_a("acl")
                for word in words
            )
        )
        if first is not article or class_with_limit or (article.form == "some" and is_subject):
            yield (), words
        else:
            yield (), (Word("the", article), *words[1:])
    elif grammar.quantifiers(noun) & lexicon.VAGUE_AMOUNTS or not first.is_word:
        yield (), words
    else:
        cues = (
            f"subject={is_subject}",
            f"past={setting.past}",
            f"tag={noun.xpos}",
            f"form={form}",
            f"numbered={bool(noun.dependent('nummod'))}",
        )
        bare = (Decision("article=none", cues),), words
        definite = (Decision("article=the", cues),), (Word("the"), *words)
        if is_subject and not noun.dependent("nummod") and form == "whole":
            yield bare
        elif form != "whole" or noun.xpos == "NNS":
            yield definite  # without it, some things would turn into all such things
        elif len(words) == 1 and not setting.past:
            yield bare  # a substance in general: "It contains lactose, which is a sugar"
        else:
            yield from (definite, bare)


def possessive(mention: Mention) -> tuple[Word, ...]:
    if len(mention.words) == 1 and (
        owner := lexicon.POSSESSIVES.get(mention.words[0].text.lower())
    ):
        return (mention.words[0]._replace(text=owner),)
    ending = "'" if mention.plural and mention.words[-1].text.endswith("s") else "'s"
    return (*mention.words, Word(ending, None, Role.SUBJECT))


def as_object(mention: Mention) -> tuple[Word, ...]:
    words = mention.words
    if len(words) == 1 and words[0].text.lower() in lexicon.OBJECT_CASE:
        words = (words[0]._replace(text=lexicon.OBJECT_CASE[words[0].text.lower()]),)
    return in_role(words, Role.OBJECT)
