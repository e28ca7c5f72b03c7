"""A trained phrase-based model: a folder of Thot's files, described by phrase-model.json."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from tris.config import Section
from tris.errors import InputError
from tris.files import read_text
from tris.phrase_based import engine, sources, unknown_words
from tris.phrase_based.config import PhraseConfig
from tris.phrase_based.engine import Engine, Translation
from tris.phrase_based.tokens import Tokens, detokenise, lowered
from tris.results import Feature, Result, Sentence, Simplification
from tris.syntax.sentences import split_sentences

DESCRIPTION = "phrase-model.json"
NAMES = "names"
MAX_N = 1000


class Description(Section):
    """`sizes` are those of the engine's files, which would crash it if they were cut short."""

    format_version: Literal[1]
    config: PhraseConfig
    source_lang: str | None
    weights: tuple[float, ...] = Field(min_length=8, max_length=8)
    versions: dict[str, str]
    data: str
    dropped: dict[str, int]
    sizes: dict[str, int]
    has_transliterator: bool
    reordering_rules: dict[str, tuple[int, ...]]
    vocabulary: dict[str, int]


class PhraseModel:
    def __init__(
        self, folder: str | Path, transliterate: bool | None = None, lemmas: bool | None = None
    ) -> None:
        """The two switches are those of the model's config unless given."""
        engine.require()
        self.folder = Path(folder)
        self.description = about = _described(self.folder)
        self.transliterate = about.config.transliterate if transliterate is None else transliterate
        self.lemmas = about.config.lemmas if lemmas is None else lemmas
        if self.lemmas and about.source_lang != "en":
            raise InputError(f"{folder}: lemmas are for English sources only.")
        if self.transliterate and not about.has_transliterator:
            raise InputError(f"{folder}: it cannot transliterate: its data had too few names.")

    @cached_property
    def _engine(self) -> Engine:
        about = self.description
        return Engine(self.folder, about.weights, about.config.distortion_limit)

    @cached_property
    def _speller(self) -> Engine:
        return Engine(self.folder / NAMES, unknown_words.SPELLING_WEIGHTS)

    def apply(self, texts: Sequence[str], n: int = 1) -> list[Result]:
        """A result for each text, with up to n distinct outputs."""
        if not 1 <= n <= MAX_N:
            raise InputError(f"k must be from 1 to {MAX_N}, not {n}.")
        about = self.description
        ready = sources.prepared(texts, about.config.reorder, about.reordering_rules)
        return [self._result(text, tokens, n) for text, tokens in zip(texts, ready, strict=True)]

    def _result(self, text: str, tokens: Tokens, n: int) -> Result:
        if not tokens:
            return Result.passed_through(text, "empty")
        if len(tokens) > engine.MAX_TOKENS:
            return Result.passed_through(text, f"too long: over {engine.MAX_TOKENS} tokens")
        vocabulary, shown, unknown = self.description.vocabulary, [], {}
        for token, word in zip(tokens, lowered(tokens), strict=True):
            is_plain = token.islower() or token is tokens[0]
            if word not in vocabulary and self.lemmas and is_plain:
                word = unknown_words.known_form(word, vocabulary)
            if word not in vocabulary:
                is_name = self.transliterate and unknown_words.is_name(token)
                unknown[word] = (
                    unknown_words.transliterated(token, self._speller) if is_name else token
                )
            shown.append(word)
        outputs: dict[str, Translation] = {}
        for found in self._engine.translate(tuple(shown), max(2, 3 * n)):
            outputs.setdefault(detokenise([unknown.get(t, t) for t in found.tokens]), found)
        if not outputs:
            return Result.passed_through(text, "the decoder found nothing")
        return Result(
            text, self._hypotheses(list(outputs.items())[:n]), self.description.source_lang
        )

    def _hypotheses(self, found: list[tuple[str, Translation]]) -> tuple[Simplification, ...]:
        from scipy.special import softmax

        probabilities = softmax([translation.score for _, translation in found]).tolist()
        return tuple(
            Simplification(
                rank,
                translation.score,
                probability,
                text,
                tuple(
                    Sentence(part, rule="phrase-based") for part in split_sentences(text) or [text]
                ),
                dict(
                    zip(
                        engine.FEATURES,
                        map(Feature, translation.features, self.description.weights),
                        strict=True,
                    )
                ),
            )
            for rank, ((text, translation), probability) in enumerate(
                zip(found, probabilities, strict=True), 1
            )
        )


def _described(folder: Path) -> Description:
    file = folder / DESCRIPTION
    if not file.is_file():
        raise InputError(f"{folder}: not a phrase model: it has no {DESCRIPTION}.")
    try:
        about = Description.checked(json.loads(read_text(file)), f"{file}: damaged model")
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: damaged model: {error.msg}.") from error
    for name, size in about.sizes.items():
        if not (folder / name).is_file() or (folder / name).stat().st_size != size:
            raise InputError(f"{folder}: damaged model: {name} is missing or changed.")
    return about
