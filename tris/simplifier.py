"""The Python API: text in, ranked simplifications out."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from tris import languages
from tris.clause_spans import ClauseSpan, clause_spans
from tris.decoder import Decoder
from tris.errors import InputError
from tris.features import FeatureTable
from tris.formats.lexicon import Lexicon
from tris.formats.passages import Passage
from tris.formats.running_text import paragraphs
from tris.hypothesis import Hypothesis
from tris.languages.detection import detect
from tris.model import Model, is_shipped, shipped
from tris.reranking import given_lattice, paths_of
from tris.results import Result, Simplification, merged
from tris.syntax.cache import CachingParser
from tris.syntax.parser import Located, Parser, shared_parser
from tris.syntax.tree import Tree, Unparsed
from tris.workers import Workers

BATCH_CHARACTERS = 60_000
BATCH_PASSAGES = 512
MAX_K = 1000
SPARE_HYPOTHESES = 32  # the best ones may tear a paragraph's markup

ClauseFinder = Callable[[Tree], list[ClauseSpan]]
Simplified = tuple[Passage, list[Result]]


class Simplifier:
    """A model for each of its languages. Make one with `load`."""

    def __init__(
        self,
        models: Iterable[Model],
        parser: str = "compact",
        cache: bool = False,
        min_probability: float = 0.0,
        lexicon: Lexicon | None = None,
    ) -> None:
        self.decoders = {model.config.lang: Decoder(model) for model in models}
        if not 0 <= min_probability <= 1:
            raise InputError(f"The least probability must be from 0 to 1, not {min_probability}.")
        self.parser, self.cache, self.min_probability = parser, cache, min_probability
        self.lexicon = lexicon
        self._parsers: dict[str, Parser] = {}

    def __reduce__(self) -> tuple[type["Simplifier"], tuple[object, ...]]:
        """A worker gets the weights, and loads its own parsers."""
        models = [decoder.model for decoder in self.decoders.values()]
        return Simplifier, (models, self.parser, self.cache, self.min_probability, self.lexicon)

    @classmethod
    def load(
        cls,
        model: str | Path | Model = "minimal",
        lang: str | None = None,
        parser: str | Path = "compact",
        cache: bool = False,
        min_probability: float = 0.0,
        lexicon: str | Path | None = None,
    ) -> "Simplifier":
        """Without `lang`, a shipped model serves every language that it has.

        `cache` keeps parses on disk, which pays when the same text comes again. A split less
        probable than `min_probability` gives way to the source. A `lexicon` replaces words too.
        """
        if lang is not None:
            languages.language(lang)
        codes: Sequence[str | None] = [lang]
        if lang is None and is_shipped(model):
            codes = shipped()[str(model)]
        models = [Model.load(model, code) for code in codes]
        words = None if lexicon is None else Lexicon.load(lexicon)
        return cls(models, str(parser), cache, min_probability, words)

    def simplify(self, text: str, k: int = 1, explain: bool = False) -> list[Result]:
        """A result for each sentence of running text."""
        passages = paragraphs(io.StringIO(text, newline=""))
        return [r for _, results in self.simplify_passages(passages, k, explain) for r in results]

    def simplify_many(
        self, lines: Iterable[str], k: int = 1, explain: bool = False
    ) -> Iterator[Result]:
        """Exactly one result for each line, lazily and in order."""
        if isinstance(lines, str):
            raise TypeError("simplify_many takes an iterable of lines; for one text, use simplify")
        passages = (Passage(line.rstrip("\r\n")) for line in lines)
        return (results[0] for _, results in self.simplify_passages(passages, k, explain))

    def simplify_passages(
        self, passages: Iterable[Passage], k: int = 1, explain: bool = False
    ) -> Iterator[Simplified]:
        check_k(k)
        return chain.from_iterable(self.simplify_batches(batches(passages), k, explain))

    def simplify_batches(
        self,
        waiting: Iterable[list[Passage]],
        k: int = 1,
        explain: bool = False,
        workers: Workers | None = None,
        before: int = 0,
    ) -> Iterator[list[Simplified]]:
        """The output is the same for any workers. Records are numbered on from `before`."""
        check_k(k)
        work = partial(self.simplify_batch, k=k, explain=explain)
        return _numbered((workers or Workers()).map(work, waiting), before)

    def simplify_batch(self, batch: Sequence[Passage], k: int, explain: bool) -> list[Simplified]:
        simplified = []
        for passage, sentences in zip(batch, self.parse(batch), strict=True):
            markup = passage.markup
            wanted = max(k, SPARE_HYPOTHESES) if markup and markup.elements else k
            results = [replace(self._decode(s, wanted, explain), start=at) for at, s in sentences]
            if markup:
                results = [markup.dress(result, k) for result in results]
            if self.lexicon:
                results = list(map(self.lexicon.apply, results))
            if passage.single:
                empty = Result.passed_through(passage.text, "empty")
                results = [merged(passage.text, results, k) if results else empty]
            placed = [replace(r, id=passage.id, start=passage.start + r.start) for r in results]
            simplified.append((passage, placed))
        return simplified

    def parse(self, passages: Sequence[Passage]) -> list[list[Located]]:
        """Each passage's sentences, parsed in its own language."""
        found: list[list[Located]] = [[] for _ in passages]
        waiting: dict[str, list[int]] = defaultdict(list)
        for number, passage in enumerate(passages):
            if passage.parsed is not None:
                found[number] = [Located(0, passage.parsed)]
            elif (lang := detect(passage.prose)) in self.decoders:
                waiting[str(lang)].append(number)
            elif passage.text.strip():
                found[number] = [Located(0, self._foreign(passage.prose))]
        for lang, numbers in waiting.items():
            parsed = self.parser_for(lang).parse([passages[number].prose for number in numbers])
            for number, sentences in zip(numbers, parsed, strict=True):
                found[number] = sentences
        return found

    def clauses(
        self, passages: Iterable[Passage], find: ClauseFinder = clause_spans
    ) -> Iterator[tuple[str, list[ClauseSpan]]]:
        """Each sentence, or each single passage, with its clauses."""
        for batch in batches(passages):
            for passage, sentences in zip(batch, self.parse(batch), strict=True):
                found = [
                    (
                        (at, at + len(s.source)),
                        [clause.shifted(at) for clause in (find(s) if isinstance(s, Tree) else [])],
                    )
                    for at, s in sentences
                ]
                if passage.single:
                    found = [((0, len(passage.text)), [c for _, own in found for c in own])]
                for span, clauses in found:
                    if markup := passage.markup:
                        span = markup.raw_span(*span)
                        clauses = [replace(c, span=markup.raw_span(*c.span)) for c in clauses]
                    yield passage.text[slice(*span)], [c.shifted(-span[0]) for c in clauses]

    def parser_for(self, lang: str) -> Parser:
        if lang not in self._parsers:
            parser = shared_parser(lang, self.parser)
            self._parsers[lang] = CachingParser(parser) if self.cache else parser
        return self._parsers[lang]

    def _foreign(self, text: str) -> Unparsed:
        return Unparsed(text, f"not text in a language of this model ({', '.join(self.decoders)})")

    def _decode(self, sentence: Tree | Unparsed, k: int, explain: bool) -> Result:
        if isinstance(sentence, Tree) and sentence.lang not in self.decoders:
            sentence = self._foreign(sentence.source)
        if isinstance(sentence, Unparsed):
            return Result.passed_through(sentence.source, sentence.reason, failed=sentence.failed)
        try:
            return self.decoders[sentence.lang].decode(sentence, k, explain, self.min_probability)
        except Exception as error:  # one sentence must never cost the user a whole batch
            reason = f"TriS failed on this sentence: {error!r}"
            return Result.passed_through(sentence.source, reason, sentence.lang, failed=True)

    def rank(
        self, source: str, candidates: Sequence[Sequence[str]], explain: bool = False
    ) -> list[Simplification]:
        """Score your own simplifications of one sentence, each a list of sentences; best first."""
        if any(isinstance(c, str) or not c or not all(map(str.strip, c)) for c in candidates):
            raise InputError("Each candidate must be a list of one or more sentences.")
        if not candidates:
            return []
        lang = detect(source)
        if lang not in self.decoders:
            raise InputError(f"Cannot rank for {source[:60]!r}: {self._foreign(source).reason}.")
        decoder = self.decoders[str(lang)]
        table = self.table_of_given(decoder, source, candidates)
        scorer = table.scorer(decoder.model.raw_weights)
        each = scorer.sentence_scores()
        scored = [
            Hypothesis(path, sum(each[number] for number in path) + scorer.whole_score(path))
            for path in paths_of(candidates)
        ]
        scored.sort(key=lambda hypothesis: -hypothesis.score)
        return list(decoder.described(table, scored, len(scored), explain))

    def table_of_given(
        self, decoder: Decoder, source: str, candidates: Sequence[Sequence[str]]
    ) -> FeatureTable:
        texts = list(dict.fromkeys([source, *(text for c in candidates for text in c)]))
        trees = dict(
            zip(texts, self.parser_for(decoder.config.lang).parse_whole(texts), strict=True)
        )
        analysis = decoder.analyse(trees[source])
        generated = decoder.lattice(analysis)
        return decoder.table(
            analysis, given_lattice(analysis, generated, candidates, trees, decoder.language)
        )


def check_k(k: int) -> None:
    if not 1 <= k <= MAX_K:
        raise InputError(f"k must be from 1 to {MAX_K}, not {k}.")


def batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    batch: list[Passage] = []
    size = 0
    for passage in passages:
        batch.append(passage)
        size += (
            len(passage.text) + len(passage.gap) + len(passage.cell.before if passage.cell else "")
        )
        if size >= BATCH_CHARACTERS or len(batch) >= BATCH_PASSAGES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _numbered(done: Iterable[list[Simplified]], count: int) -> Iterator[list[Simplified]]:
    """Give each result that has no id of its own its place in the input, from 1."""
    for batch in done:
        for _, results in batch:
            places = enumerate(results, count + 1)
            results[:] = [r if r.id is not None else replace(r, id=str(n)) for n, r in places]
            count += len(results)
        yield batch
