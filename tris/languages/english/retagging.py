"""The tagger and the parser work apart. Where the tree shows a verb, the tags are made to agree."""

from tris.languages.english import grammar, morphology
from tris.syntax.tree import Row, Token, Tree

_PENN_VERB = {"Ger": "VBG", "Inf": "VB"}
_CLAUSE_HEADS = ("root", "conj", "ccomp", "acl:relcl", "advcl:relcl", "parataxis", "advcl", "appos")


def retagged(tree: Tree) -> Tree:
    for mend in (_with_penn_tag, _as_the_tree_says, _verb_in_a_series, _second_command, _as_a_name):
        tree = tree.with_rows({token.index: row for token in tree.tokens if (row := mend(token))})
    return _with_verb_after_name(tree)


def _with_verb_after_name(tree: Tree) -> Tree:
    """Priya lives in Leeds, works here: a plural cannot be the subject of "works"."""
    root, noun = tree.root, tree.root.dependent("nsubj")
    finite = grammar.finite_verb(root)
    if not (
        noun and finite and noun.xpos == "NNS" and finite.xpos == "VBZ" and _may_be_a_verb(noun)
    ):
        return tree
    names = [name for name in noun.dependents("compound") if name.upos == "PROPN"]
    if not names or tree.form_at(noun.subtree[-1].index + 1) not in (",", "and", "but"):
        return tree
    rows = {child.index: child.row._replace(deprel="obl") for child in noun.dependents("nmod")}
    rows |= {n.index: n.row._replace(head=names[0].index, deprel="flat") for n in names[1:]}
    rows |= {
        c.index: c.row._replace(head=noun.index, deprel="conj")
        for c in (root, *root.dependents("conj"))
    }
    rows[names[0].index] = names[0].row._replace(deprel="nsubj")
    rows[noun.index] = _as_verb(noun, "VBZ")._replace(head=-1, deprel="root")
    return tree.with_rows(rows)


def _with_penn_tag(token: Token) -> Row | None:
    """For treebanks that give features alone."""
    if token.xpos.isupper() or token.upos not in ("VERB", "AUX", "NOUN", "PROPN"):
        return None
    return token.row._replace(xpos=_penn(token))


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


def _as_the_tree_says(token: Token) -> Row | None:
    if token.form == "'s" and token.is_a("aux", "cop") and token.parent:
        perfect = token.parent.xpos in ("VBN", "VBD") and token.parent.dependent("obj")
        return token.row._replace(lemma="have", deprel="aux") if perfect else None
    if token.upos == "ADJ" and token.dependent("aux:pass") and not token.dependent("cop"):
        return _as_verb(token, "VBN") if "VBN" in morphology.possible_tags(token) else None
    if token.dependent("aux", "cop") or not token.is_a(*_CLAUSE_HEADS):
        return None
    subject = token.dependent("nsubj")
    singular = (
        subject is not None and subject.xpos in ("NN", "NNP") and not subject.dependent("conj")
    )
    if token.xpos == "VBP" and singular and "VBD" in morphology.possible_tags(token):
        return token.row._replace(xpos="VBD")  # "the river burst"
    if token.xpos in ("VBN", "VB") and subject and subject.deprel == "nsubj":
        if token.is_a("advcl") and not any(m.form != "with" for m in grammar.markers(token)):
            return None
        tags = morphology.possible_tags(token)
        if "VB" in tags and grammar.is_plural(subject) and not token.dependent("mark"):
            return token.row._replace(xpos="VBP")
        return token.row._replace(xpos="VBD") if "VBD" in tags else None
    if not _may_be_a_verb(token) or not (subject or token.dependent("obj")):
        return None
    tags = morphology.possible_tags(token)
    xpos = next((tag for tag in ("VBZ", "VB", "VBD") if tag in tags), None)
    return _as_verb(token, "VBP" if xpos == "VB" and subject else xpos) if xpos else None


def _may_be_a_verb(token: Token) -> bool:
    if token.upos not in ("NOUN", "ADJ", "PROPN") or token.dependent(
        "det", "amod", "case", "nmod:poss"
    ):
        return False
    if token.upos == "PROPN" and token.index and not token.tree.source.isupper():
        return False
    return bool(morphology.verb_lemmas(token.form))


def _as_verb(token: Token, xpos: str) -> Row:
    return token.row._replace(upos="VERB", xpos=xpos, lemma=morphology.lemma_of(token))


def _verb_in_a_series(token: Token) -> Row | None:
    """She lives here, works for us, and is happy: "works" has the form of the verb before it."""
    before, after = token.previous, token.next
    if not (before and after and before.form in (",", "and", "but") and token.xpos == "NNS"):
        return None
    if not token.is_a("conj", "parataxis", "appos") or token.dependent("cop", "compound"):
        return None
    verb = next(filter(grammar.is_predicate, token.ancestors), None)
    finite = grammar.finite_verb(verb) if verb else None
    if verb is None or finite is None or finite.xpos != "VBZ" or not _may_be_a_verb(token):
        return None
    takes_object = after.upos == "DET" or after.xpos == "PRP$"
    series = any(c.index > token.index and grammar.is_predicate(c) for c in verb.dependents("conj"))
    beside_verb = token.parent is verb and grammar.is_verb(verb)
    beside_name = token.parent is not None and grammar.is_name(token.parent) and series
    if takes_object or (
        after.upos == "ADP" and after.form != "of" and (beside_verb or beside_name)
    ):
        return _as_verb(token, "VBZ")._replace(head=verb.index, deprel="conj")
    return None


def _second_command(token: Token) -> Row | None:
    """Open the lid and pour in the rice: only a verb has an oblique or a particle."""
    root = token.tree.root
    if token.xpos != "NN" or not token.is_a("conj") or not grammar.is_command(root):
        return None
    follows_and = token.previous is not None and token.previous.form == "and"
    if follows_and and token.dependent("obl", "compound:prt") and _may_be_a_verb(token):
        return _as_verb(token, "VB")._replace(head=root.index)
    return None


def _as_a_name(token: Token) -> Row | None:
    """A capital inside the sentence, on a word that stands alone: "his brother, Drew,"."""
    if token.is_a("appos") and token.upos == "ADJ" and token.dependent("compound"):
        return token.row._replace(upos="NOUN", xpos="NN")  # "a blood thinner"
    if token.is_a("appos") and token.text.istitle() and token.upos in ("VERB", "ADJ", "X"):
        return (
            None if token.dependent("obj", "aux") else token.row._replace(upos="PROPN", xpos="NNP")
        )
    return None
