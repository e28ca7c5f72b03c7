"""An object that two verbs share: कविता लिखकर भेजी, कविता लिखी और भेजी."""

from tris.hypothesis import Role, Word
from tris.languages.hindustani import nouns, verbs
from tris.languages.hindustani.chunks import Chunk
from tris.languages.hindustani.frames import frames
from tris.languages.hindustani.reading import Clause, Reading
from tris.languages.rendering import added

MAX_GAP = 4  # words between the verbs; more might hide an object that the parser missed


def shared_object(earlier: Chunk, later: Clause, reading: Reading) -> tuple[Word, ...]:
    """The earlier verb's object, if the later one wants an object and has none."""
    tables = reading.tables
    phrase = reading.phrase(earlier.head.dependent("obj"))
    if phrase is None or later.chunk.head.dependent("obj", "compound", "ccomp"):
        return ()
    if later.chunk.start - earlier.stop > MAX_GAP:
        return ()
    frame = frames(tables.code).get(verbs.stem_of(later.chunk.verbs[0], tables))
    if not ("obj" in frame.roles if frame else later.transitive):
        return ()
    words = nouns.as_written(phrase, Role.OBJECT)
    if words[0].text == tables.one:
        return (*added(tables.demonstratives[0], Role.OBJECT), *words[1:])
    return words


def agrees_with_it(later: Clause, reading: Reading) -> bool:
    """After ने, a feminine or plural ending can only be the missing object's."""
    between = reading.tree.tokens[later.start : later.chunk.start]
    has_own = any(
        token.parent is later.chunk.head and token.upos == "NOUN" and not token.dependent("case")
        for token in between
    )
    return (
        later.ergative and not has_own and any(verbs.shown_agreement(later.chunk, reading.tables))
    )
