"""Words to text, keeping the source's spacing wherever its words stay together."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from tris.hypothesis import Candidate, Role, Word
from tris.syntax.tree import Token, Tree

_CLINGS_LEFT = frozenset([*",.;:!?)]}%’”।،۔؛؟'", "'s", "’s", "n't", "n’t"])
_CLINGS_RIGHT = frozenset("([{‘“$£€")
_EITHER_WAY = frozenset(['"', "'", "*", "**", "_", "__"])


def render(words: Sequence[Word]) -> str:
    if not words:
        return ""
    return words[0].text + "".join(_gap(a, b) + b.text for a, b in pairwise(words))


def _gap(left: Word, right: Word) -> str:
    a, b = left.token, right.token
    if a and b and b.index == a.index + 1:
        gap = a.tree.source[a.end : b.start]
        if gap or not (_is_respelt(left) or _is_respelt(right)) or not (a.is_word and b.is_word):
            return " " if "\n" in gap or "\r" in gap else gap
    if not b and right.text == "|":  # a danda, as some type it
        return ""
    if b and right.text in _EITHER_WAY:
        return " " if b.next and b.next.is_word and b.next.start == b.end else ""
    if b and right.text == "[":
        return "" if b.previous and b.previous.end == b.start else " "
    if a and left.text in _EITHER_WAY and right.text not in _CLINGS_LEFT:
        return "" if a.next and a.next.start == a.end and a.next.is_word else " "
    return "" if right.text in _CLINGS_LEFT or left.text in _CLINGS_RIGHT else " "


def _is_respelt(word: Word) -> bool:
    return word.token is not None and word.text.lower() != word.token.text.lower()


def words_of(tokens: Iterable[Token], role: Role = Role.OBJECT) -> tuple[Word, ...]:
    return tuple([Word(token.text, token, role) for token in tokens])


def added(text: str, role: Role) -> tuple[Word, ...]:
    return tuple(Word(word, None, role) for word in text.split())


def in_role(words: Iterable[Word], role: Role) -> tuple[Word, ...]:
    return tuple([Word(word.text, word.token, role) for word in words])


def part_text(candidate: Candidate, role: Role) -> str | None:
    """The subject, verb or object as it reads in the sentence."""
    words = [word for word in candidate.words if word.role is role]
    while words and words[-1].text in ",.;:!?।۔؟،":
        words.pop()
    while words and words[0].text in ",;:،":
        words.pop(0)
    return render(words) or None


def source_spans(candidate: Candidate) -> list[tuple[int, int]]:
    """The stretches of the source that the sentence draws on."""
    spans: list[tuple[int, int]] = []
    previous = None
    for token in sorted(set(candidate.tokens), key=lambda token: token.index):
        start = spans.pop()[0] if previous == token.index - 1 else token.start
        spans.append((start, token.end))
        previous = token.index
    return spans


def with_roles(words: Iterable[Word], predicate: Token, verbs: Collection[Token]) -> list[Word]:
    """Mark the clause's own subject and verb. What comes before both is its frame."""
    subject = predicate.dependent("nsubj", "csubj", "expl")
    in_subject = set(subject.subtree) if subject else set()
    marked: list[Word] = []
    opening = True
    for word in words:
        role = word.role
        if role is Role.OBJECT and word.token in verbs:
            role = Role.VERB
        elif role is Role.OBJECT and word.token in in_subject:
            role = Role.SUBJECT
        opening &= role not in (Role.SUBJECT, Role.VERB)
        if opening and role is Role.OBJECT:
            role = Role.FRAME
        marked.append(word if role is word.role else Word(word.text, word.token, role))
    return marked


def object_head(predicate: Token, words: Sequence[Word]) -> Token | None:
    """The predicate itself after a copula; else its closest complement."""
    rest = {word.token for word in words if word.role is Role.OBJECT}
    if predicate in rest:
        return predicate
    for relation in ("obj", "ccomp", "xcomp", "obl", "advmod"):
        for child in predicate.dependents(relation):
            if child in rest:
                return child
    return None


def unchanged(tree: Tree, verbs: Collection[Token]) -> Candidate:
    """The source as it came, which is always a hypothesis."""
    root = tree.root
    words = tuple(with_roles(words_of(tree.tokens), root, verbs))
    subject = root.dependent("nsubj", "csubj", "expl")
    everything = frozenset(range(len(words)))
    return Candidate(
        tree.source, words, "unchanged", subject, root, object_head(root, words), everything
    )
