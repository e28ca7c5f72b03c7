"""Repairs to relative clauses, appositions and participles."""

from collections.abc import Iterator

from tris.languages.english import grammar, lexicon
from tris.languages.english.moves import Move, finite_clause_above, follows_comma, noun_before
from tris.languages.layout import SEPARATORS
from tris.syntax.tree import Token


def relative_by_its_pronoun(clause: Token) -> Iterator[Move]:
    """A clause that opens with ", who" or ", in which" is about a noun just before it."""
    if not clause.is_a("advcl", "parataxis", "conj", "acl", "appos", "ccomp", "obl", "nmod"):
        return
    first = clause.first_word
    fronted = (
        first.upos == "ADP" and first.next is not None and first.next.form in ("which", "whom")
    )
    if not (fronted or first.form in ("which", "who", "whom", "whose", "where")):
        return
    if not follows_comma(clause) or not grammar.finite_verb(clause) or clause.parent is None:
        return
    noun = noun_before(clause)
    if noun is None or clause.parent.index > clause.index:
        return
    if clause.deprel == "acl:relcl" and grammar.is_nominal(clause.parent):
        if first.form == "who" and grammar.is_name(noun) and not grammar.is_person(clause.parent):
            yield Move(clause, noun, "acl:relcl")
    elif first.form != "which" or not grammar.is_relative(clause):
        yield Move(clause, noun, "acl:relcl")


def relative_of_the_predicate(clause: Token) -> Iterator[Move]:
    """She is a poet and critic who…; it is a genus of moths that…: it tells of the subject."""
    noun, verb = clause.parent, grammar.finite_verb(clause)
    if not (grammar.is_relative(clause) and noun and noun.parent and verb) or noun.upos != "NOUN":
        return
    predicate = noun.parent
    if noun.dependent("det", "nmod:poss", "nummod", "cop") or not predicate.dependent("cop"):
        return
    if predicate.xpos == "NN" and grammar.is_indefinite(predicate) and verb.xpos != "VBP":
        second_name = noun.is_a("conj") and noun.xpos == "NN" and not noun.dependent("nmod")
        is_kind = noun.is_a("nmod") and predicate.lemma in lexicon.KINDS and verb.form != "were"
        if second_name or (is_kind and noun.first_word.form == "of"):
            yield Move(clause, predicate, clause.deprel)


def participle_of_the_predicate(verb: Token) -> Iterator[Move]:
    """It is a journal of art, founded in 1977; he is a comic and presenter based in Hull."""
    noun = verb.parent
    if verb.deprel != "acl" or verb.xpos != "VBN" or noun is None or verb.dependent("mark"):
        return
    predicate = next((t for t in (noun, *noun.ancestors) if not t.is_a("nmod", "conj")), noun)
    if predicate is noun or not (predicate.dependent("cop") and grammar.is_indefinite(predicate)):
        return
    is_second_name = noun.is_a("conj") and noun.parent is predicate and not noun.dependent("det")
    if is_second_name or follows_comma(verb):
        yield Move(verb, predicate, "acl")


def adjective_after_a_comma(phrase: Token) -> Iterator[Move]:
    """He is a chemist, famous for his dyes."""
    noun = phrase.parent
    if phrase.upos != "ADJ" or not phrase.is_a("conj", "amod", "appos", "parataxis") or not noun:
        return
    if noun.upos == "NOUN" and noun.dependent("cop") and noun.index < phrase.index:
        is_last = not any(later.index > phrase.index for later in noun.dependents("conj"))
        if phrase.dependent("obl") and not phrase.dependent("cc", "cop", "nsubj", "det"):
            if is_last and follows_comma(phrase):
                yield Move(phrase, noun, "acl")


def participle_by_its_form(verb: Token) -> Iterator[Move]:
    """…, occupying castles: an -ing form is no conjunct of a noun or of a finite verb."""
    parent = verb.parent
    if verb.xpos != "VBG" or not verb.is_a("conj", "parataxis") or parent is None:
        return
    if verb.dependent("cc", "nsubj", "aux", "case", "det") or not follows_comma(verb):
        return
    if parent.xpos != "VBG" and verb.dependent("obj", "obl", "ccomp", "xcomp"):
        if above := finite_clause_above(verb):
            yield Move(verb, above, "advcl")


def apposition_by_its_commas(noun: Token) -> Iterator[Move]:
    """…his mother, Ada: a list has an "and" somewhere."""
    parent = noun.parent
    if parent is None or noun.upos not in ("NOUN", "PROPN") or noun.dependent("cc", "cop", "case"):
        return
    if grammar.is_verb(parent) and noun.is_a("appos", "parataxis") and noun.dependent("det"):
        before = noun_before(noun)
        if before and parent.index < before.index and follows_comma(noun):
            yield Move(noun, before, "appos")
    if not noun.is_a("conj") or parent.upos not in ("NOUN", "PROPN") or noun.dependent("conj"):
        return
    alone = parent.dependents("conj") == [noun] and not parent.is_a("conj")
    if alone and follows_comma(noun) and grammar.is_name(noun) != grammar.is_name(parent):
        yield Move(noun, parent, "appos")


def parentage(phrase: Token) -> Iterator[Move]:
    """He was born in Leeds, the son of a miner: Leeds is not the son."""
    if phrase.is_a("appos") and phrase.parent is not None and phrase.parent.is_a("obl", "nmod"):
        words = {phrase.lemma, *(child.lemma for child in phrase.dependents("nmod"))}
        verb = finite_clause_above(phrase)
        if verb is not None and verb.form == "born" and words & lexicon.OFFSPRING:
            yield Move(phrase, verb, "advcl" if phrase.dependent("det") else "obl")


def conjunct_of_a_relative(verb: Token) -> Iterator[Move]:
    """…a song, which topped the chart and won a prize: no comma has closed the relative."""
    cc = grammar.coordinator(verb)
    last = cc.previous if cc else None
    if last is None or not last.is_word or not verb.is_a("conj") or grammar.subject_of(verb):
        return
    for clause in (last, *last.ancestors):
        if clause is verb.parent or clause in verb.ancestors:
            return
        pronoun = grammar.subject_of(clause)
        if grammar.is_relative(clause) and follows_comma(clause) and pronoun is clause.first_word:
            ours, theirs = grammar.finite_verb(verb), grammar.finite_verb(clause)
            if ours and theirs and ours.xpos == theirs.xpos:
                yield Move(verb, clause, "conj")
            return


def rest_of_an_aside(aside: Token) -> Iterator[Move]:
    """An aside that opens with a comma runs to the next comma or to the end."""
    is_participle = aside.is_a("acl", "advcl") and aside.xpos in ("VBN", "VBG")
    is_participle &= aside.parent is not None and aside.parent.index < aside.index
    is_aside = aside.is_a("appos") or grammar.is_relative(aside) or is_participle
    if not is_aside or not follows_comma(aside) or aside.parent is None:
        return
    if aside.is_a("appos") and aside.upos in ("PROPN", "NUM") and not aside.dependent("det"):
        return
    last = aside.subtree[-1]
    while last.form not in SEPARATORS and (word := last.next) and word.is_word:
        phrase = next((t for t in (word, *word.ancestors) if t.parent in aside.ancestors), None)
        if phrase is None or phrase.parent is None or phrase.parent.index > aside.index:
            return
        if phrase.first_word is not word or not phrase.is_a(
            "obl", "nmod", "advcl", "acl", "advmod"
        ):
            return
        yield Move(
            phrase, aside, "acl" if phrase.is_a("advcl") and aside.is_a("appos") else phrase.deprel
        )
        last = phrase.subtree[-1]
