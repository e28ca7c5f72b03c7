"""Runs of the systems that rewrite words: phrase-based models and lexicons."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import portalocker

from tris import phrase_based
from tris.files import make_folder, read_text
from tris.formats.examples import Example, digest
from tris.formats.lexicon import Lexicon
from tris.model import Model
from tris.phrase_based import PhraseConfig, PhraseModel, extract_lexicon, train_phrase_model
from tris.simplifier import Simplifier
from tris.syntax.cache import cache_folder

_NOT_IN_TRAINING = ("model", "extraction")
_AT_USE = {"transliterate": False, "lemmas": False}


@dataclass(frozen=True)
class PhraseJob:
    """A phrase model, kept in the cache, so that every system and experiment trains it once."""

    config: PhraseConfig
    train: Sequence[Example]
    dev: Sequence[Example] | None

    @property
    def key(self) -> str:
        settings = self.config.model_copy(update=_AT_USE).model_dump()
        settings |= {name: bool(settings[name]) for name in ("dictionary", "imitate", "lm_text")}
        found = hashlib.sha256(
            repr((settings, digest(self.train), digest(self.dev or ()))).encode()
        )
        code = sorted(Path(phrase_based.__file__).parent.glob("*.py"))
        for file in self.config.files + [str(f) for f in code if f.stem not in _NOT_IN_TRAINING]:
            found.update(read_text(file).encode())
        return found.hexdigest()[:20]

    def trained(self) -> Path:
        folder = make_folder(cache_folder() / "phrase") / self.key
        with folder.with_suffix(".lock").open("w") as lock:
            portalocker.lock(lock, portalocker.LOCK_EX)  # wait for a worker that is at it already
            if not folder.exists():
                config = self.config.model_copy(update=_AT_USE)
                train_phrase_model(self.train, folder, config, self.dev)
        return folder


@dataclass(frozen=True)
class RewriteRun:
    """`steps` are applied in turn, each to the sentences that the one before made."""

    steps: Sequence[Model | PhraseJob | Lexicon]
    test: Sequence[Example]
    parser: str

    def identity(self) -> object:
        steps = [(s.key, s.config) if isinstance(s, PhraseJob) else s for s in self.steps]
        return steps, digest(self.test)

    def execute(self) -> dict[str, Any]:
        outputs = [[example.source] for example in self.test]
        for step in self.steps:
            done = iter(self._applied(step, [text for output in outputs for text in output]))
            outputs = [[text for _ in output for text in next(done)] for output in outputs]
        return {
            "outputs": [[output] for output in outputs],
            "causes": [""] * len(outputs),
            "failed": [],
            "rounds": [],
            "model": None,
        }

    def _applied(self, step: Model | PhraseJob | Lexicon, texts: list[str]) -> list[list[str]]:
        if isinstance(step, Lexicon):
            return [[step.rewrite(text)[0]] for text in texts]
        if isinstance(step, PhraseJob):
            model = PhraseModel(step.trained(), step.config.transliterate, step.config.lemmas)
            return [result.best.texts for result in model.apply(texts)]
        simplifier = Simplifier([step], self.parser, cache=True)
        return [result.best.texts for result in simplifier.simplify_many(texts)]


def learnt_lexicon(examples: Sequence[Example]) -> Lexicon:
    return Lexicon.of((entry.complex, entry.simple) for entry in extract_lexicon(examples))
