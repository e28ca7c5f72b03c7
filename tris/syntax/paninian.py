"""Turn a Paninian dependency tree into the shape of Universal Dependencies."""

from dataclasses import dataclass, field

_UPOS = {
    "NN": "NOUN", "NNP": "PROPN", "NST": "NOUN", "PRP": "PRON", "DEM": "DET", "VM": "VERB",
    "VAUX": "AUX", "JJ": "ADJ", "RB": "ADV", "INTF": "ADV", "PSP": "ADP", "RP": "PART",
    "NEG": "PART", "CC": "CCONJ", "WQ": "PRON", "QF": "DET", "QC": "NUM", "QO": "ADJ",
    "SYM": "PUNCT", "INJ": "INTJ",
}  # fmt: skip
_RELATIONS = {
    "k1": "nsubj", "pk1": "nsubj", "k4a": "nsubj", "k2": "obj", "k4": "iobj", "k1s": "xcomp",
    "k2s": "xcomp", "pof": "compound", "pof__cn": "compound", "nmod__relc": "acl:relcl",
    "rbmod__relc": "acl:relcl", "jjmod__relc": "acl:relcl", "nmod__adj": "amod", "rsym": "punct",
    "lwg__psp": "case", "lwg__neg": "advmod", "lwg__vaux": "aux", "lwg__vaux_cont": "aux",
    "adv": "advmod", "sent-adv": "advmod", "jjmod__intf": "advmod", "rad": "vocative",
}  # fmt: skip


@dataclass(eq=False)
class Node:
    """A word, or a NULL node that stands for a missing one."""

    form: str
    tag: str
    lemma: str = ""
    feats: str = ""
    relation: str = ""
    parent: "Node | None" = None
    upos: str = field(init=False)

    def __post_init__(self) -> None:
        self.upos = _UPOS.get(self.tag) or _UPOS.get(self.tag[:-1], "X")  # NNC is part of an NN

    @property
    def is_null(self) -> bool:
        return self.form == "NULL"


def to_universal(nodes: list[Node]) -> list[Node]:
    """The real words, with one root. Conjunctions and NULL nodes hand their place to a child."""
    _break_cycles(nodes)
    for node in sorted(nodes, key=_depth, reverse=True):
        children = [other for other in nodes if other.parent is node]
        conjuncts = [child for child in children if child.relation == "ccof" and not child.is_null]
        if conjuncts or node.is_null:
            _demote(node, conjuncts, [child for child in children if not child.is_null], nodes)
    words = [node for node in nodes if not node.is_null]
    roots = [word for word in words if word.parent is None or word.parent.is_null]
    root = next((word for word in roots if word.upos == "VERB"), roots[0]) if roots else None
    for word in words:
        if word in roots:
            word.parent, word.relation = (None, "root") if word is root else (root, "dep")
        word.relation = _universal(word, words)
    return words


def _depth(node: Node) -> int:
    return 1 + _depth(node.parent) if node.parent else 0


def _break_cycles(nodes: list[Node]) -> None:
    for node in nodes:
        seen = {node}
        while node.parent and node.parent not in seen:
            seen.add(node := node.parent)
        node.parent = None


def _demote(node: Node, conjuncts: list[Node], children: list[Node], nodes: list[Node]) -> None:
    heirs = conjuncts or sorted(children, key=lambda c: (c.relation != "k1s", c.upos == "PUNCT"))
    if not heirs:
        return
    heir, place = heirs[0], nodes.index(node)
    for child in children:
        child.parent = heir
    for conjunct in conjuncts[1:]:
        conjunct.relation = "conj"
    subordinates = len(conjuncts) == 1 and node.parent is not None and not node.is_null
    heir.parent, heir.relation = node.parent, node.relation
    node.parent = next((c for c in conjuncts if nodes.index(c) > place), (conjuncts or heirs)[-1])
    node.relation = "mark" if subordinates else "cc"
    if subordinates:
        node.upos = "SCONJ"


def _universal(word: Node, words: list[Node]) -> str:
    relation, parent = word.relation, word.parent
    if relation in ("root", "conj", "cc", "mark"):
        return relation
    if word.upos == "PUNCT":
        return "punct"
    is_clause, on_verb = word.upos == "VERB", parent is not None and parent.upos == "VERB"
    if is_clause and relation in ("k1", "k2", "k1s", "k2s", "rs"):
        marked = any(other.parent is word and other.upos == "SCONJ" for other in words)
        if marked or relation == "rs":
            return "ccomp" if on_verb else "acl"
    if relation == "lwg__psp" and on_verb:
        return "mark"
    if relation in _RELATIONS and not (is_clause and _RELATIONS[relation] == "advmod"):
        return _RELATIONS[relation]
    if relation.startswith("lwg") or relation in ("dep", "fragof", ""):
        return "dep"
    if is_clause:
        return "advcl" if on_verb else "acl"
    return "obl" if on_verb and not relation.startswith("r6") else "nmod"
