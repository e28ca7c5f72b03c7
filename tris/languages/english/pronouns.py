"""A pronoun for a repeated subject, where the sentence shows which one and it can mean no other."""

from collections.abc import Iterable

from tris.hypothesis import Decision, Role, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.setting import Mention, Setting
from tris.syntax.tree import Token

_GENDERS = {"he": "he", "his": "he", "him": "he", "himself": "he"}
_GENDERS |= {"she": "she", "her": "she", "hers": "she", "herself": "she"}


def with_pronoun(mentions: Iterable[Mention], at: Token, setting: Setting) -> tuple[Mention, ...]:
    """The mentions, and then a pronoun for the first, for a sentence whose verb is `at`."""
    mentions = tuple(mentions)
    if "pronouns" not in setting.options or not mentions:
        return mentions
    first = mentions[0]
    pronoun = pronoun_for(first)
    if pronoun is None or first.head.index > at.index or _has_rival(first, pronoun, at, setting):
        return mentions
    size = min(len(first.words), 5)
    cues = (f"word={pronoun}", f"noun={grammar.definiteness(first.head)}", f"size={size}")
    kept = tuple(d for d in first.decisions if not d.name.startswith(("mention=", "article=")))
    words = (Word(pronoun, first.head, Role.SUBJECT),)
    decisions = (*kept, Decision("mention=pronoun", cues))
    return (*mentions[:1], first._replace(words=words, decisions=decisions), *mentions[1:])


def pronoun_for(mention: Mention) -> str | None:
    """A name gets "he" or "she" only on the sentence's own evidence."""
    noun = mention.head
    if noun.upos not in ("NOUN", "PROPN") or noun.lemma in lexicon.QUANTITIES | lexicon.EMPTY_NOUNS:
        return None
    vague = lexicon.UNIVERSALS | lexicon.NON_DISTRIBUTIVE | lexicon.VAGUE_AMOUNTS | {"some"}
    if grammar.quantifiers(noun) & vague or any(
        t.form in ("i", "me", "you") for t in noun.children
    ):
        return None
    if mention.plural:
        return "they"
    kind = _described_as(noun)
    words = {
        noun.form,
        kind.lemma,
        *(child.form for child in noun.dependents("nmod:desc", "compound")),
    }
    if kind.lemma in lexicon.GROUPS:
        return None  # "it" or "they", by taste
    if grammar.is_person(kind) and not _is_a_thing(noun):
        if any(part.upos == "PROPN" for part in noun.dependents("nmod")) and kind is noun:
            return _bound_pronoun(noun)  # Our Lady of the Lake may be a college
        gendered = [
            g for g, nouns in (("he", lexicon.MALE), ("she", lexicon.FEMALE)) if words & nouns
        ]
        return gendered[0] if len(gendered) == 1 else _bound_pronoun(noun)
    return "it"


def _is_a_thing(name: Token) -> bool:
    """Tartu, which…; Tartu was founded…"""
    verb = name.parent if name.deprel == "nsubj:pass" else None
    takes_which = any(clause.first_word.form == "which" for clause in name.dependents("acl:relcl"))
    return takes_which or (verb is not None and verb.lemma in lexicon.DONE_TO_THINGS)


def _described_as(noun: Token) -> Token:
    """Tartu is a city; Tartu, which…"""
    predicate = noun.parent if noun.is_a("nsubj") else None
    if predicate and predicate.upos == "NOUN" and not predicate.dependent("case"):
        return predicate if predicate.lemma in lexicon.THINGS | lexicon.PEOPLE else noun
    return noun


def _bound_pronoun(noun: Token) -> str | None:
    """Byron left his school: the only person named before "his" is its owner."""
    found = [token for token in noun.tree.tokens if token.form in _GENDERS]
    if (
        not found
        or len({_GENDERS[token.form] for token in found}) > 1
        or found[0].index < noun.index
    ):
        return None
    earlier = noun.tree.tokens[: found[0].index]
    others = [t for t in earlier if _is_participant(t) and t is not noun and grammar.is_person(t)]
    alone = all(t.dependent("cop") or t.is_a("appos") or t.dependent("case") for t in others)
    return _GENDERS[found[0].form] if alone and found[0].is_a("nmod:poss", "nsubj") else None


def _is_participant(token: Token) -> bool:
    return token.upos in ("NOUN", "PROPN") and not token.is_a("compound", "flat", "nmod:desc")


def _has_rival(mention: Mention, pronoun: str, at: Token, setting: Setting) -> bool:
    """A reader takes a pronoun for the last sentence's subject, if that subject could be meant."""
    noun = mention.head
    subject = setting.subjects[0] if setting.subjects else None
    if setting.frame or setting.fronted:
        return True
    if subject and subject.head is not noun and _could_be(subject.head, subject.plural, pronoun):
        return True
    for token in noun.tree.tokens[noun.index + 1 : at.index]:
        anchor = token.parent
        if (
            anchor
            and anchor is not noun
            and not anchor.dependent("cop")
            and token not in at.ancestors
        ):
            if token.is_a("appos") or grammar.is_relative(token):
                if token.upos != "PROPN" and _could_be(anchor, grammar.is_plural(anchor), pronoun):
                    return True
    return False


def _could_be(noun: Token, plural: bool, pronoun: str) -> bool:
    if noun.upos == "PRON":
        return noun.form == pronoun or (pronoun == "it" and noun.form in ("this", "that"))
    if plural or pronoun == "they":
        return plural and pronoun == "they"
    return grammar.is_name(noun) or grammar.is_person(noun) == (pronoun != "it")
