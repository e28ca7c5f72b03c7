"""Moses' n-best format: `number ||| text ||| name= value … ||| score`, numbered from 0."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from tris.errors import InputError
from tris.files import name_of, read_lines
from tris.formats.examples import sentences_of
from tris.results import Result

_ESCAPES = (("&", "&amp;"), ("|", "&#124;"))


def nbest_lines(number: int, result: Result) -> Iterator[str]:
    for hypothesis in result.hypotheses:
        text = " ".join(hypothesis.text.split())
        for plain, escaped in _ESCAPES:
            text = text.replace(plain, escaped)
        features = (hypothesis.features or {}).items()
        values = " ".join(f"{quote(name, safe=':&+,')}= {f.value:.6g}" for name, f in features)
        yield f"{number} ||| {text} ||| {values} ||| {hypothesis.score:.6g}\n"


def read_nbest(path: str | Path, sources: int) -> list[tuple[tuple[str, ...], ...]]:
    """Each source's candidates, as sentences. The file's own features and scores are not used."""
    lists: list[list[tuple[str, ...]]] = [[] for _ in range(sources)]
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        place = f"{name_of(path)}, line {number}"
        source, *fields = (field.strip() for field in line.split("|||"))
        if not fields or not source.isdecimal():
            raise InputError(f"{place}: expected `number ||| text`, as in a Moses n-best list.")
        if int(source) >= sources:
            raise InputError(f"{place}: source {source}, but there are {sources}, numbered from 0.")
        text = fields[0]
        for plain, escaped in reversed(_ESCAPES):
            text = text.replace(escaped, plain)
        if sentences := sentences_of(text) or (text,) * bool(text):
            lists[int(source)].append(sentences)
    return [tuple(dict.fromkeys(candidates)) for candidates in lists]
