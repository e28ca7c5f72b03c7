"""What the CRF sees of a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from tris.syntax.tree import Tree

WINDOW = 4
_VERBAL = ("VERB", "AUX")
_CHUNKS = dict.fromkeys(("DET", "ADJ", "NUM", "NOUN", "PROPN", "PRON", "ADP"), "NP")
_CHUNKS |= dict.fromkeys(_VERBAL, "VG")


class Sentence(NamedTuple):
    forms: Sequence[str]
    upos: Sequence[str]
    xpos: Sequence[str]

    @classmethod
    def of(cls, tree: Tree) -> "Sentence":
        tokens = tree.tokens
        return cls([t.form for t in tokens], [t.upos for t in tokens], [t.xpos for t in tokens])

    def is_word(self, at: int) -> bool:
        return any(map(str.isalnum, self.forms[at]))


def chunk_tags(upos: Sequence[str]) -> list[str]:
    """Runs of nominal or verbal tags, so that any language has chunks. An adposition parts them."""
    tags = []
    for at, tag in enumerate(upos):
        kind, before = _CHUNKS.get(tag, tag), upos[at - 1] if at else ""
        parted = before == "PRON" or (before == "ADP" and tag != "ADP")
        tags.append(f"{'I' if _CHUNKS.get(before) == kind and not parted else 'B'}-{kind}")
    return tags


def word_features(sentence: Sentence) -> list[list[str]]:
    """Words, suffixes, tags and chunks in a window, and the landmarks beyond it."""
    size, edge = len(sentence.forms), ["<edge>"] * WINDOW
    forms, upos, xpos, chunks = (
        [*edge, *column, *edge] for column in (*sentence, chunk_tags(sentence.upos))
    )
    marks = [_landmark(sentence, at) for at in range(size)]
    before, after = _outlook(marks), _outlook(marks[::-1])[::-1]
    towards, rows = _towards_the_verb(sentence, marks), []
    for at, place in enumerate(range(WINDOW, WINDOW + size)):
        row = ["bias"]
        for offset in range(-WINDOW, WINDOW + 1):
            near = place + offset
            row += [f"w{offset}={forms[near]}", f"s{offset}={forms[near][-2:]}"]
            row += [f"t{offset}={upos[near]}/{xpos[near]}", f"c{offset}={chunks[near]}"]
        row += [f"tt{o}={'|'.join(xpos[place + o : place + o + 2])}" for o in (-2, -1, 0, 1)]
        row += [f"uuu{o}={'|'.join(upos[place + o : place + o + 3])}" for o in (-2, -1, 0)]
        row += [f"wt{o}={forms[place + o]}|{upos[place + o + 1]}" for o in (-1, 0, 1)]
        row += [f"tw{o}={xpos[place + o]}|{forms[place + o + 1]}" for o in (-2, -1, 0)]
        left, right = (marks[at + o] if 0 <= at + o < size else "<edge>" for o in (-1, 1))
        for name, (near_mark, far_mark, verbs) in (("<", before[at]), (">", after[at])):
            row += [f"{name}{near_mark}", f"{name}{near_mark}|{far_mark}|{upos[place]}"]
            row += [f"{name}v{verbs}|{upos[place]}", f"{name}l{left}|{near_mark}|{far_mark}"]
            row += [f"{name}r{right}|{near_mark}|{far_mark}"]
        row.append(f"<>{before[at][0]}|{before[at][1]}|{after[at][0]}")
        rows.append(row + towards[at])
    return rows


def _towards_the_verb(sentence: Sentence, marks: Sequence[str]) -> list[list[str]]:
    """Whether a phrase is the next verb's depends on that verb and on the phrases in between."""
    forms, upos = sentence.forms, sentence.upos
    rows: list[list[str]] = []
    verb = kind = following = host = "<edge>"
    cases: list[str] = []
    distance = beyond = 0
    for at in reversed(range(len(forms))):
        if marks[at].startswith("V:"):
            following = "".join(forms[at + 1 : at + 2])
            kind, beyond, cases = f"{forms[at][-2:]}|{marks[at]}", min(distance, 4), []
        if upos[at] in _VERBAL:
            verb, host, distance = forms[at], forms[at - 1] if at else "<edge>", 0
        else:
            distance += 1
        if upos[at] == "ADP":
            cases = [forms[at], *cases[:2]]
        left = forms[at - 1] if at and upos[at - 1] == "ADP" else "".join(upos[at - 1 : at])
        near, between = min(distance, 6), "|".join(cases)
        rows.append(
            [
                f"to={left}|{kind}",
                f"to={left}|{kind}|{near}",
                f"to={left}|{kind}|{following}",
                f"to={left}|{kind}|beyond{beyond}",
                f"to={left}|{marks[at - 1][:2]}|{following}|{upos[at]}",
                f"verb={left}|{verb}",
                f"host={left}|{host}",
                f"cases={left}|{between}",
                f"cases={left}|{kind}|{len(cases)}",
                f"own={''.join(cases[:1])}|{kind}|{len(cases)}",
            ]
        )
    return rows[::-1]


