"""Train a phrase-based model: clean, reorder, align, extract, tune."""

import logging
import random
import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from tris import __version__
from tris.errors import InputError
from tris.files import make_folder, read_lines, write_text
from tris.formats.examples import Example, digest
from tris.languages.detection import detect
from tris.phrase_based import engine, extra_data, sources, unknown_words
from tris.phrase_based.cleaning import clean
from tris.phrase_based.config import PhraseConfig
from tris.phrase_based.model import DESCRIPTION, NAMES, Description, PhraseModel
from tris.phrase_based.tokens import Pair, Tokens, TrueCaser, lowered, tokenise
from tris.phrase_based.tuning import tune

log = logging.getLogger(__name__)


def train_phrase_model(
    examples: Sequence[Example],
    folder: str | Path,
    config: PhraseConfig | None = None,
    dev: Sequence[Example] | None = None,
) -> PhraseModel:
    """Without `dev`, it tunes on a seeded tenth. The folder appears whole or not at all."""
    engine.require()
    folder, config = Path(folder).resolve(), config or PhraseConfig()
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder} exists. Give a new or empty folder.")
    if dev is None:
        examples, dev = _parted(examples, config)
    with tempfile.TemporaryDirectory(dir=make_folder(folder.parent), prefix=".tris-") as scratch:
        draft = make_folder(Path(scratch, "model"))
        _Recipe(config, draft, Path(scratch)).run(examples, dev[: config.tuning_sentences])
        draft.replace(folder)
    return PhraseModel(folder, transliterate=False, lemmas=False)


def _parted(
    examples: Sequence[Example], config: PhraseConfig
) -> tuple[list[Example], list[Example]]:
    distinct = sorted({example.source for example in examples})
    size = min(len(distinct) // 10, config.tuning_sentences) if config.tuning_rounds else 0
    held = set(random.Random(config.seed).sample(distinct, size))
    return [e for e in examples if e.source not in held], [e for e in examples if e.source in held]


def _main_language(texts: Iterable[str]) -> str | None:
    return Counter(map(detect, texts)).most_common(1)[0][0]


class _Recipe:
    def __init__(self, config: PhraseConfig, folder: Path, scratch: Path) -> None:
        self.config, self.folder, self.scratch = config, folder, scratch

    def run(self, examples: Sequence[Example], dev: Sequence[Example]) -> None:
        config, folder = self.config, self.folder
        texts, dropped = self._cleaned(examples)
        source_lang, target_lang = map(_main_language, zip(*texts[:500], strict=True))
        if source_lang != "en" and (config.reorder != "none" or config.lemmas):
            raise InputError("Reordering and lemmas are for English sources only.")
        extra_text = [tokenise(line) for file in config.lm_text for line in read_lines(file)]
        words = (
            list(extra_data.dictionary_pairs(config.dictionary, config.verb_forms))
            if config.dictionary
            else []
        )
        rules = {}
        if config.reorder == "learnt":
            rules = dict(sources.learn_reordering(texts, config.symmetrisation, self.scratch))

        def prepared(texts: Iterable[str]) -> list[Tokens]:
            return sources.prepared(list(texts), config.reorder, rules, cache=True)

        targets = [tokenise(target) for _, target in texts]
        truecase = TrueCaser(targets)
        cased = list(
            zip(prepared(source for source, _ in texts), map(truecase, targets), strict=True)
        )
        cased = [
            pair
            for pair in cased
            if 0 < min(map(len, pair)) <= max(map(len, pair)) <= engine.MAX_TOKENS
        ]
        if not cased:
            raise InputError(f"Every pair is over {engine.MAX_TOKENS} tokens.")
        pairs = [(lowered(source), target) for source, target in cased]
        pairs += dict.fromkeys((lowered(tokenise(a)), tokenise(b)) for a, b in words)
        if source_lang == target_lang:
            pairs += _copies(cased)
        log.info("Aligning %d pairs.", len(pairs))
        links = engine.align(pairs, config.symmetrisation, folder)
        engine.extract_phrases(pairs, links, folder)
        tuning = [
            (lowered(source), [truecase(tokenise(" ".join(r))) for r in example.references])
            for source, example in zip(prepared(e.source for e in dev), dev, strict=True)
            if 0 < len(source) <= engine.MAX_TOKENS
        ]
        engine.train_language_model(
            [target for _, target in cased] + [truecase(text) for text in extra_text if text],
            folder,
        )
        decoder = engine.Engine(folder, engine.FIRST_WEIGHTS, config.distortion_limit)
        weights = tune(decoder, tuning, config.tuning_rounds, config.seed)
        names = (
            unknown_words.mined_names(cased, links[: len(cased)])
            if source_lang != target_lang
            else []
        )
        has_transliterator = unknown_words.train_transliterator(names, folder / NAMES)
        known = engine.translatable_words(folder)
        files = sorted(file for file in folder.rglob("*") if file.is_file())
        description = Description(
            format_version=1,
            config=config,
            source_lang=source_lang,
            weights=weights,
            versions={"tris": __version__, "sil-thot": version("sil-thot")},
            data=digest(examples),
            dropped=dropped,
            sizes={file.relative_to(folder).as_posix(): file.stat().st_size for file in files},
            has_transliterator=has_transliterator,
            reordering_rules={pattern: tuple(order) for pattern, order in rules.items()},
            vocabulary=Counter(word for source, _ in pairs for word in source if word in known),
        )
        write_text(folder / DESCRIPTION, description.model_dump_json(indent=1) + "\n")

    def _cleaned(self, examples: Sequence[Example]) -> tuple[list[tuple[str, str]], Counter[str]]:
        given = [(e.source, " ".join(reference)) for e in examples for reference in e.references]
        if self.config.imitate:
            given += extra_data.rule_pairs(self.config.imitate)
        kept, dropped = clean(given)
        reasons = ", ".join(f"{count} {reason}" for reason, count in dropped.items())
        log.info("Kept %d of %d pairs. Dropped: %s.", len(kept), len(given), reasons)
        if not kept:
            raise InputError(f"No pair is left to train on. Dropped: {reasons}.")
        return kept, dropped


def _copies(pairs: Sequence[Pair]) -> list[Pair]:
    """Within one language a word may always stay, and the aligner should know its own twin."""
    words = dict.fromkeys(word for _, target in pairs for word in target)
    return [((word.lower(),), (word,)) for word in words]
