"""Repairs to subjects, conjuncts and adverbial clauses."""

from collections.abc import Iterator

from tris.languages.english import frames, grammar, lexicon, morphology
from tris.languages.english.moves import Move, finite_clause_above, follows_comma
from tris.syntax.tree import Token


def subject_before_its_verb(verb: Token) -> Iterator[Move]:
    """…and costs rose: a noun just before a finite verb that has no subject."""
    noun = verb.previous
    if noun is None or noun.upos not in ("NOUN", "PROPN") or not grammar.is_finite(verb):
        return
    if grammar.subject_of(verb) or not verb.is_a("root", "conj") or verb.dependent("aux"):
        return
    if noun.parent is verb and noun.is_a("compound", "obl", "obj", "nmod"):
        yield Move(noun, verb, "nsubj")
        yield from (Move(t, noun, t.deprel) for t in verb.dependents("det", "amod", "nmod:poss"))
    elif noun.is_a("conj") and verb.is_a("conj") and not verb.dependent("cc"):
        yield from (Move(cc, verb, "cc") for cc in noun.dependents("cc"))
        yield Move(noun, verb, "nsubj")


def name_in_one_piece(word: Token) -> Iterator[Move]:
    """Operation Ivy was…: a verb has one subject and one object, not two side by side."""
    last = word.next
    if last and word.upos == last.upos == "PROPN" and word.parent is last.parent:
        if word.deprel == last.deprel and word.is_a("nsubj", "obj"):
            yield Move(word, last, "compound")
            yield from (Move(c, last, c.deprel) for c in word.children if not c.is_a("compound"))


def article_of_the_subject(article: Token) -> Iterator[Move]:
    """The Seller warrants: a verb has no article."""
    verb = article.parent
    if article.is_a("det") and verb is not None and grammar.is_finite(verb):
        subject = grammar.subject_of(verb)
        if subject is not None and article.index < subject.index:
            yield Move(article, subject, "det")


def subject_after_a_time(noun: Token) -> Iterator[Move]:
    """The next season Croad scored; …and this summer moved to Turin."""
    name, verb = noun.next, noun.parent
    if verb and verb.is_a("conj") and noun.is_a("nsubj") and noun.lemma in lexicon.TIMES:
        points = any(word.form in ("this", "that", "last", "next") for word in noun.children)
        if points and verb.upos == "VERB" and verb.lemma not in lexicon.DONE_BY_TIMES:
            if not verb.dependent("aux:pass") and name is verb:
                yield Move(noun, verb, "obl:unmarked")
    if noun.is_a("nsubj") and noun.upos == "NOUN" and noun.lemma in lexicon.TIMES and verb:
        if name is not None and name.parent is noun and name.upos == "PROPN":
            yield Move(name, verb, noun.deprel)
            yield Move(noun, verb, "obl:unmarked")


def conjunct_by_its_coordinator(clause: Token) -> Iterator[Move]:
    """A finite verb after "and" is joined to a finite verb, not to a noun or an infinitive."""
    cc, parent = grammar.coordinator(clause), clause.parent
    if (
        cc is None
        or parent is None
        or parent.index > clause.index
        or not grammar.is_predicate(clause)
    ):
        return
    if (
        clause.first_word is not cc
        or grammar.markers(clause)
        or (cc.next and cc.next.form in lexicon.RELATIVE_WORDS)
    ):
        return
    above = finite_clause_above(clause)
    group = grammar.verb_group(clause)
    if above is None or not group or (above is parent and clause.is_a("conj")):
        return
    tags = morphology.possible_tags(group[0])
    mislabelled = above is parent and bool(tags & {"VBD", "VBZ"})
    could_share = grammar.is_verb(parent) and parent.xpos in tags and not grammar.subject_of(clause)
    is_base = "VB" in tags and parent.xpos == "VBG" and not grammar.subject_of(clause)
    is_base &= not parent.dependent("aux") and above.xpos in (
        "VB",
        "VBP",
    )  # stop taking it and call
    if mislabelled or is_base or (grammar.is_finite(group[0]) and not could_share):
        yield Move(clause, above, "conj")


def opening_of_its_conjunct(verb: Token) -> Iterator[Move]:
    """…and in 1943 left: what stands between "and" and its verb is that verb's."""
    cc = grammar.coordinator(verb)
    if cc and verb.is_a("conj") and verb.parent and grammar.is_verb(verb):
        for phrase in verb.parent.dependents("obl", "advmod"):
            if cc.index < phrase.first_word.index and phrase.subtree[-1].index < verb.index:
                yield Move(phrase, verb, phrase.deprel)