def _landmark(sentence: Sentence, at: int) -> str:
    """The end of a verb group, a conjunction or a mark of punctuation."""
    upos = sentence.upos
    if upos[at] in _VERBAL and "".join(upos[at + 1 : at + 2]) not in _VERBAL:
        following = "+ADP" if "".join(upos[at + 1 : at + 2]) == "ADP" else ""
        return f"V:{sentence.xpos[at]}{following}"
    is_relative = sentence.xpos[at].startswith("W")
    return sentence.forms[at] if upos[at] in ("SCONJ", "CCONJ", "PUNCT") or is_relative else ""


def _outlook(marks: Sequence[str]) -> list[tuple[str, str, int]]:
    """For each word, the two landmarks before it, and how many verbs (up to 3) came before."""
    found, near, far, verbs = [], "<edge>", "<edge>", 0
    for mark in marks:
        found.append((near, far, min(verbs, 3)))
        if mark:
            near, far, verbs = mark, near, verbs + mark.startswith("V:")
    return found


def with_starts(
    rows: list[list[str]], sentence: Sentence, starts: Sequence[int]
) -> list[list[str]]:
    """The second step also sees where the first put the starts."""
    added, verbs, opened = [], 0, 0
    for at, row in enumerate(rows):
        if starts[at]:
            verbs, opened = 0, opened + starts[at]
        verbs += _landmark(sentence, at).startswith("V:")
        ahead = "".join(str(count) for count in starts[at + 1 : at + 4])
        later = min(sum(starts[at + 1 :]), 2)
        own = [
            f"here={starts[at]}",
            f"ahead={ahead}|{min(verbs, 2)}",
            f"ahead={ahead}|{sentence.upos[at]}",
        ]
        own += [f"open={min(opened, 4)}|{later}|{_landmark(sentence, min(at + 1, len(rows) - 1))}"]
        added.append(row + own)
    return added


def clause_features(sentence: Sentence, first: int, last: int, depth: int, rank: int) -> list[str]:
    """What tells a clause's type: its edges, its verbs, and its place among the others."""
    size, row = len(sentence.forms), ["bias", f"depth={min(depth, 2)}", f"rank={min(rank, 2)}"]
    near = {
        "-2": first - 2,
        "-1": first - 1,
        "0": first,
        "1": first + 1,
        "z-1": last - 1,
        "z": last,
        "z+1": last + 1,
        "z+2": last + 2,
    }
    for name, at in near.items():
        if 0 <= at < size:
            row += [
                f"w{name}={sentence.forms[at]}",
                f"t{name}={sentence.upos[at]}/{sentence.xpos[at]}",
            ]
            row += [f"s{name}={sentence.forms[at][-2:]}"]
        else:
            row.append(f"edge{name}")
    verbs = [at for at in range(first, last + 1) if sentence.upos[at] in _VERBAL]
    for name, at in zip(("first", "last"), verbs[:1] + verbs[-1:], strict=False):
        row += [f"{name}={sentence.xpos[at]}", f"{name}-suffix={sentence.forms[at][-2:]}"]
    row += [f"opens={sentence.forms[at]}" for at in range(first, min(first + 4, last + 1))]
    earlier = any(tag in _VERBAL for tag in sentence.upos[:first])
    later = any(tag in _VERBAL for tag in sentence.upos[last + 1 :])
    return [*row, f"verbs-around={earlier}|{later}|{min(depth, 1)}"]
