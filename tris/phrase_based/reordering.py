"""Put English words in Hindi's order before translating: by tags, by rules on the tree, or by
rules learnt from alignments."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, groupby
from statistics import fmean

from tris.syntax.tree import Token, Tree

Order = Callable[[Token, list[Token]], list[Token]]
LearntRules = Mapping[str, Sequence[int]]
_NOMINAL = frozenset({"DET", "ADJ", "NUM", "NOUN", "PROPN", "PRON", "SYM"})
_LEAST_COUNT = 3


def shallow(tree: Tree) -> list[Token]:
    """He put the cup on the table. → He the cup the table on put."""
    done: list[Token] = []
    verbs: list[Token] = []
    chunks = [list(run) for _, run in groupby(tree.tokens, _chunk_kind)]
    last_phrase = 0  # where the latest noun phrase begins in `done`
    while chunks:
        chunk = chunks.pop(0)
        kind = _chunk_kind(chunk[0])
        if kind == "preposition" and chunks and _chunk_kind(chunks[0][0]) == "noun":
            follows_noun = chunk[0].previous and _chunk_kind(chunk[0].previous) == "noun"
            at = last_phrase if chunk[0].form == "of" and follows_noun else len(done)
            done[at:at], last_phrase = chunks.pop(0) + chunk, at
        elif kind == "verb":
            if chunk[0].form != "to" and not all(v.upos in ("AUX", "PART") for v in verbs):
                done, verbs = done + verbs, []
            verbs = chunk[::-1] + verbs
        elif kind == "boundary":
            done, verbs = done + verbs + chunk, []
        else:
            last_phrase = len(done)
            done += chunk
    return done + verbs


def _chunk_kind(token: Token) -> str:
    if token.xpos in (".", ",", ":", "WDT", "WP", "WRB") or token.upos == "SCONJ":
        return "boundary"
    if token.upos == "CCONJ":
        return "noun" if token.next and token.next.upos in ("NOUN", "PROPN", "ADJ") else "boundary"
    if token.upos in _NOMINAL or token.xpos in ("POS", "HYPH"):
        return "noun"
    return {"VERB": "verb", "AUX": "verb", "PART": "verb", "ADP": "preposition"}.get(token.upos, "")


def by_dependency(tree: Tree) -> list[Token]:
    return _walk(tree.root, _hindi_order)


def _walk(root: Token, order: Order) -> list[Token]:
    spelt: dict[Token, list[Token]] = {}
    for head in reversed(root.top_down):
        members = order(head, _family(head))
        spelt[head] = [word for m in members for word in ([m] if m is head else spelt.pop(m))]
    last = root.tree.tokens[-1]
    return sorted(spelt[root], key=lambda token: token is last and not last.is_word)


def _family(head: Token) -> list[Token]:
    return sorted([head, *head.children], key=lambda token: token.index)


def _hindi_order(head: Token, family: list[Token]) -> list[Token]:
    """Modifiers before their head; auxiliaries and postpositions after it; finite clauses last."""
    is_clause = head.upos in ("VERB", "AUX") or head.dependent("cop") is not None
    keys: dict[Token, tuple[int, int]] = {}
    for at, member in reversed(list(enumerate(family))):
        keys[member] = _slot(member, head, is_clause)
        if member.is_a("punct") and member.index > head.index and member is not head:
            following = family[at + 1] if at + 1 < len(family) else None
            keys[member] = max(keys[following], (12, 0)) if following else (13, 0)
            keys[member] = (keys[member][0], member.index)
    return sorted(family, key=keys.__getitem__)


def _slot(member: Token, head: Token, is_clause: bool) -> tuple[int, int]:
    forwards, backwards = member.index, -member.index
    if member is head:
        return 7, forwards
    if member.is_a("aux", "cop"):
        return 9, backwards
    if member.is_a("case") or (member.is_a("mark") and not _is_finite(head)):
        return 11, forwards
    if is_clause and member.lemma == "not":
        return 8 if head.dependent("cop") else 6, forwards
    if member.index < head.index:
        opens = member.is_a("cc", "mark", "punct", "nsubj", "csubj", "expl", "advcl")
        is_attribute = not is_clause or member.is_a("det", "amod", "compound", "nummod", "nmod")
        if opens or (is_clause and not is_attribute and not member.is_a("advmod", "obj")):
            return 0, forwards
        return (5, forwards) if is_attribute or forwards + 1 == head.index else (0, forwards)
    if member.is_a("nsubj"):
        return 0, forwards
    if member.is_a("advcl", "acl") and not _is_finite(member):
        return 1, backwards
    if member.is_a("obl", "nmod", "advmod"):
        return 2, backwards
    if member.is_a("iobj", "obj", "xcomp"):
        return 3, forwards
    if member.is_a("flat", "fixed", "compound", "nummod", "goeswith"):
        return 7, forwards
    return (10 if member.is_a("conj", "appos") and not is_clause else 12), forwards


def _is_finite(head: Token) -> bool:
    return any(
        v.xpos in ("VBD", "VBZ", "VBP", "MD") for v in (head, *head.dependents("aux", "cop"))
    )


def _tags(head: Token, family: list[Token]) -> list[str]:
    return [f"[{member.upos}]" if member is head else member.udeprel for member in family]


def learn_rules(aligned: Iterable[tuple[Tree, Mapping[int, Sequence[int]]]]) -> LearntRules:
    """The commonest order of each pattern of a head and its children, and of each pair in one.

    Each tree comes with its tokens' places in the translation.
    """
    seen: dict[str, Counter[tuple[int, ...]]] = defaultdict(Counter)
    for tree, places in aligned:
        for head in filter(lambda token: token.children, tree.tokens):
            family = _family(head)
            tags, centres = _tags(head, family), {}
            for at, member in enumerate(family):
                words = [member] if member is head else member.subtree
                if found := [place for word in words for place in places.get(word.index, ())]:
                    centres[at] = fmean(found)
            if len(centres) == len(family):
                seen[" ".join(tags)][tuple(sorted(centres, key=centres.__getitem__))] += 1
            for a, b in combinations(centres, 2):
                if centres[a] != centres[b]:
                    order = (0, 1) if centres[a] < centres[b] else (1, 0)
                    seen[_pair(head, tags[a], tags[b])][order] += 1
    return {
        pattern: orders.most_common(1)[0][0]
        for pattern, orders in sorted(seen.items())
        if orders.most_common(1)[0][1] >= _LEAST_COUNT
    }


def _pair(head: Token, first: str, second: str) -> str:
    return f"{head.upos}: {first} {second}"


def by_learnt_rules(tree: Tree, rules: LearntRules) -> list[Token]:
    """In a pattern that was not seen often enough, each pair votes on its own order."""

    def order(head: Token, family: list[Token]) -> list[Token]:
        tags = _tags(head, family)
        if known := rules.get(" ".join(tags)):
            return [family[at] for at in known]
        preceded_by = [0] * len(family)
        for a, b in combinations(range(len(family)), 2):
            swaps = rules.get(_pair(head, tags[a], tags[b]), (0, 1))[0]
            preceded_by[a if swaps else b] += 1
        return [family[at] for at in sorted(range(len(family)), key=preceded_by.__getitem__)]

    return _walk(tree.root, order)