def subject_after_a_subordinator(noun: Token) -> Iterator[Move]:
    """…after the court ruled: "after" opens a clause, not a phrase."""
    mark, verb = noun.dependent("case"), noun.subtree[-1].next
    if not (mark and verb and noun.is_a("obl") and mark.upos == "SCONJ" and verb.is_a("advcl")):
        return
    if mark.form in ("after", "before", "because") and "VBD" in morphology.possible_tags(verb):
        if not (grammar.subject_of(verb) or grammar.markers(verb) or verb.dependent("obl:agent")):
            yield Move(mark, verb, "mark")
            yield Move(noun, verb, "nsubj")


def series_in_one_chain(verb: Token) -> Iterator[Move]:
    """A, B, C and D: in Universal Dependencies D hangs on A, though parsers may hang it on C."""
    before = verb.parent
    if before is None or before.parent is None or not (verb.is_a("conj") and before.is_a("conj")):
        return
    alike = grammar.is_finite(verb) and verb.xpos == before.xpos == before.parent.xpos
    if alike and not (grammar.coordinator(before) or grammar.subject_of(before)):
        yield Move(verb, before.parent, "conj")


def adverbial_of_the_finite_verb(clause: Token) -> Iterator[Move]:
    """They chose to leave, though few voted: a comma lifts a clause out of an infinitive."""
    parent = clause.parent
    if clause.deprel != "advcl" or parent is None or parent.index > clause.index:
        return
    above = finite_clause_above(clause)
    if above is None or above is parent or parent.xpos == "VBG" or parent.is_a("acl", "csubj"):
        return
    marks = {mark.form for mark in grammar.markers(clause)}
    aside = marks & (lexicon.CONCESSIONS | lexicon.WHILE) or (clause.xpos == "VBG" and not marks)
    interrupts = marks == {"when"} and above.xpos == "VBG" and grammar.is_past(clause)
    if (aside and follows_comma(clause)) or interrupts:
        yield Move(clause, above, "advcl")


def condition_of_its_verb(clause: Token) -> Iterator[Move]:
    """The plan, if approved, will…: the condition is on the verb, not on the noun."""
    noun = clause.parent
    if clause.is_a("acl", "appos", "amod") and noun and noun.parent and noun.is_a("nsubj"):
        if clause.first_word.form in ("if", "unless", "once", "when") and follows_comma(clause):
            if not grammar.is_relative(clause):
                yield Move(clause, noun.parent, "advcl")


def interval_of_its_clause(mark: Token) -> Iterator[Move]:
    """…, two weeks after she left: the weeks measure "after"."""
    noun, clause = mark.previous, mark.parent
    if mark.form in ("after", "before") and mark.is_a("mark") and noun and clause:
        if noun.lemma in lexicon.INTERVALS and not noun.dependent("case") and not noun.is_a("obj"):
            yield Move(noun, clause, "obl:unmarked")


def conjunct_of_a_report(verb: Token) -> Iterator[Move]:
    """He said that A and B: a second clause that is no report itself belongs to the first."""
    report = verb.dependent("ccomp")
    if report is None or report.index < verb.index or not grammar.is_full_clause(report):
        return
    for conjunct in verb.dependents("conj"):
        before = conjunct.first_word.previous
        parted = before is not None and before.form in (",", ";")
        repeats_that = any(mark.form == "that" for mark in conjunct.dependents("mark"))
        own_subject = grammar.is_full_clause(conjunct) and conjunct.lemma not in lexicon.REPORTING
        if conjunct.index < report.index or not (repeats_that or (own_subject and not parted)):
            return
        yield Move(conjunct, report, "conj")


def trailing_dependents(verb: Token) -> Iterator[Move]:
    """A and B because C: what follows the last conjunct is true of that one at least."""
    conjuncts = [c for c in verb.dependents("conj") if grammar.is_predicate(c)]
    if not conjuncts or not grammar.is_predicate(verb):
        return
    for child in verb.dependents("obl", "advcl", "advmod", "obj", "xcomp", "ccomp"):
        earlier = [conjunct for conjunct in conjuncts if conjunct.index < child.index]
        if earlier and not frames.is_attribution(child):
            yield Move(child, earlier[-1], child.deprel)


def closing_attribution(token: Token) -> Iterator[Move]:
    """A and B, police said: the attribution covers every clause before it."""
    root = token.tree.root
    if token.parent is not root and token.index > root.index and frames.is_attribution(token):
        rest = token.tree.tokens[token.subtree[-1].index + 1 :]
        if not any(later.is_word for later in rest):
            yield Move(token, root, token.deprel)
