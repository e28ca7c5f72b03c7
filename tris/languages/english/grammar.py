"""Questions about an English clause that several constructions ask."""

import regex

from tris.languages.english import lexicon
from tris.syntax.tree import NOMINALS, Token

FINITE_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})
CLAUSAL = ("advcl", "acl", "ccomp", "xcomp", "csubj", "parataxis")
_SHOWS_PLURAL = {"are": True, "were": True, "'re": True, "is": False, "was": False}


def auxiliaries(predicate: Token) -> list[Token]:
    return [aux for aux in predicate.dependents("aux", "cop") if aux.form != "to"]


def is_verb(token: Token) -> bool:
    return token.upos in ("VERB", "AUX")


def verb_group(predicate: Token) -> list[Token]:
    group = auxiliaries(predicate) + [predicate] * is_verb(predicate)
    return sorted(group, key=lambda token: token.index)


def is_predicate(token: Token) -> bool:
    if token.is_a("aux", "cop", "amod", "case", "mark", "compound", "fixed"):
        return False
    return is_verb(token) or token.dependent("cop") is not None


def is_finite(token: Token) -> bool:
    return token.xpos in FINITE_TAGS and is_verb(token)


def finite_verb(predicate: Token) -> Token | None:
    return next(filter(is_finite, verb_group(predicate)), None)


def subject_of(predicate: Token) -> Token | None:
    """With two, the outer one: "The trouble is that he left"."""
    return predicate.dependent("nsubj", "csubj", "expl")


def is_full_clause(predicate: Token) -> bool:
    return subject_of(predicate) is not None and finite_verb(predicate) is not None


def is_command(predicate: Token) -> bool:
    group = verb_group(predicate)
    if not group or subject_of(predicate) or predicate.dependent("mark"):
        return False
    return group[0].xpos in ("VB", "VBP") and group[0].form == group[0].lemma


def is_past(predicate: Token) -> bool:
    verb = finite_verb(predicate)
    return verb is not None and verb.xpos == "VBD"


_NEGATED_AUXILIARY = regex.compile(
    r"(?:do|does|did|is|are|was|were|has|have|had|ca|wo|ai|could|should|would|must|need)n\W?t"
)


def is_negation(token: Token) -> bool:
    return token.form in lexicon.NEGATIONS or _NEGATED_AUXILIARY.fullmatch(token.form) is not None


def is_negated(predicate: Token) -> bool:
    near = [predicate, *auxiliaries(predicate), *predicate.dependents("advmod")]
    return any(is_negation(child) and not child.is_a("cc") for t in near for child in t.children)


def is_relative(token: Token) -> bool:
    return token.deprel.endswith(":relcl")


def is_nominal(token: Token) -> bool:
    return token.upos in NOMINALS


def markers(clause: Token) -> list[Token]:
    """Its subordinators. Treebanks attach "when" and "where" as adverbs."""
    return [
        child
        for child in clause.children
        if child.index < clause.index
        and (
            child.is_a("mark")
            or (child.is_a("advmod") and child.form.startswith(("when", "where")))
        )
    ]


def coordinator(conjunct: Token) -> Token | None:
    words = [cc for cc in conjunct.dependents("cc") if cc.index < conjunct.index]
    stray = conjunct.first_word if conjunct.first_word.upos == "CCONJ" and conjunct.parent else None
    return next((cc for cc in words if cc.deprel != "cc:preconj"), None if words else stray)


def determiner(noun: Token) -> Token | None:
    return next((det for det in reversed(noun.dependents("det")) if det.index < noun.index), None)


def is_name(noun: Token) -> bool:
    return noun.upos == "PROPN" and noun.form not in lexicon.TIMES


def is_indefinite(noun: Token) -> bool:
    if article := determiner(noun):
        return article.form in lexicon.INDEFINITE_ARTICLES or article.form == "some"
    has_owner = any(c.is_a("nmod:poss") or c.form == "the" for c in noun.children)
    return noun.upos == "NOUN" and not has_owner


def definiteness(noun: Token) -> str:
    if noun.upos in ("PRON", "NUM"):
        return noun.upos.lower()
    if is_indefinite(noun):
        return "indefinite" if determiner(noun) else "bare"
    return "name" if is_name(noun) else "definite"


def is_plural(noun: Token, with_conjuncts: bool = True) -> bool:
    joined = [coordinator(conjunct) for conjunct in noun.dependents("conj") if is_nominal(conjunct)]
    if with_conjuncts and any(cc and cc.form in ("and", "&") for cc in joined):
        return True
    if noun.upos == "NUM":
        return noun.form not in ("one", "1") and not noun.form.isdigit()
    if noun.lemma in lexicon.QUANTITIES or noun.form in ("some", "all", "most"):
        whole = noun.dependent("nmod")
        if whole and noun.lemma not in ("series", "kind", "sort", "type", "part", "lack"):
            return is_plural(whole) and not any(d.form == "the" for d in noun.dependents("det"))
    return noun.xpos in ("NNS", "NNPS") or noun.form in lexicon.PLURAL_PRONOUNS


def shows_plural(verb: Token | None) -> bool | None:
    """The number that a finite verb asks of its subject, if it asks any."""
    if verb is None or verb.xpos == "MD" or verb.form == "am":
        return None
    return _SHOWS_PLURAL.get(verb.form, {"VBZ": False, "VBP": True}.get(verb.xpos))


def is_person(noun: Token) -> bool:
    if noun.upos == "PRON":
        return noun.form not in ("it", "this", "that")
    if is_name(noun):
        return determiner(noun) is None
    agent = (
        noun.lemma.endswith(("er", "or", "ist", "ian", "man")) and noun.lemma not in lexicon.THINGS
    )
    return noun.lemma in lexicon.PEOPLE or agent


def quantifiers(noun: Token) -> set[str]:
    """The noun and the words before it that may quantify it."""
    found = {noun.form}
    for child in noun.children:
        if child.index < noun.index and child.is_a("det", "amod", "advmod", "nummod", "cc"):
            superlative = child.form in ("most", "least") or child.is_a("amod")
            found |= {child.form} if superlative else {token.form for token in child.subtree}
    article = next(
        (c for c in noun.children if c.form in ("the", "a") or c.is_a("nmod:poss")), None
    )
    if article:  # "the only road" and "a third road", but not "only a fool" or "a third of them"
        after = {token.form for token in noun.tree.tokens[article.index : noun.index + 1]}
        if article.form == "a" and noun.form in lexicon.FRACTIONS:
            after.discard(noun.form)
        if article.form == "the":
            found.discard("half")
        found -= after & {"few", "little", "most", "least", "less", "only", *lexicon.FRACTIONS}
    return found
