"""Noun phrases: their case, their agreement, and case repair."""

from dataclasses import dataclass

from tris.hypothesis import Role, Word
from tris.languages.hindustani.tables import Pronoun, Tables
from tris.languages.hindustani.verbs import Agreement
from tris.languages.layout import Layout, trimmed
from tris.languages.rendering import added, words_of
from tris.syntax.spelling import fold
from tris.syntax.tree import Token


@dataclass(frozen=True)
class Phrase:
    """`body` lacks the postposition. `case` is direct, ergative, genitive, agentive or other."""

    head: Token
    body: tuple[Token, ...]
    markers: tuple[Token, ...]
    case: str
    agreement: Agreement
    pronoun: Pronoun | None

    @property
    def tokens(self) -> tuple[Token, ...]:
        return (*self.body, *self.markers)


def noun_phrase(head: Token, layout: Layout, tables: Tables) -> Phrase | None:
    """Without its relative or कि clause, and without any clause that it is the predicate of."""
    own = [head]
    for child in head.children:
        clausal = child.is_a("acl:relcl", "cop", "nsubj", "advcl", "mark", "obl", "aux", "punct")
        later = child.index > head.index and (child.is_a("acl") or _is_clause(child))
        if not (
            clausal or later or (child.is_a("cc", "advmod") and child.first_word is head.first_word)
        ):
            own += child.subtree
    span = layout.span_of(own)
    if span is None:
        return None
    tokens = [word.token for word in trimmed(words_of(head.tree[span])) if word.token]
    end = len(tokens)
    while end and tokens[end - 1].index > head.index and _is_marker(tokens[end - 1], tables):
        end -= 1
    body = tuple(tokens[:end])
    markers = tuple(token for token in tokens[end:] if token.form not in tables.particles)
    if not body or head.upos == "VERB" or any(token.form in tables.relatives for token in body):
        return None
    case, pronoun = _case(body, markers, tables)
    return Phrase(head, body, markers, case, _agreement(head, body, pronoun, tables), pronoun)


def _is_clause(token: Token) -> bool:
    return token.upos == "VERB" or token.dependent("cop") is not None


def _is_marker(token: Token, tables: Tables) -> bool:
    return token.upos == "ADP" or token.is_a("case") or token.form in tables.particles


def _case(
    body: tuple[Token, ...], markers: tuple[Token, ...], tables: Tables
) -> tuple[str, Pronoun | None]:
    forms = [marker.form for marker in markers]
    text = " ".join([body[-1].form, *forms])
    for pronoun in tables.pronouns if len(body) == 1 else ():
        if text in (fold(pronoun.ergative, tables.code), f"{pronoun.direct} {tables.ergative}"):
            return "ergative", pronoun
        if text == pronoun.direct:
            return "direct", pronoun
        if body[0].form in pronoun.genitives and set(forms) <= tables.genitives:
            return "genitive", pronoun
    if not forms:
        return "other" if body[-1].upos == "PRON" and len(body) == 1 else "direct", None
    if forms == [tables.ergative]:
        return "ergative", None
    if set(forms) & tables.agentive:
        return "agentive", None
    return "genitive" if set(forms) <= tables.genitives else "other", None


def _agreement(
    head: Token, body: tuple[Token, ...], pronoun: Pronoun | None, tables: Tables
) -> Agreement:
    if pronoun:
        return Agreement(False, pronoun.plural, pronoun.person)
    members = [head, *(token for token in body if token.parent is head and token.is_a("conj"))]
    feminine = all(member.feats.get("Gender") == "Fem" for member in members)
    return Agreement(feminine, len(members) > 1 or is_plural(head, tables))


def is_plural(noun: Token, tables: Tables) -> bool:
    marked = tuple(e.oblique for e in tables.noun_endings if e.plural)
    marked += tuple(e.direct for e in tables.noun_endings if e.plural and e.feminine)
    return noun.feats.get("Number") == "Plur" or (
        noun.upos == "NOUN" and noun.form.endswith(marked)
    )


def as_written(phrase: Phrase, role: Role = Role.SUBJECT) -> tuple[Word, ...]:
    return words_of(phrase.tokens, role)


def in_case(phrase: Phrase, ergative: bool, tables: Tables) -> tuple[Word, ...]:
    """Case repair: the phrase as the subject of a verb that does, or does not, take ने."""
    if phrase.case == ("ergative" if ergative else "direct"):
        return as_written(phrase)
    if phrase.pronoun:
        pronoun = phrase.pronoun
        if phrase.agreement.plural and not pronoun.plural:  # वह may stand for a respected person
            pronoun = next(p for p in tables.pronouns if p.plural and p.person == pronoun.person)
        first, *rest = (pronoun.ergative if ergative else pronoun.direct).split()
        return (Word(first, phrase.head, Role.SUBJECT), *added(" ".join(rest), Role.SUBJECT))
    if ergative and phrase.case != "direct":
        body = words_of(phrase.body, Role.SUBJECT)
    else:
        body = tuple(
            Word(_declined(t, phrase, ergative, tables), t, Role.SUBJECT) for t in phrase.body
        )
    return (*body, *added(tables.ergative, Role.SUBJECT)) if ergative else body


def _declined(token: Token, phrase: Phrase, oblique: bool, tables: Tables) -> str:
    head = phrase.head
    if token is head or (token.parent is head and token.is_a("conj")):
        return noun_form(token, oblique, tables)
    modifier = token.parent if token.is_a("case") and token.form in tables.genitives else token
    if modifier is None or modifier.parent is not head or token.index > head.index:
        return token.text
    for direct, bent in tables.oblique_determiners.items():
        if token.form == (direct if oblique else bent):
            return bent if oblique else direct
    singular = tables.noun_endings[0]
    declines = token.upos in ("ADJ", "ADP", "PRON", "VERB") and not token.dependent("case")
    if not declines or head.feats.get("Gender") == "Fem" or is_plural(head, tables):
        return token.text
    old, new = (singular.direct, singular.oblique)[:: 1 if oblique else -1]
    return token.text.removesuffix(old) + new if token.text.endswith(old) else token.text


def noun_form(noun: Token, oblique: bool, tables: Tables) -> str:
    """लड़का ↔ लड़के; मच्छर ↔ मच्छरों; लड़कियां ↔ लड़कियों. Names do not change."""
    feminine, plural = noun.feats.get("Gender") == "Fem", is_plural(noun, tables)
    if noun.upos != "NOUN" or (not plural and noun.lemma in tables.invariant_nouns):
        return noun.text
    text = noun.text.replace("ँ", "ं")
    found = []
    for ending in tables.noun_endings:
        old, new = (ending.direct, ending.oblique)[:: 1 if oblique else -1]
        if (ending.feminine, ending.plural) == (feminine, plural) and text.endswith(old):
            found.append((len(old), text.removesuffix(old) + new))
    if not found or noun.form.isascii():
        return noun.text
    if not oblique and plural and not feminine:
        # The oblique plural hides whether the singular ended in ā; the lemma tells.
        singular = tables.noun_endings[0]
        changes = (
            noun.lemma.endswith((singular.direct, "ہ")) and noun.lemma not in tables.invariant_nouns
        )
        wanted = noun.lemma[:-1] + singular.oblique if changes else noun.lemma
        fitting = [form for _, form in found if fold(form, tables.code) == wanted]
        return fitting[0] if fitting else max(reversed(found), key=lambda pair: pair[0])[1]
    return max(found, key=lambda pair: pair[0])[1]
