"""Mend what taggers and parsers commonly get wrong, before any rule looks at the tree."""

from collections.abc import Callable, Iterator

from tris.languages.english import frames, grammar, lexicon, morphology
from tris.syntax.tree import Row, Token, Tree

_PENN_VERB = {"Ger": "VBG", "Inf": "VB"}
Move = tuple[Token, Token, str]


def repaired(tree: Tree) -> Tree:
    tree = tree.with_rows({t.index: t.row._replace(xpos=_penn(t)) for t in tree.tokens if _bare(t)})
    tree = tree.with_rows({t.index: row for t in tree.tokens if (row := _retagged(t))})
    mends: tuple[Callable[[Token], Iterator[Move]], ...] = (
        _relative_by_its_pronoun,
        _conjunct_of_a_report,
        _trailing_dependents,
        _closing_attribution,
    )
    for mend in mends:
        moves = [move for token in tree.tokens for move in mend(token)]
        for token, parent, deprel in moves:
            token, parent = tree.tokens[token.index], tree.tokens[parent.index]
            if token is not parent and token not in parent.ancestors:
                tree = tree.reattached(token, parent, deprel)
    return tree


def _bare(token: Token) -> bool:
    """A verb or noun whose treebank gives features but no Penn tag."""
    tagged = token.xpos.startswith(("VB", "MD", "NN", "GW", "ADD"))
    return token.upos in ("VERB", "AUX", "NOUN", "PROPN") and not tagged and not token.xpos.isupper()


def _penn(token: Token) -> str:
    feats = token.feats
    if not grammar.is_verb(token):
        return ("NNP" if token.upos == "PROPN" else "NN") + "S" * (feats.get("Number") == "Plur")
    if token.upos == "AUX" and token.lemma not in ("be", "have", "do", "get"):
        return "MD"
    form, past = feats.get("VerbForm", "Fin"), feats.get("Tense") == "Past"
    if form == "Part":
        return "VBN" if past else "VBG"
    if form in _PENN_VERB or feats.get("Mood") == "Imp":
        return _PENN_VERB.get(form, "VB")
    return "VBD" if past else "VBZ" if token.form.endswith("s") else "VBP"


def _retagged(token: Token) -> Row | None:
    """The tagger and parser work apart; where the tree shows a finite verb, the tags follow."""
    if token.dependent("aux", "cop") or not token.is_a("root", "conj", "ccomp", "acl:relcl", "parataxis"):
        return None
    subject = token.dependent("nsubj")
    if token.xpos in ("VBN", "VB") and subject and subject.deprel == "nsubj":
        tags = morphology.possible_tags(token)
        if "VB" in tags and grammar.is_plural(subject):
            return token.row._replace(xpos="VBP")
        return token.row._replace(xpos="VBD") if "VBD" in tags else None
    if token.upos not in ("NOUN", "ADJ", "PROPN") or token.dependent("det", "amod", "case", "nmod:poss"):
        return None
    follows_verb = token.is_a("conj") and token.parent is not None and token.parent.upos == "VERB"
    if not (subject or token.dependent("obj") or (follows_verb and token.dependent("obl"))):
        return None
    if not morphology.verb_lemmas(token.form):
        return None
    tags = morphology.possible_tags(token)
    xpos = next((tag for tag in ("VBZ", "VB", "VBD") if tag in tags), None)
    if xpos is None:
        return None
    xpos = "VBP" if xpos == "VB" and subject else xpos
    return token.row._replace(upos="VERB", xpos=xpos, lemma=morphology.lemma_of(token))


def _relative_by_its_pronoun(clause: Token) -> Iterator[Move]:
    """A clause that opens with ", which" or ", who" is a relative, whatever its label."""
    if clause.is_a("advcl", "parataxis", "conj", "acl", "appos") and not grammar.is_relative(clause):
        first = next((token for token in clause.subtree if token.is_word), clause)
        comma = first.previous
        if first.form in ("which", "who", "whose") and comma and comma.form == "," and comma.previous:
            nouns = [comma.previous, *comma.previous.ancestors]
            noun = next((t for t in nouns if t.upos in ("NOUN", "PROPN") and not t.is_a("flat")), None)
            if noun and noun.index < first.index and grammar.finite_verb(clause):
                yield clause, noun, "acl:relcl"


def _conjunct_of_a_report(verb: Token) -> Iterator[Move]:
    """He said that A and B: a second clause that is no report itself belongs to the first."""
    report = verb.dependent("ccomp")
    if report is None or report.index < verb.index or not grammar.is_full_clause(report):
        return
    for conjunct in verb.dependents("conj"):
        first = next((token for token in conjunct.subtree if token.is_word), conjunct)
        comma = first.previous is not None and first.previous.form in (",", ";")
        repeats_that = any(mark.form == "that" for mark in conjunct.dependents("mark"))
        own_subject = grammar.is_full_clause(conjunct) and conjunct.lemma not in lexicon.REPORTING
        if conjunct.index < report.index or not (repeats_that or (own_subject and not comma)):
            return
        yield conjunct, report, "conj"


def _trailing_dependents(verb: Token) -> Iterator[Move]:
    """A and B because C: what follows the last conjunct is true of that one at least."""
    conjuncts = [c for c in verb.dependents("conj") if grammar.is_predicate(c)]
    if not conjuncts or not grammar.is_predicate(verb):
        return
    for child in verb.dependents("obl", "advcl", "advmod", "parataxis", "obj", "xcomp", "ccomp"):
        earlier = [conjunct for conjunct in conjuncts if conjunct.index < child.index]
        if earlier and not frames.is_attribution(child):
            yield child, earlier[-1], child.deprel


def _closing_attribution(token: Token) -> Iterator[Move]:
    """A and B, police said: the attribution covers every clause before it."""
    root = token.tree.root
    if token.parent is not root and token.index > root.index and frames.is_attribution(token):
        rest = token.tree.tokens[token.subtree[-1].index + 1 :]
        if not any(later.is_word for later in rest):
            yield token, root, token.deprel
