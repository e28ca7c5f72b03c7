"""Mend the attachments that parsers commonly get wrong, before any rule looks at the tree."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tris.languages.english import frames, grammar, lexicon, morphology
from tris.languages.english.retagging import retagged
from tris.languages.layout import SEPARATORS
from tris.syntax.tree import Token, Tree


class Move(NamedTuple):
    token: Token
    parent: Token
    deprel: str


def repaired(tree: Tree) -> Tree:
    tree = _rerooted(retagged(tree))
    mends: tuple[Callable[[Token], Iterator[Move]], ...] = (
        _subject_before_its_verb,
        _article_of_the_subject,
        _subject_after_a_time,
        _relative_by_its_pronoun,
        _conjunct_by_its_coordinator,
        _series_in_one_chain,
        _participle_by_its_form,
        _adverbial_of_the_finite_verb,
        _interval_of_its_clause,
        _apposition_by_its_commas,
        _parentage,
        _rest_of_an_aside,
        _conjunct_of_a_relative,
        _conjunct_of_a_report,
        _trailing_dependents,
        _closing_attribution,
    )
    for mend in mends:
        for move in [move for token in tree.tokens for move in mend(token)]:
            token, parent = tree.tokens[move.token.index], tree.tokens[move.parent.index]
            if token is not parent and token not in parent.ancestors:
                tree = tree.reattached(token, parent, move.deprel)
    return tree


def _follows_comma(phrase: Token) -> bool:
    before = phrase.first_word.previous
    if (
        before is not None
        and before.form == '"'
        and before.previous
        and before.previous.form == ","
    ):
        return True
    return before is not None and before.form == ","


def _finite_clause_above(token: Token) -> Token | None:
    """The nearest one before it that has, or shares, a finite verb."""
    for clause in token.ancestors:
        if grammar.is_predicate(clause) and clause.index < token.index:
            shares = clause.is_a("conj") and clause.parent and grammar.finite_verb(clause.parent)
            if (
                grammar.finite_verb(clause)
                or shares
                or (grammar.is_command(clause) and clause.is_a("root", "conj"))
            ):
                return clause
    return None


def _noun_before(phrase: Token) -> Token | None:
    first = phrase.first_word
    last = next((t for t in reversed(phrase.tree.tokens[: first.index]) if t.is_word), first)
    near = [t for t in (last, *last.ancestors) if t.index <= last.index < first.index]
    return next((t for t in near if t.upos in ("NOUN", "PROPN") and not t.is_a("flat")), None)


def _subject_before_its_verb(verb: Token) -> Iterator[Move]:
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


def _article_of_the_subject(article: Token) -> Iterator[Move]:
    """The Seller warrants: a verb has no article."""
    verb = article.parent
    if article.is_a("det") and verb is not None and grammar.is_finite(verb):
        subject = grammar.subject_of(verb)
        if subject is not None and article.index < subject.index:
            yield Move(article, subject, "det")


def _subject_after_a_time(noun: Token) -> Iterator[Move]:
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


def _rerooted(tree: Tree) -> Tree:
    """Helped by a grant, she studied: the finite clause is the main one."""
    root = tree.root
    if grammar.finite_verb(root) or grammar.subject_of(root) or root.xpos not in ("VBN", "VBG"):
        return tree
    for clause in root.dependents("conj", "parataxis", "advcl"):
        unmarked = not clause.dependent("cc") and not grammar.markers(clause)
        if grammar.is_full_clause(clause) and unmarked and _follows_comma(clause):
            main = clause.row._replace(head=-1, deprel="root")
            phrase = root.row._replace(head=clause.index, deprel="advcl")
            return tree.with_rows({clause.index: main, root.index: phrase})
    return tree


def _relative_by_its_pronoun(clause: Token) -> Iterator[Move]:
    """A clause that opens with ", who" or ", in which" is about a noun just before it."""
    if not clause.is_a("advcl", "parataxis", "conj", "acl", "appos", "ccomp"):
        return
    first = clause.first_word
    fronted = (
        first.upos == "ADP" and first.next is not None and first.next.form in ("which", "whom")
    )
    if not (fronted or first.form in ("which", "who", "whom", "whose", "where")):
        return
    if not _follows_comma(clause) or not grammar.finite_verb(clause) or clause.parent is None:
        return
    noun = _noun_before(clause)
    if noun is None or clause.parent.index > clause.index:
        return
    if clause.deprel == "acl:relcl" and grammar.is_nominal(clause.parent):
        if first.form == "who" and grammar.is_name(noun) and not grammar.is_person(clause.parent):
            yield Move(clause, noun, "acl:relcl")
    elif first.form != "which" or not grammar.is_relative(clause):
        yield Move(clause, noun, "acl:relcl")


def _conjunct_by_its_coordinator(clause: Token) -> Iterator[Move]:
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
    above = _finite_clause_above(clause)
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


def _series_in_one_chain(verb: Token) -> Iterator[Move]:
    """A, B, C and D: in Universal Dependencies D hangs on A, though parsers may hang it on C."""
    before = verb.parent
    if before is None or before.parent is None or not (verb.is_a("conj") and before.is_a("conj")):
        return
    alike = grammar.is_finite(verb) and verb.xpos == before.xpos == before.parent.xpos
    if alike and not (grammar.coordinator(before) or grammar.subject_of(before)):
        yield Move(verb, before.parent, "conj")


def _participle_by_its_form(verb: Token) -> Iterator[Move]:
    """…, occupying castles: an -ing form is no conjunct of a noun or of a finite verb."""
    parent = verb.parent
    if verb.xpos != "VBG" or not verb.is_a("conj", "parataxis") or parent is None:
        return
    if verb.dependent("cc", "nsubj", "aux", "case", "det") or not _follows_comma(verb):
        return
    if parent.xpos != "VBG" and verb.dependent("obj", "obl", "ccomp", "xcomp"):
        if above := _finite_clause_above(verb):
            yield Move(verb, above, "advcl")


def _adverbial_of_the_finite_verb(clause: Token) -> Iterator[Move]:
    """They chose to leave, though few voted: a comma lifts a clause out of an infinitive."""
    parent = clause.parent
    if clause.deprel != "advcl" or parent is None or parent.index > clause.index:
        return
    above = _finite_clause_above(clause)
    if above is None or above is parent or parent.xpos == "VBG" or parent.is_a("acl", "csubj"):
        return
    marks = {mark.form for mark in grammar.markers(clause)}
    aside = marks & (lexicon.CONCESSIONS | lexicon.WHILE) or (clause.xpos == "VBG" and not marks)
    interrupts = marks == {"when"} and above.xpos == "VBG" and grammar.is_past(clause)
    if (aside and _follows_comma(clause)) or interrupts:
        yield Move(clause, above, "advcl")


def _interval_of_its_clause(mark: Token) -> Iterator[Move]:
    """…, two weeks after she left: the weeks measure "after"."""
    noun, clause = mark.previous, mark.parent
    if mark.form in ("after", "before") and mark.is_a("mark") and noun and clause:
        if noun.lemma in lexicon.INTERVALS and not noun.dependent("case") and not noun.is_a("obj"):
            yield Move(noun, clause, "obl:unmarked")


def _apposition_by_its_commas(noun: Token) -> Iterator[Move]:
    """…his mother, Ada: a list has an "and" somewhere."""
    parent = noun.parent
    if parent is None or noun.upos not in ("NOUN", "PROPN") or noun.dependent("cc", "cop", "case"):
        return
    if grammar.is_verb(parent) and noun.is_a("appos", "parataxis") and noun.dependent("det"):
        before = _noun_before(noun)
        if before and parent.index < before.index and _follows_comma(noun):
            yield Move(noun, before, "appos")
    if not noun.is_a("conj") or parent.upos not in ("NOUN", "PROPN") or noun.dependent("conj"):
        return
    alone = parent.dependents("conj") == [noun] and not parent.is_a("conj")
    if alone and _follows_comma(noun) and grammar.is_name(noun) != grammar.is_name(parent):
        yield Move(noun, parent, "appos")


def _parentage(phrase: Token) -> Iterator[Move]:
    """He was born in Leeds, the son of a miner: Leeds is not the son."""
    if phrase.is_a("appos") and phrase.parent is not None and phrase.parent.is_a("obl", "nmod"):
        words = {phrase.lemma, *(child.lemma for child in phrase.dependents("nmod"))}
        verb = _finite_clause_above(phrase)
        if verb is not None and verb.form == "born" and words & lexicon.OFFSPRING:
            yield Move(phrase, verb, "obl")


def _conjunct_of_a_relative(verb: Token) -> Iterator[Move]:
    """…a song, which topped the chart and won a prize: no comma has closed the relative."""
    cc = grammar.coordinator(verb)
    last = cc.previous if cc else None
    if last is None or not last.is_word or not verb.is_a("conj") or grammar.subject_of(verb):
        return
    for clause in (last, *last.ancestors):
        if clause is verb.parent or clause in verb.ancestors:
            return
        pronoun = grammar.subject_of(clause)
        if grammar.is_relative(clause) and _follows_comma(clause) and pronoun is clause.first_word:
            ours, theirs = grammar.finite_verb(verb), grammar.finite_verb(clause)
            if ours and theirs and ours.xpos == theirs.xpos:
                yield Move(verb, clause, "conj")
            return


def _rest_of_an_aside(aside: Token) -> Iterator[Move]:
    """An aside that opens with a comma runs to the next comma or to the end."""
    is_aside = aside.is_a("appos") or grammar.is_relative(aside)
    if not is_aside or not _follows_comma(aside) or aside.parent is None:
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


def _conjunct_of_a_report(verb: Token) -> Iterator[Move]:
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


def _trailing_dependents(verb: Token) -> Iterator[Move]:
    """A and B because C: what follows the last conjunct is true of that one at least."""
    conjuncts = [c for c in verb.dependents("conj") if grammar.is_predicate(c)]
    if not conjuncts or not grammar.is_predicate(verb):
        return
    for child in verb.dependents("obl", "advcl", "advmod", "obj", "xcomp", "ccomp"):
        earlier = [conjunct for conjunct in conjuncts if conjunct.index < child.index]
        if earlier and not frames.is_attribution(child):
            yield Move(child, earlier[-1], child.deprel)


def _closing_attribution(token: Token) -> Iterator[Move]:
    """A and B, police said: the attribution covers every clause before it."""
    root = token.tree.root
    if token.parent is not root and token.index > root.index and frames.is_attribution(token):
        rest = token.tree.tokens[token.subtree[-1].index + 1 :]
        if not any(later.is_word for later in rest):
            yield Move(token, root, token.deprel)
