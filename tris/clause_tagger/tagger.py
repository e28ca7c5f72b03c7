"""A trained clause tagger. Its file is a zip of CRFsuite models and a description."""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tris.clause_spans import ClauseSpan, in_characters
from tris.clause_tagger import brackets
from tris.clause_tagger.observations import Sentence, clause_features, with_starts, word_features
from tris.errors import InputError
from tris.files import SHIPPED, write_bytes
from tris.syntax.tree import Tree

FORMAT_VERSION = 1
Clause = tuple[int, int, str]
_LIKELY = 0.38  # under a half, since a start's probability is often spread over several words
_PARTS = ({"merged", "types"}, {"starts", "ends", "types"})


def crfsuite() -> Any:
    try:
        import pycrfsuite
    except ImportError as error:
        raise InputError(
            "The CRF tagger needs python-crfsuite. In the TriS checkout, run: pip install '.[crf]'"
        ) from error
    return pycrfsuite


class ClauseTagger:
    def __init__(self, models: Mapping[str, bytes]) -> None:
        self.models = models  # CRFsuite reads them in place
        self._taggers = {name: crfsuite().Tagger() for name in models}
        for name, tagger in self._taggers.items():
            tagger.open_inmemory(models[name])

    @classmethod
    def load(cls, path: str | Path) -> "ClauseTagger":
        crfsuite()
        try:
            with zipfile.ZipFile(path) as archive:
                about = json.loads(archive.read("tagger.json"))
                if about["format_version"] != FORMAT_VERSION or set(about["models"]) not in _PARTS:
                    raise InputError(f"{path}: a tagger of a later format. Upgrade TriS.")
                return cls({name: archive.read(name) for name in about["models"]})
        except OSError as error:
            raise InputError(f"{path}: cannot read it: {error.strerror}.") from error
        except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, json.JSONDecodeError) as error:
            raise InputError(f"{path}: not a clause tagger, or a damaged one.") from error

    def save(self, path: str | Path) -> None:
        about = json.dumps({"format_version": FORMAT_VERSION, "models": list(self.models)})
        with write_bytes(path) as file, zipfile.ZipFile(file, "w") as archive:
            for name, content in {"tagger.json": about.encode(), **self.models}.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

    def boundaries(self, sentence: Sentence) -> list[brackets.Span]:
        rows = word_features(sentence)
        if "merged" in self._taggers:
            starts, ends = _likely_counts(self._taggers["merged"], rows)
        else:
            (starts,) = _likely_counts(self._taggers["starts"], rows)
            (ends,) = _likely_counts(self._taggers["ends"], with_starts(rows, sentence, starts))
        return brackets.balanced(starts, ends, sentence)

    def tag(self, sentence: Sentence) -> list[Clause]:
        """Each clause's first and last token, and its type."""
        spans = self.boundaries(sentence)
        types = self._taggers["types"].tag(list(span_features(sentence, spans))) if spans else []
        return [(*span, kind) for span, kind in zip(spans, types, strict=True)]

    def __call__(self, tree: Tree) -> list[ClauseSpan]:
        """It reads only the tree's words and tags."""
        return in_characters(self.tag(Sentence.of(tree)), tree)


def _likely_counts(tagger: Any, rows: list[list[str]]) -> list[list[int]]:
    """For each digit of the tags, the number of brackets that each word is likely to have."""
    tags = tagger.labels()
    tagger.set(rows)
    marginals = [{tag: tagger.marginal(tag, at) for tag in tags} for at in range(len(rows))]
    return [
        [
            sum(
                sum(p for tag, p in word.items() if int(tag[digit]) >= count) > _LIKELY
                for count in range(1, brackets.MOST + 1)
            )
            for word in marginals
        ]
        for digit in range(len(tags[0]))
    ]


def span_features(sentence: Sentence, spans: Sequence[brackets.Span]) -> Iterator[list[str]]:
    for rank, (first, last) in enumerate(spans):
        depth = sum(a <= first and last <= b for a, b in spans[:rank])
        yield clause_features(sentence, first, last, depth, rank)


@cache
def shipped_tagger(lang: str) -> ClauseTagger:
    return ClauseTagger.load(SHIPPED / lang / "clauses.crf")
