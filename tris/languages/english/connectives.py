"""Other ways to open a sentence, for styles that a config asks for."""

from collections.abc import Iterator
from dataclasses import replace

from tris.hypothesis import Decision, Role, Word
from tris.languages.english import grammar, lexicon
from tris.languages.english.setting import Setting
from tris.languages.parts import Part, Wording
from tris.languages.rendering import words_of
from tris.syntax.tree import Token


def varied(part: Part, setting: Setting) -> Part:
    """The part with more wordings; its own stay first."""
    if not setting.options & {"however", "drop-connectives", "drop-frames"}:
        return part
    wordings = list(part.wordings)
    for vary in (_connectives, _frames):
        wordings += [other for wording in wordings[:4] for other in vary(part, wording, setting)]
    host_link = () if "drop-connectives" in setting.options else part.host_link
    return replace(part, wordings=tuple(wordings), host_link=host_link)


def main_wordings(root: Token, options: frozenset[str]) -> tuple[Wording, ...]:
    """With its opening "However" or "And", and if connectives may go, without."""
    wording, first = Wording(grammar.subject_of(root)), root.first_word
    opener = next((t for t in (first, *first.ancestors) if t.parent is root), None)
    if "drop-connectives" not in options or opener is None or opener.index > root.index:
        return (wording,)
    words = [token for token in opener.subtree if token.is_word]
    if len(words) > 3 or not opener.is_a("cc", "advmod", "discourse", "obl", "mark"):
        return (wording,)
    bare = replace(wording, edits=dict.fromkeys((token.index for token in words), ()))
    return wording, _noted(
        bare, "opener=dropped", f"word={words[-1].form}", f"label={opener.udeprel}"
    )


def _noted(wording: Wording, name: str, *cues: str) -> Wording:
    return replace(wording, decisions=(*wording.decisions, Decision(name, cues)))


def _connectives(part: Part, wording: Wording, setting: Setting) -> Iterator[Wording]:
    link = [word for word in wording.before if word.role is Role.LINK]
    rest = tuple(word for word in wording.before if word.role is not Role.LINK)
    cues = (f"word={link[-1].text.lower()}",) if link else ()
    if "however" in setting.options and [word.text.lower() for word in link] == ["but"]:
        opening = (link[0]._replace(text="however"), Word(",", None, Role.LINK))
        yield _noted(
            replace(wording, before=(*opening, *rest)), "link=however", f"rule={part.rule}"
        )
    if "drop-connectives" not in setting.options:
        return
    opener = _opener(part)
    if link or opener:
        edits = {**wording.edits, **dict.fromkeys(opener, ())}
        yield _noted(
            replace(wording, before=rest, edits=edits),
            "link=dropped",
            *cues,
            f"adverb={bool(opener)}",
        )
    if len(link) > 2 and link[-1].token:
        bare = (*words_of([link[-1].token], Role.LINK), *rest)
        yield _noted(replace(wording, before=bare), "link=bare", *cues)


def _opener(part: Part) -> list[int]:
    """The places of a "however" or "so" that opens the part."""
    words: list[Token] = [t for t in part.head.tree[part.span] if t.is_word and not t.is_a("cc")]
    if words and words[0].form in lexicon.SENTENCE_ADVERBS | {"so"}:
        return [words[0].index]
    return []


def _frames(part: Part, wording: Wording, setting: Setting) -> Iterator[Wording]:
    framed = any(word.role is Role.FRAME for word in (*wording.before, *wording.after))
    if "drop-frames" in setting.options and framed:
        before, after = (
            tuple(word for word in words if word.role is not Role.FRAME)
            for words in (wording.before, wording.after)
        )
        bare = replace(wording, before=before, after=after)
        yield _noted(bare, "frame=dropped", f"rule={part.rule}", f"report={bool(setting.frame)}")
